"""Minesweeper: drawing clicks, no-guess boards beside sgt-mines, probabilities, and resuming.

A click's time is all that the page does for it: the handlers of the press and of the release, and
the frame that follows, with the canvas flushed. Waiting for the display is not counted.
"""

import inspect
import json
import os
import shutil
import subprocess
from functools import cache
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page

from bench import _mines_work as work
from bench.tools.browser import run_python, site_page
from bench.tools.table import print_table
from core.dice import Dice
from core.play.rules import Cell, play_out
from core.saved.pending import Draft
from core.saved.slots import Slot
from core.saved.store import Store
from games.mines import rules
from games.mines.formats.mbf import write_mbf
from games.mines.layout import deal
from games.mines.rules import State
from games.mines.setup import Size
from parlour.project import ROOT

QUICK = True
SHARED_CASES = ROOT.parent / "shared/data/mines/probabilities.json"
Row = tuple[str, float, object, str, object, object]

STOPWATCH = """() => {
    const canvas = document.querySelector("canvas[data-board]");
    const request = window.requestAnimationFrame.bind(window);
    let busy = 0;
    const timed = (work) => (...values) => {
        const began = performance.now();
        work(...values);
        busy += performance.now() - began;
    };
    window.requestAnimationFrame = (callback) => request(timed(callback));
    const measure = async (act) => {
        await new Promise(request);
        busy = 0;
        timed(act)();
        await new Promise(request);
        timed(() => canvas.getContext("2d").getImageData(0, 0, 1, 1))();
        return busy;
    };
    window.timeKey = (key) => measure(() =>
        document.dispatchEvent(new KeyboardEvent("keydown", { key })));
    window.timeClick = async ([x, y]) => {
        const box = canvas.getBoundingClientRect(), fitted = box.width / canvas.dataset.cols;
        const [left, top, side] = canvas.dataset.view?.split(" ").map(Number) ?? [0, 0, fitted];
        const clientX = box.left + left + (x + 0.5) * side;
        const clientY = box.top + top + (y + 0.5) * side;
        const send = (type, buttons) => canvas.dispatchEvent(
            new PointerEvent(type, { clientX, clientY, buttons, isPrimary: true }));
        const began = performance.now();
        const work = await measure(() => { send("pointerdown", 1); send("pointerup", 0); });
        if (canvas.dataset.status != "ready") return work;
        while (canvas.dataset.status == "ready") await new Promise(request);  // on the worker
        return performance.now() - began;
    };
}"""


def saved_state(page: Page) -> State:
    saved = Slot(Store(Draft(page.evaluate("({ ...localStorage })"))), "mines").get()
    assert saved
    return play_out(rules, saved.record.setup, saved.record.moves)


def click(page: Page, cell: Cell) -> float:
    return float(page.evaluate("cell => timeClick(cell)", list(cell)))


def press(page: Page, key: str) -> float:
    return float(page.evaluate("key => timeKey(key)", key))


def expert_clicks(page: Page) -> list[float]:
    press(page, "3")
    times, dice = [click(page, (15, 8))], Dice(0)
    while not rules.outcome(state := saved_state(page)) and state.layout:
        times.append(click(page, dice.choice(state.grid.cells(state.layout.safe ^ state.opened))))
    return times


def opening(page: Page, mines: int) -> float:
    """With all 10,000 squares in view."""
    size = Size(100, 100, mines)
    board = write_mbf(deal(size.grid, mines, (0, 0), Dice(mines)))
    page.set_input_files("input[type=file]", {"name": "a.mbf", "mimeType": "", "buffer": board})
    page.wait_for_selector("canvas[data-cols='100'][data-status=ready]")
    while page.query_selector("canvas[data-view]"):
        press(page, "-")
    return click(page, saved_state(page).start or (0, 0))


def first_clicks(page: Page, games: int) -> list[float]:
    times = []
    for _ in range(games):
        press(page, "n")
        times.append(click(page, (15, 8)))
    return times


@cache
def sgt_mines(mines: int, boards: int = 200) -> float | None:
    """CPU milliseconds a board. In one run, since starting takes longer than a board does."""
    program = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if not program:
        return None

    def run(count: int, size: str) -> float:
        command = [program, "--generate", str(count), size]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    return (run(boards, f"30x16n{mines}") - run(1, "4x4n1")) / boards


def row(name: str, ours: float, budget: object, baseline: str, theirs: float | None) -> Row:
    return name, ours, budget, baseline, theirs or "not installed", ours / theirs if theirs else "–"


def percentile_95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def drawing(page: Page) -> list[Row]:
    page.evaluate(STOPWATCH)
    page.keyboard.press("Shift")  # A real key lets the page make its sounds.
    clicks = percentile_95(expert_clicks(page) + expert_clicks(page))
    repaint = median(press(page, "d") for _ in range(6))
    rows = [row("Expert click, 95th percentile", clicks, 16, "whole board", repaint)]
    press(page, "l")
    no_guess, theirs = median(first_clicks(page, 41)), sgt_mines(99)
    rows.append(row("No-guess Expert, dealt and drawn", no_guess, "–", "sgt-mines", theirs))
    press(page, "4")
    for name, value in (("Width", "30"), ("Height", "16"), ("Mines", "170")):
        page.get_by_label(name, exact=True).fill(value)
    page.keyboard.press("Enter")
    page.wait_for_selector("dialog[open]", state="detached")
    dense, theirs = max(first_clicks(page, 11)), sgt_mines(170, 20)
    rows.append(row("No-guess 30×16, 170 mines, worst", dense, 3000, "sgt-mines", theirs))
    largest = max(opening(page, mines) for mines in (1, 100, 400))
    repaint = median(press(page, "d") for _ in range(4))
    rows.append(row("Largest opening on 100×100", largest, 150, "whole board", repaint))
    return rows


def thinking(page: Page) -> list[Row]:
    def in_page(call: str) -> Any:
        source = f"{inspect.getsource(work)}\nimport json\nanswer = json.dumps({call})"
        return json.loads(run_python(page, f"exec({source!r}, names := {{}}); names['answer']"))

    cases = work.expert_positions()
    if SHARED_CASES.exists():
        shared = json.loads(SHARED_CASES.read_text())["cases"]
        cases = [case["rows"] for case in shared if case["level"] == "expert"]
    ours, native = map(percentile_95, (in_page(f"count_all({cases})"), work.count_all(cases)))
    no_guess = median(in_page("generate(101)"))
    return [
        row("No-guess Expert, median", no_guess, "10×", "sgt-mines", sgt_mines(99)),
        row(f"Probabilities, {len(cases)} cases, 95th percentile", ours, 100, "CPython", native),
        row(
            "Replaying 10,000 moves on 100×100", in_page("resume()"), "–", "CPython", work.resume()
        ),
    ]


def main(args: list[str]) -> None:
    with site_page("#/mines") as page:
        rows = drawing(page) + thinking(page)
    header = ["In Chromium", "Milliseconds", "Budget", "Baseline", "Its milliseconds", "Ratio"]
    print_table(header, rows)
