"""Minesweeper: the largest shared replay, from choosing the file to its replay taking input.

The first opening also fetches and imports the reader. The baseline is the same work under CPython.
"""

from statistics import median
from time import perf_counter

from bench.tools.browser import site_page
from bench.tools.table import print_table
from core.jobs import finish
from games.mines import jobs
from parlour.project import ROOT

REPLAYS = ROOT.parent / "shared/data/mines/replays"
BUDGET = 2000  # milliseconds
VISITS = 3
WATCH = """() => {
    document.addEventListener("change", () => (window.chosen = performance.now()), true);
    new MutationObserver(() => {
        if (document.querySelector("[data-ready] .scrubber")) window.shown ??= performance.now();
    }).observe(document.documentElement, { attributes: true });
}"""


def main(args: list[str]) -> None:
    if not REPLAYS.is_dir():
        print("It needs the replays in ../shared/data/mines.")
        return
    largest = max(REPLAYS.glob("game*"), key=lambda path: path.stat().st_size)
    ours, native = [], []
    for _ in range(VISITS):
        with site_page("#/mines") as page:
            page.evaluate(WATCH)
            page.set_input_files("input[type=file]", largest)
            ours.append(page.wait_for_function("window.shown - window.chosen").json_value())
        began = perf_counter()
        finish(jobs.recorded_game(largest.read_bytes().hex()))
        native.append(1000 * (perf_counter() - began))
    time, baseline = median(ours), median(native)
    print_table(
        ["In Chromium", "Milliseconds", "Budget", "CPython's milliseconds", "Ratio"],
        [(f"Opening {largest.name} on a first visit", time, BUDGET, baseline, time / baseline)],
    )
