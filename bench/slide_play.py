"""Slide on 10×10 with a picture, 2,000 moves into a game: a move, a frame and a hint.

Real keys at 20 a second. A move's time is that of its key handler, with the autosave, and of the
frame that then draws it. The baseline is that of `drag`: JavaScript that draws 144 tiles.
"""

from statistics import median, quantiles

from playwright.sync_api import Page

from bench.drag import REDRAW_EVERYTHING
from bench.tools.browser import run_python, site_page
from bench.tools.table import print_table

QUICK = True
EARLIER, MOVES, FRAME = 2000, 200, 1000 / 60

STOPWATCH = """() => {
    const request = window.requestAnimationFrame.bind(window);
    const frames = new Map();
    let began, pressed = null;
    window.presses = [];
    addEventListener("keydown", () => { began = performance.now(); }, true);
    addEventListener("keydown", () => {
        presses.push(pressed = { handler: performance.now() - began });
    });
    window.requestAnimationFrame = (callback) => request((time) => {
        const began = performance.now();
        callback(time);
        frames.set(time, (frames.get(time) ?? 0) + performance.now() - began);
        if (pressed) pressed.frame ??= time;
    });
    window.nextFrame = () => new Promise(request);
    window.moveTimes = () =>
        presses.map(({ handler, frame }) => handler + (frames.get(frame) ?? 0));
    window.frameTimes = () => [...frames.values()];
}"""
PLAY_ON = """
from core.web.dom import keyboard
ways = {action.keys[0]: action.run for action in keyboard.bound_actions() if action.keys}
for key in %r:
    ways[key]()
"""
TO_THE_CORNER = ["ArrowRight"] * 9 + ["ArrowDown"] * 9
SQUARE = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]


def main(args: list[str]) -> None:
    with site_page("#/slide", device_scale_factor=2) as page:
        page.keyboard.press("0")
        page.get_by_role("button", name="Board").click()
        page.get_by_role("button", name="Red panda").click()
        page.wait_for_selector("img[data-preview]")
        run_python(page, PLAY_ON % (TO_THE_CORNER + SQUARE * (EARLIER // 4)))
        earlier = _moves(page)
        page.evaluate(STOPWATCH)
        for number in range(MOVES):
            page.keyboard.press(SQUARE[number % 4], delay=50)
        made = _moves(page) - earlier
        runs = {
            "A move, drawn": page.evaluate("moveTimes()"),
            "A frame": page.evaluate("frameTimes()"),
        }
        page.keyboard.press("i")
        page.get_by_text("Row by row").first.wait_for()
        page.evaluate("nextFrame()")
        hint = page.evaluate("moveTimes().at(-1)")
        runs["Baseline"] = page.evaluate(REDRAW_EVERYTHING)

    slow = {name: quantiles(times, n=20)[-1] for name, times in runs.items()}
    rows = [
        (name, len(times), median(times), slow[name], slow[name] / slow["Baseline"])
        for name, times in runs.items()
    ]
    print_table(["", "Count", "Median ms", "95th percentile", "× baseline"], rows)
    print(f"{made} of {MOVES} keys moved a tile. Target: a move within {FRAME:.1f} ms.")
    print(f"The first hint took {hint:.0f} ms. Target: 1,000 ms.")


def _moves(page: Page) -> int:
    return int(page.inner_text("[data-gauge=moves]").replace(",", ""))
