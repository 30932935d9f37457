"""Jigsaw at 1,000 pieces, beside headbreaker from npm.

Both get the same picture, canvas size and real mouse. A frame is the time in the input handlers and
the animation frame callbacks, with the drawing forced to finish.
"""

from collections.abc import Callable
from dataclasses import replace
from math import cos, sin
from pathlib import Path
from statistics import fmean, median
from typing import Any

from playwright.sync_api import Browser, Page

from bench.tools.browser import chromium, run_python, served_site
from bench.tools.table import print_table
from core.dice import Dice
from core.play.record import Record
from core.saved.autosave import Autosave, Moment, Place
from core.saved.pending import Draft
from core.saved.slots import Slot
from core.saved.store import Store
from games.jigsaw import rules, sorting
from games.jigsaw.camera import Camera
from games.jigsaw.play import JigsawPlay
from games.jigsaw.puzzle import Puzzle
from games.jigsaw.snapping import dropped
from games.jigsaw.table import Table
from parlour import cache, programs

QUICK = False
PACKAGES = "headbreaker@3.0.0", "konva@6.0.0"
PUZZLE = Puzzle("spice-market", 40, 25, 1066, seed=1)
STEPS, TRIES = 24, 3

STOPWATCH = """(() => {
    const request = window.requestAnimationFrame.bind(window);
    let began, busy = 0;
    const pen = () => document.querySelector("canvas").getContext("2d");
    window.finish = () => pen().getImageData(0, 0, 1, 1);
    window.nextFrame = () => new Promise(request);
    window.requestAnimationFrame = (callback) => request((time) => {
        const began = performance.now();
        callback(time);
        if (window.timing) finish();
        busy += performance.now() - began;
    });
    const inputs = ["pointermove", "mousemove", "pointerup", "mouseup", "wheel"];
    for (const input of inputs) addEventListener(input, () => { began = performance.now(); }, true);
    window.startTiming = () => {
        window.timing = true;
        for (const input of inputs) addEventListener(input, () => {
            finish();
            busy += performance.now() - began;
        });
    };
    window.lap = async () => {
        await nextFrame();
        return [busy, busy = 0][0];
    };
})()"""
HEADBREAKER = """async ([sources, picture, width, height]) => {
    const modules = { konva: { exports: Konva } };
    const require = (path) => {
        const name = path.split("/").pop();
        if (!modules[name]) {
            modules[name] = { exports: {} };
            Function("module", "require", sources[name])(modules[name], require);
        }
        return modules[name].exports;
    };
    const headbreaker = require("index");
    const image = await createImageBitmap(await (await fetch(picture)).blob());
    Object.assign(document.body, { innerHTML: "<div id=table></div>", style: "margin: 0" });
    const began = performance.now();
    const canvas = new headbreaker.Canvas("table", {
        width, height, pieceSize: 12, proximity: 3, strokeWidth: 0.8,
        image: { content: image, offset: { x: 0, y: 0 }, scale: 1 },
        outline: new headbreaker.outline.Rounded(), painter: new headbreaker.painters.Konva(),
    });
    canvas.adjustImagesToPuzzleWidth();
    canvas.autogenerate({ horizontalPiecesCount: 40, verticalPiecesCount: 25 });
    canvas.shuffle(0.9);
    canvas.draw();
    finish();
    const time = performance.now() - began;
    const stage = canvas.__konvaLayer__.getStage();
    stage.container().onwheel = (event) => {
        const scale = stage.scaleX() * Math.exp(-event.deltaY / 450);
        stage.scale({ x: scale, y: scale }).batchDraw();
    };
    const { x, y } = canvas.puzzle.pieces.at(-1).centralAnchor;
    return [time, x, y];
}"""
UNTIL_PLAYABLE = """async (how) => {
    const board = () => document.querySelector("html[data-ready=jigsaw] canvas[data-camera]");
    board()?.removeAttribute("data-camera");
    const began = performance.now();
    if (how === "resume") location.hash = "#/jigsaw";
    else document.querySelector(".puzzle-options button").click();
    while (!board()) await nextFrame();
    finish();
    return performance.now() - began;
}"""
WASM_BYTES = "import pyodide_js; pyodide_js._module.HEAPU8.length"


def long_game(length: int) -> tuple[Record, Table]:
    """One move in twenty builds a group in the frame, and one in 2,000 tidies the table."""
    dice, table, moves = Dice(1), rules.start(PUZZLE), []
    start = table
    for number in range(1, length + 1):
        if number % 2000 == 0:
            move = sorting.tidied(table)
        elif number % 20 == 1:
            group = table.group_of(number // 20)._replace(origin=0)
            move = (dropped(table, group, 1),)
        else:
            move = (rules.Place.of(start.group_of(500 + dice.below(500)).shifted(dice.below(99))),)
        table = rules.apply(table, move)
        moves.append(rules.write_move(move))
    times = tuple(range(0, 3000 * length, 3000))
    record = replace(JigsawPlay.new_record(PUZZLE), moves=tuple(moves), times=times, cursor=length)
    return replace(record, started=True), table


def new_page(browser: Browser, url: str) -> Page:
    context = browser.new_context(viewport={"width": 1280, "height": 800}, service_workers="block")
    context.add_init_script(STOPWATCH)
    page = context.new_page()
    page.set_default_timeout(120_000)
    page.goto(url)
    return page


def resumed(browser: Browser, url: str, record: Record) -> tuple[Page, str, float]:
    """From the home screen. Returns the page, the time and the megabytes."""
    texts = Draft()
    slot = Slot(Store(texts), "jigsaw")
    Autosave(slot, JigsawPlay, Place("own"), lambda: Moment(0, "2027-01-01")).begin(record)
    page = new_page(browser, url)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)
    page.wait_for_timeout(1500)  # Start-up's own work in the background is not the game's.
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    time = page.evaluate(UNTIL_PLAYABLE, "resume")
    metrics = session.send("Performance.getMetrics")["metrics"]
    busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
    settle(page)
    session.send("HeapProfiler.collectGarbage")
    size = session.send("Runtime.getHeapUsage")["usedSize"] + run_python(page, WASM_BYTES)
    page.evaluate("startTiming()")
    return page, f"{time:.0f} ms, of which {1000 * busy:.0f} on the CPU", size / 1e6


def settle(page: Page) -> None:
    page.evaluate("lap()")
    page.wait_for_selector("canvas[data-board]:not([data-painting])")
    page.evaluate("lap()")


def frames(page: Page, step: Callable[[int], object]) -> list[float]:
    times = []
    for number in range(STEPS):
        step(number)
        times.append(page.evaluate("lap()"))
    return times


def dragged(page: Page, start: complex) -> list[float]:
    """Round in a circle, and back."""

    def step(number: int) -> None:
        angle = 6.283 * (number + 1) / STEPS
        page.mouse.move(start.real + 80 * sin(angle), start.imag + 80 * (1 - cos(angle)))

    page.mouse.move(start.real, start.imag)
    page.mouse.down()
    page.evaluate("lap()")
    times = frames(page, step)
    page.mouse.up()
    return times


def zoomed(page: Page) -> list[float]:
    page.mouse.move(500, 400)
    return frames(page, lambda number: page.mouse.wheel(0, -20 if number < STEPS / 2 else 20))


def spot(page: Page, point: complex) -> complex:
    """Where a point of the table is on the page, once all is painted."""
    settle(page)
    board = page.locator("canvas[data-board]")
    box, (scale, x, y, _) = board.bounding_box(), (board.get_attribute("data-camera") or "").split()
    assert box
    return Camera(float(scale), complex(float(x) + box["x"], float(y) + box["y"])).to_screen(point)


def drop(page: Page, table: Table) -> float:
    times = []
    for piece in range(986, 995):
        start = spot(page, table.middle(piece))
        page.mouse.move(start.real, start.imag)
        page.mouse.down()
        page.mouse.move(start.real + 9, start.imag)
        page.mouse.move(start.real + 1, start.imag)
        page.evaluate("lap().then(lap)")
        page.mouse.up()
        times.append(page.evaluate("lap()"))
    return float(median(times))


def fetch_headbreaker(folder: Path) -> None:
    options = "--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund"
    programs.run("fetch headbreaker", programs.node_program("npm"), "install", *options, *PACKAGES)


def baseline(browser: Browser, url: str, picture: str, size: list[float]) -> dict[str, Any]:
    modules = cache.entry(f"npm-{cache.digest(*PACKAGES)}", fetch_headbreaker) / "node_modules"
    sources = {path.stem: path.read_text("utf-8") for path in modules.glob("headbreaker/src/*.js")}
    page = new_page(browser, url + "manifest.webmanifest")
    page.add_script_tag(path=modules / "konva/konva.min.js")
    starts = [page.evaluate(HEADBREAKER, [sources, picture, *size]) for _ in range(TRIES)]
    page.evaluate("startTiming()")
    drag = dragged(page, complex(*starts[-1][1:]))
    pan = dragged(page, complex(size[0] - 90, size[1] - 170))
    found = {
        "start": median(each[0] for each in starts),
        "drag": drag,
        "pan": pan,
        "zoom": zoomed(page),
    }
    page.context.close()
    return found


def main(args: list[str]) -> None:
    with served_site() as url, chromium() as browser:
        page, empty_time, empty_size = resumed(browser, url, JigsawPlay.new_record(PUZZLE))
        table = rules.start(PUZZLE)
        piece = dragged(page, spot(page, table.middle(999)))
        pan = dragged(page, spot(page, PUZZLE.frame.middle))
        settle(page)
        zoom, starts = zoomed(page), []
        for _ in range(TRIES):
            page.keyboard.press("O")
            page.locator("dialog select").select_option("1000")
            settle(page)
            starts.append(page.evaluate(UNTIL_PLAYABLE, "choose"))
        size = page.locator("canvas[data-board]").evaluate("it => [it.width, it.height]")
        picture = page.locator("img[data-preview]").evaluate("it => it.src")
        page.context.close()
        theirs = baseline(browser, url, picture, size)

        record, table = long_game(100)
        page, _, _ = resumed(browser, url, record)
        early_drop = drop(page, table)
        page.context.close()
        record, table = long_game(10_000)
        page, long_time, long_size = resumed(browser, url, record)
        late_drop = drop(page, table)
        assert table.group_of(0).pieces.bit_count() == 500
        group = dragged(page, spot(page, table.middle(250)))

    def row(name: str, ours: list[float], other: list[float], target: float) -> list[object]:
        return [
            name,
            median(ours),
            median(other),
            median(ours) / median(other),
            fmean(ours) / fmean(other),
            target,
        ]

    rows = [
        row("Dragging a piece", piece, theirs["drag"], 0.2),
        row("Dragging a group of 500", group, theirs["drag"], 0.2),
        row("Panning", pan, theirs["pan"], 0.4),
        row("Zooming", zoom, theirs["zoom"], 0.4),
        row("From a picture to a table", starts, [theirs["start"]], 1),
        row("A drop after 10,000 moves, and after 100", [late_drop], [early_drop], 2),
    ]
    print_table(["", "Median ms", "Baseline ms", "Ratio", "Ratio of means", "Target"], rows)
    print(f"\nLifting the group: {group[0]:.0f} ms.")
    print(f"Resuming 10,000 moves: {long_time} (target 1,000).")
    print(f"Resuming no moves: {empty_time}.")
    print(f"Memory over an empty game: {long_size - empty_size:.0f} MB (target 100).")
