"""Browsers that answer a canvas's read-back with noise. Firefox joins in with `--all-browsers`."""

import base64
import io
import json
import math
import random

import pytest
from PIL import Image

from e2e.core.pictures.test_opening import OUTCOME, SAVED, SHOWN, gap, picture_at
from e2e.engines import PlaywrightTab, other_engine
from e2e.games.tiles.moves import colour, patchwork
from games.tiles import rules
from games.tiles.shuffle import good_swap
from tests.core.pictures.samples import generated, on_desktop

SCRAMBLE = """
    const noise = (image) => (image.data.forEach((_, at) => image.data[at] = at % 32 * 7), image);
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
        return noise(getImageData.apply(this, box));
    };
    for (const name of ["toDataURL", "toBlob"]) {
        const read = HTMLCanvasElement.prototype[name];
        HTMLCanvasElement.prototype[name] = function (...args) {
            const other = this.cloneNode();
            const image = noise(new ImageData(this.width, this.height));
            other.getContext("2d").putImageData(image, 0, 0);
            return read.apply(other, args);
        };
    }"""
READS_RED = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = "red";
    pen.fillRect(0, 0, 9, 9);
    return pen.getImageData(0, 0, 1, 1).data.join() === "255,0,0,255";
}"""


def pytest_generate_tests(metafunc):
    others = ["firefox"] if metafunc.config.getoption("--all-browsers") else []
    metafunc.parametrize("tab", ["chromium", *others], indirect=True)


@pytest.fixture
def tab(request, browser, playwright):
    if request.param == "chromium":
        tab = PlaywrightTab(browser)
        tab.page.add_init_script(SCRAMBLE)
        yield tab
        tab.page.close()
    else:
        preferences = {"privacy.resistFingerprinting": True}
        with other_engine("firefox", playwright, firefox_user_prefs=preferences) as tab:
            yield tab


def upload(tab, path):
    before = tab.run(f"() => {SAVED}")
    tab.upload(path)
    url = tab.wait_for(f"({OUTCOME})({json.dumps(before)})")
    assert url.startswith("data:"), url
    tab.see("canvas[data-status=playing]")
    return url


def order_on_screen(tab):
    shot = Image.open(io.BytesIO(tab.page.locator("canvas[data-board]").screenshot()))
    middles = shot.convert("RGB").resize((3, 4), Image.Resampling.NEAREST)
    return [
        min(range(12), key=lambda tile: math.dist(middles.getpixel((x, y)), colour(tile)))
        for y in range(4)
        for x in range(3)
    ]


def test_pictures_open_keep_and_play_and_no_game_starts_solved(tab, site_url, tmp_path):
    tab.goto(f"{site_url}#/daily/photo")
    tab.see("canvas[data-status=playing]")
    assert not tab.run(READS_RED)
    tab.goto(f"{site_url}#/swap")
    tab.see("[data-ready=swap] canvas[data-status=ready]")
    assert tab.run(f"() => {SHOWN}").endswith("red-panda.webp")

    tab.goto(f"{site_url}#/photo")
    tab.see("html[data-ready=photo]")
    for name in "turned-6.jpeg", "turned-7.tiff", "turned-6.heif":
        (tmp_path / name).write_bytes(generated()[name])
        url = upload(tab, tmp_path / name)
        assert gap(picture_at(url), on_desktop(generated()[name])) < 4, name
        assert b"Exif" not in base64.b64decode(url.partition(",")[2])

    noise = Image.frombytes("RGB", (1200, 900), random.Random(1).randbytes(3_240_000))
    noise.save(tmp_path / "noise.bmp")
    assert len(upload(tab, tmp_path / "noise.bmp")) > 600_000
    assert tab.run(f"() => localStorage[{SAVED}].length") <= 600_000

    for name in "patches.avif", "patches.png":  # The site's Pillow cannot read the first.
        upload(tab, patchwork(tmp_path / name))
        tab.reload()
        tab.see("[data-ready] canvas[data-status=playing]")
        order = rules.read_setup(tab.record("photo")["setup"]).order
        assert order_on_screen(tab) == list(order) != sorted(order)
    tiles = rules.start(rules.read_setup(tab.record("photo")["setup"]))
    while not rules.outcome(tiles):
        tab.touch_cells(*map(tiles.puzzle.cell, swap := good_swap(tiles)))
        tiles = rules.apply(tiles, swap)
    tab.see("canvas[data-status=won]")
