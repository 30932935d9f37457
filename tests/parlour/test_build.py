"""The build's pure steps, and writing a release to a folder."""

import json
import re
from xml.etree import ElementTree

import pytest

from parlour.build import archives, artwork, code, licences, release, sources, vendor
from parlour.errors import CommandError
from parlour.project import ROOT

TOP = {
    "index.html": b'<script src="static/js/page.js"></script><img src="static/a.svg">',
    "pyscript.toml": b'interpreter = "./static/js/interpreter.js"',
}
STATIC = {"js/page.js": b"go()", "js/loader.js": b"", "js/service-worker.js": b"", "a.svg": b"1"}
STATIC |= {"js/language.js": b"", "js/last-screen.js": b""}
STATIC[release.STYLE] = b'a { background: url("../b.svg") }'


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_release_is_named_by_its_contents():
    first = release.bundle(TOP, STATIC)
    folder = release.static_folder(first)
    assert release.bundle(TOP, dict(reversed(STATIC.items()))) == first
    assert release.static_folder(release.bundle(TOP, STATIC | {"a.svg": b"2"})) != folder
    assert first["index.html"].decode() == f'<script>go()</script><img src="{folder}a.svg">'
    assert f'"./{folder}js/interpreter.js"' in first["pyscript.toml"].decode()


@pytest.mark.parametrize("address", ["https://example.org/games", "https://example.org/games/"])
def test_a_chat_finds_the_preview_picture_at_the_published_address(address):
    page = (ROOT / "index.html").read_bytes()
    tag = re.search(rb'<meta property="og:image" content="(.*?)">', page)
    assert (ROOT / tag[1].decode()).is_file()
    files = release.published_at(address, release.bundle(TOP | {"index.html": tag[0]}, STATIC))
    picture = f"https://example.org/games/{release.static_folder(files)}home/preview.jpg"
    assert f'content="{picture}"' in files["index.html"].decode()


def test_the_style_goes_into_the_page_with_its_addresses():
    link = b'<link rel="stylesheet" href="static/build/css/site.css">'
    files = release.bundle(TOP | {"index.html": link}, STATIC)
    address = f"{release.static_folder(files)}build/css/../b.svg"
    assert files["index.html"].decode() == f'<style>a {{ background: url("{address}") }}</style>'


def test_the_service_worker_lists_every_file():
    files = release.bundle(TOP, STATIC)
    listing = json.loads(files["sw.js"].decode().removeprefix("const RELEASE = ").rstrip(";\n"))
    listed = {address.partition("?")[0] for address in listing["files"]}
    assert listed == files.keys() - {"index.html", "sw.js", ".nojekyll"}


def test_a_new_build_replaces_the_old_one_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    release.write(release.bundle(TOP, STATIC), tmp_path)
    (tmp_path / "static" / "mine.txt").write_text("mine")
    second = release.bundle(TOP, STATIC | {"b.svg": b""})
    release.write(second, tmp_path)
    assert names_in(tmp_path) == {*second, "CNAME", "static/mine.txt"}


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CommandError, match="not from an earlier build"):
        release.write(release.bundle(TOP, STATIC), tmp_path)
    assert names_in(tmp_path) == {"index.html"}


def test_a_build_stays_out_of_the_sources_and_names_a_folder_that_it_cannot_make(tmp_path):
    with pytest.raises(CommandError, match="among the site's sources"):
        release.write(release.bundle(TOP, STATIC), ROOT / "static" / "out")
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="cannot be written"):
        release.write(release.bundle(TOP, STATIC), tmp_path / "file")


def test_a_game_brings_the_packages_that_it_imports():
    files = {
        "games/__init__.py": b"",
        "games/a/screen.py": b"def later():\n    from games.b.rules import start",
        "games/b/rules.py": b"from .. import c",
        "games/c/__init__.py": b"import games.b",
        "games/d/rules.py": b"import json",
    }
    needs = code.packages_by_game(files)
    assert (needs["a"], needs["d"]) == (["c", "b", "a"], ["d"])


def test_a_syntax_error_is_named_with_its_line():
    with pytest.raises(CommandError, match=r"games/a/rules\.py, line 2"):
        sources.mentions({"games/a/rules.py": b"x = 1\ndef"})


def test_only_the_emoji_in_use_are_shipped():
    shipped = artwork.emoji(["Boom 💣!", "\u2764\ufe0f", "3\ufe0f\u20e3", "naïve"])
    assert set(shipped) == {"emoji/1f4a3.svg", "emoji/2764.svg", "emoji/33-20e3.svg"}


def test_the_sprite_has_the_named_icons_and_refuses_others():
    source = b'"""Not Literal["sun"]."""\nIcon = Literal[\n"undo-2",  # "moon"\n"x"]'
    undo, cross = ElementTree.fromstring(artwork.icon_sprite({artwork.ICONS: source}))
    assert (undo.get("id"), cross.get("id")) == ("undo-2", "x")
    assert (cross.get("viewBox"), cross.get("width")) == ("0 0 24 24", None)
    assert [shape.tag for shape in cross] == ["{http://www.w3.org/2000/svg}path"] * 2
    with pytest.raises(CommandError, match="no-such"):
        artwork.icon_sprite({artwork.ICONS: b'Icon = Literal["x", "no-such"]'})


@pytest.mark.parametrize("files", [{}, {artwork.ICONS: b'Other = Literal["x", "sun"]'}])
def test_a_lost_list_of_icons_stops_the_build(files):
    with pytest.raises(CommandError, match="list the icons"):
        artwork.icon_sprite(files)


def test_a_pyodide_whose_linker_has_changed_stops_the_build():
    with pytest.raises(CommandError, match=r"docs/upgrading\.md"):
        vendor.linking_lazily(b"var metadata=getDylinkMetadata(binary);")


def test_the_same_files_give_the_same_archive():
    files = {"b/c.pyc": b"12", "a.css": b"3"}
    assert archives.pack(files) == archives.pack(dict(reversed(files.items())))
    assert archives.unpack(archives.pack(files)) == files
    assert archives.bundle(files) == archives.bundle(dict(reversed(files.items())))


def test_the_licences_cover_what_is_shipped():
    text = licences.text().decode()
    for words in (
        *("Apache License", "SIL OPEN FONT LICENSE", "polyscript", "libheif", "libde265"),
        *("PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public License Version 2.0"),
        *("GNU GENERAL PUBLIC LICENSE", "MIT-CMU: ", "libtiff: ", "BSD-3-Clause: ", "CC-BY-4.0: "),
    ):
        assert words in text


def test_safari_gets_its_prefix_wherever_text_cannot_be_selected():
    sheets = [*ROOT.glob("static/css/*.css"), *ROOT.glob("games/**/*.css")]
    css = "".join(path.read_text("utf-8") for path in sheets)
    assert css.count(" user-select") == css.count("-webkit-user-select") > 0


def test_every_npm_package_is_pinned_by_hash_and_not_by_address():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert all("integrity" in facts and "resolved" not in facts for facts in packages.values())
