from pathlib import Path

import pytest
from PIL import Image, ImageOps

from core.pictures import suitability
from core.pictures.gallery import read_gallery
from tests.core.pictures.samples import difference

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "static" / "gallery"
GALLERY = read_gallery((FOLDER / "gallery.json").read_bytes())


def test_every_picture_has_an_entry_with_a_credit():
    assert {path.name for path in FOLDER.iterdir()} == {
        "gallery.json",
        "thumbnails",
        *(entry.file for entry in GALLERY.values()),
    }
    credits = (ROOT / "CREDITS.md").read_text().replace("CC0-1.0", "CC0")
    for entry in GALLERY.values():
        assert "| {} | {} | {} |".format(entry.title, *entry.credit.rsplit(", ", 1)) in credits


def test_every_picture_has_a_small_thumbnail_of_itself():
    for entry in GALLERY.values():
        path = FOLDER / "thumbnails" / entry.file
        expected = ImageOps.cover(Image.open(FOLDER / entry.file), (200, 200))
        assert path.stat().st_size < 25_000
        assert difference(Image.open(path), expected) < 8, entry.name


@pytest.mark.parametrize(
    ("name", "columns", "rows", "words"),
    [
        ("cat", 4, 3, None),
        ("cat", 12, 8, "small"),
        ("kingfisher", 4, 3, None),
        ("kingfisher", 23, 13, "plain"),
        ("spice-market", 39, 26, None),
    ],
)
def test_a_warning_comes_only_with_too_many_pieces(name, columns, rows, words):
    image, side = Image.open(FOLDER / GALLERY[name].file), suitability.SAMPLE_SIDE
    small = image.resize((columns * side, rows * side), Image.Resampling.BOX).convert("RGBA")
    cells = suitability.cells_of(small.tobytes(), columns, rows)
    warning = suitability.warning(*image.size, columns, rows, cells)
    assert words in warning if words else warning is None
