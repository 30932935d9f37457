from pathlib import Path

from core.pictures.gallery import read_gallery

FOLDER = Path(__file__).parents[3] / "static" / "gallery"
GALLERY = read_gallery((FOLDER / "gallery.json").read_bytes())


def test_every_picture_has_an_entry_with_a_credit():
    assert {path.name for path in FOLDER.iterdir()} == {
        "gallery.json",
        *(entry.file for entry in GALLERY.values() if entry.credit),
    }
