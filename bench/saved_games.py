"""Start-up, a move, the lists and backups with 2,000 and 20,000 games, beside none.

The games are all Swap Puzzle's and all starred, so that every one keeps its moves. Memory is the
rise in the page's peak resident size, which only Linux tells. --no-photos skips the large backups.
"""

import json
import os
import re
import tempfile
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median
from threading import Event, Thread
from time import perf_counter

from playwright.sync_api import Browser, Page

from bench.startup import NOTE_WHEN_READY
from bench.tools.browser import chromium, served_site
from bench.tools.table import print_table
from core.play.record import Record, digest, write_record
from core.play.rules import play_out
from core.saved.autosave import Moment, Place, summarise
from core.saved.backup import KIND
from core.saved.envelope import VERSION, wrap
from core.saved.index import Index
from core.saved.merge import moves_key
from games.swap.play import SwapPlay

QUICK = True
COUNTS, PHOTO_MEGABYTES, RUNS = (0, 2000, 20_000), (25, 250), 7
GAME = Record(
    "swap",
    "cat;3x3;0,7,1,5,8,6,2,4,3;0,1,2,3,4,5,6,7,8",
    moves=("2-1", "6-2", "8-3", "7-4", "8-5", "8-6", "8-7"),
    cursor=7,
    started=True,
)
TIME_SWAPS = """() => {
  const press = (key, code = key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }));
  press("n", "KeyN");
  const start = performance.now();
  for (let move = 0; move < 40; move++) {
    press(" ", "Space"), press(move % 2 ? "ArrowLeft" : "ArrowRight"), press(" ", "Space");
  }
  const time = (performance.now() - start) / 40;
  if (document.querySelector("[data-gauge=moves]").textContent < 30) throw Error("No moves.");
  return time;
}"""
TIME_OPENING = """async (address) => {
  const start = performance.now();
  document.documentElement.removeAttribute("data-ready");
  location.hash = address;
  while (!document.documentElement.dataset.ready) await new Promise((go) => setTimeout(go));
  return performance.now() - start;
}"""
LOCAL_SIZE = "Object.entries(localStorage).flat().join('').length"


def games(count: int) -> dict[str, str]:
    index, moves = Index("swap", {}), {}
    state = play_out(SwapPlay.rules, GAME.setup, GAME.moves)
    for number in range(count):
        times = tuple(range(1000, 8000 + number * 7919 % 5000, 1000 + number * 7919 % 5000 // 7))
        record = replace(GAME, id=f"{number:012x}", times=times[:7])
        when = Moment(
            1_700_000_000_000 + number * 3_600_000, f"2024-{1 + number * 12 // count:02}-01"
        )
        summary = summarise(SwapPlay, Place("own"), record, state, when)
        index.put(summary._replace(starred=True, digest=digest(" ".join(record.moves))))
        moves[moves_key("swap", record.key)] = wrap(write_record(record), VERSION)
    return index.changes() | moves


def photos(megabytes: int) -> dict[str, str]:
    noise = (b64encode(os.urandom(750_000)).decode() for _ in range(megabytes))
    return {
        f"photos/own-{n}": wrap(f"data:image/jpeg;base64,{each}") for n, each in enumerate(noise)
    }


class Profile:
    """A browser profile into which a backup has been imported."""

    def __init__(self, browser: Browser, url: str, archive: dict[str, str]) -> None:
        self._system = browser.new_browser_cdp_session()
        others = self._renderers()
        self.page: Page = browser.new_context(service_workers="block").new_page()
        self.page.set_default_timeout(600_000)
        self.page.add_init_script(NOTE_WHEN_READY)
        self.page.goto(url)
        self.page.locator("#home .streak").wait_for()
        self._processes = self._renderers() - others
        self.page.get_by_role("button", name="Backup").click()
        with tempfile.TemporaryDirectory() as folder:
            content = {
                "kind": KIND,
                "version": VERSION,
                "made": "",
                "store": {},
                "archive": archive,
            }
            (path := Path(folder, "backup.json")).write_text(json.dumps(content, indent=1))
            self.transfers = [path.stat().st_size / 1e6, *self._cost(lambda: self._import(path))]
        self.transfers += self._cost(self._export)
        self.page.keyboard.press("Escape")
        self.open("#/progress/swap")

    def open(self, address: str) -> float:
        return float(self.page.evaluate(TIME_OPENING, address))

    def measure(self) -> list[float]:
        self.open("#/swap")
        self.page.reload()
        self.page.wait_for_selector("html[data-ready]", state="attached")
        start_up = self.page.evaluate("readyAt")
        self.page.wait_for_timeout(800)
        move = self.page.evaluate(TIME_SWAPS)
        self.page.wait_for_timeout(1500)  # for the game that New has left to be counted
        lists = [self.open(address) for address in ("#/games/swap", "#/games", "#/progress/swap")]
        return [start_up, move, *lists, self.page.evaluate(LOCAL_SIZE)]

    def _import(self, path: Path) -> None:
        self.page.locator("dialog input[type=file]").set_input_files(path)
        self.page.get_by_text(re.compile("Added|here already")).wait_for()

    def _export(self) -> None:
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Export a backup").click()
        download.value.path()

    def _cost(self, work: Callable[[], None]) -> list[float]:
        start, sizes, done = perf_counter(), [self._resident()], Event()

        def watch() -> None:
            while not done.wait(0.02):
                sizes.append(self._resident())

        Thread(target=watch).start()
        work()
        done.set()
        return [perf_counter() - start, max(sizes) - sizes[0]]

    def _resident(self) -> float:
        status = "".join(Path(f"/proc/{process}/status").read_text() for process in self._processes)
        return sum(map(int, re.findall(r"VmRSS:\s*(\d+)", status))) / 1000

    def _renderers(self) -> set[int]:
        processes = self._system.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"] for each in processes if each["type"] == "renderer"}


def main(args: list[str]) -> None:
    with served_site() as url, chromium() as browser:
        profiles = [Profile(browser, url, games(count)) for count in COUNTS]
        runs = [[profile.measure() for profile in profiles] for _ in range(RUNS)]
        transfers = [
            [f"{n:,} games", *each.transfers] for n, each in zip(COUNTS, profiles, strict=True)
        ]
        for profile in profiles:
            profile.page.context.close()
        for megabytes in () if "--no-photos" in args else PHOTO_MEGABYTES:
            profile = Profile(browser, url, photos(megabytes))
            transfers.append([f"{megabytes} photos", *profile.transfers])
            profile.page.context.close()
    medians = [[median(each) for each in zip(*its, strict=True)] for its in zip(*runs, strict=True)]
    none = medians[0]
    print_table(
        [
            "Games",
            "Start-up ms",
            "× none",
            "Move ms",
            "× none",
            "My games ms",
            "Of all games ms",
            "Progress ms",
            "localStorage",
        ],
        [
            [f"{count:,}", start, start / none[0], move, move / none[1], *rest]
            for count, (start, move, *rest) in zip(COUNTS, medians, strict=True)
        ],
    )
    print_table(["Backup", "MB", "Import s", "Import MB", "Export s", "Export MB"], transfers[1:])
