"""From dropping a photo to a playable puzzle, beside the browser's own decoding of that photo."""

import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops
from playwright.sync_api import Page

from bench.tools.browser import site_page
from bench.tools.table import print_table
from parlour.project import ROOT

QUICK = True
RUNS = 5
SIZES = {1.2: (1265, 949), 12: (4000, 3000), 48: (8000, 6000), 120: (12649, 9487)}
ALLOWANCE_MS = 100

DECODE = """async picker => {
    const start = performance.now();
    const bitmap = await createImageBitmap(picker.files[0]);
    const ms = performance.now() - start;
    bitmap.close();
    return ms;
}"""

# Playable means that the frame with the new board has been drawn.
DROP = """async picker => {
    const shown = () => document.querySelector("[data-ready] img[data-preview]")?.src;
    const before = shown();
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(picker.files[0]);
    const start = performance.now();
    let last = start, stall = 0;
    const tick = () => {
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
    };
    const ticking = setInterval(tick, 4);
    await new Promise((resolve, reject) => {
        const watcher = new MutationObserver(() => {
            const refusal = document.querySelector(".notice [role=alert]");
            if (!refusal && (shown() ?? before) === before) return;
            watcher.disconnect();
            refusal ? reject(new Error(refusal.textContent)) : resolve();
        });
        watcher.observe(document, { subtree: true, childList: true, attributes: true });
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await new Promise(requestAnimationFrame);
    await new Promise(setTimeout);
    tick();
    clearInterval(ticking);
    return [last - start, stall];
}"""


class Timing(NamedTuple):
    decoding: float
    playable: float
    stall: float  # the longest that the page could not answer


def main(args: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        photos = {pixels: photo(Path(folder), size) for pixels, size in SIZES.items()}
        spacer = photo(Path(folder), (80, 60))
        with site_page("#/photo") as page:
            first = _median([_first_drop(page, photos[12]) for _ in range(RUNS)])
            later = {
                pixels: _median([_later_drop(page, spacer, path) for _ in range(RUNS)])
                for pixels, path in photos.items()
            }
    rows = {"12, first of a visit": first} | {f"{pixels:g}": later[pixels] for pixels in later}
    print_table(
        ["JPEG, megapixels", "Browser's decoding, ms", "Playable, ms", "Longest stall, ms"],
        [[name, *timing] for name, timing in rows.items()],
    )
    print_table(
        ["Ratio", "Measured", "At most"],
        [
            ["12 MP, to twice the decoding plus 100 ms", _share_of_budget(later[12]), 1],
            ["The same, first of a visit", _share_of_budget(first), 1],
            ["12 MP to 1.2 MP", later[12].playable / later[1.2].playable, 10],
            ["120 MP to 12 MP", later[120].playable / later[12].playable, 10],
        ],
    )


def photo(folder: Path, size: tuple[int, int]) -> Path:
    """A gallery picture with a sensor's grain, so that it weighs what a camera's file does."""
    grain, patch = Image.new("L", size), Image.effect_noise((512, 512), 5)
    for left in range(0, size[0], 512):
        for top in range(0, size[1], 512):
            grain.paste(patch, (left, top))
    scene = Image.open(ROOT / "static/gallery/crab.webp").resize(size, Image.Resampling.BILINEAR)
    path = folder / f"{size[0]}.jpg"
    ImageChops.add(scene, grain.convert("RGB"), offset=-128).save(path, quality=90)
    return path


def _first_drop(page: Page, path: Path) -> Timing:
    page.goto(page.url.partition("#")[0] + "static/")  # away, so that nothing is saved on leaving
    page.evaluate("localStorage.clear()")
    page.go_back()
    page.wait_for_selector("html[data-ready]", state="attached")
    return _timed(page, path)


def _later_drop(page: Page, spacer: Path, path: Path) -> Timing:
    """Another photo goes in between, or the preview would not change."""
    _timed(page, spacer)
    return _timed(page, path)


def _timed(page: Page, path: Path) -> Timing:
    picker = page.evaluate_handle(
        "document.head.appendChild(Object.assign(document.createElement('input'), {type: 'file'}))"
    ).as_element()
    assert picker
    picker.set_input_files(path)
    page.wait_for_timeout(200)
    return Timing(picker.evaluate(DECODE), *picker.evaluate(DROP))


def _median(timings: list[Timing]) -> Timing:
    return Timing(*(float(median(column)) for column in zip(*timings, strict=True)))


def _share_of_budget(timing: Timing) -> float:
    return timing.playable / (2 * timing.decoding + ALLOWANCE_MS)
