"""Dragging a tile on a 12×12 Photo Puzzle: the script's time in each frame.

The mouse is real. A frame's time is that of the pointer handlers and the animation frame callbacks
since the frame before. The baseline is JavaScript that draws all 144 tiles.
"""

from math import cos, sin
from statistics import median, quantiles

from bench.tools.browser import site_page
from bench.tools.table import print_table

QUICK = True
STEPS = 400
TARGET = 8

STOPWATCH = """() => {
    const request = window.requestAnimationFrame.bind(window);
    let began, busy = 0;
    window.frames = [];
    addEventListener("pointermove", () => { began = performance.now(); }, true);
    addEventListener("pointermove", () => { busy += performance.now() - began; });
    window.requestAnimationFrame = (callback) => request((time) => {
        const began = performance.now();
        callback(time);
        frames.push(busy + performance.now() - began);
        busy = 0;
    });
    window.nextFrame = () => new Promise(request);
}"""
REDRAW_EVERYTHING = """async () => {
    const { width, height } = document.querySelector("canvas[data-board]");
    const picture = await createImageBitmap(document.querySelector("img[data-preview]"));
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    const box = (tile, { width, height }) =>
        [(tile % 12) * width, Math.floor(tile / 12) * height, width, height].map((n) => n / 12);
    const times = [];
    for (let frame = 0; frame < 60; frame++) {
        await nextFrame();
        const began = performance.now();
        for (let tile = 0; tile < 144; tile++) {
            pen.drawImage(picture, ...box(tile, picture), ...box(143 - tile, pen.canvas));
        }
        pen.getImageData(0, 0, 1, 1);
        times.push(performance.now() - began);
    }
    return times;
}"""


def main(args: list[str]) -> None:
    with site_page("#/photo", device_scale_factor=2) as page:
        page.get_by_role("button", name="Red panda").click()
        for side in ("Columns", "Rows"):
            page.get_by_label(side).select_option("12")
        box = page.locator("canvas[data-cols='12'][data-rows='12']").bounding_box()
        assert box
        page.evaluate(STOPWATCH)
        for step in range(STEPS):
            x, y = 0.5 + 0.45 * cos(step / 23), 0.5 + 0.45 * sin(step / 17)
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if step == 0:
                page.mouse.down()
            page.evaluate("nextFrame()")
        runs = {"Dragging": page.evaluate("frames"), "Baseline": page.evaluate(REDRAW_EVERYTHING)}

    slow = {name: quantiles(times, n=20)[-1] for name, times in runs.items()}
    rows = [
        (name, len(times), median(times), slow[name], slow[name] / slow["Baseline"])
        for name, times in runs.items()
    ]
    print_table(["", "Frames", "Median ms", "95th percentile", "× baseline"], rows)
    print(f"Target: at most {TARGET} ms at the 95th percentile.")
