"""Pixel Hero's rules, readers and scenes under Pyodide, each beside a baseline of the same size."""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from core.jobs import finish
from core.play.record import Record, read_record, write_record
from core.play.session import Session
from games.sokoban import api, paths, rules, view
from games.sokoban.animation import Pose
from games.sokoban.art.thumbnail import thumbnail
from games.sokoban.formats.entry import MAX_LEVELS
from games.sokoban.level import Level, make_level, region, write_board
from games.sokoban.maps import collections

QUICK = True
MOVES = 10_000
LEVELS = Path(__file__).parents[1] / "static" / "sokoban"
Work = Callable[[], object]


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide
    from bench.tools.table import print_table

    print_table(["Task", "CPU ms", "Baseline", "CPU ms", "Ratio"], in_pyodide(measure))


def measure() -> list[tuple[str, float, str, float, float]]:
    rows = []
    for task, work, baseline, plain_work in _cases():
        spent, plain = _milliseconds(work), _milliseconds(plain_work)
        rows.append((task, spent, baseline, plain, spent / plain))
    return rows


def _cases() -> list[tuple[str, Work, str, Work]]:
    small, crowded = _hall(8, rows_of_boxes=0), _hall(100, rows_of_boxes=40)
    items = collections.read_shipped("sasquatch-1", (LEVELS / "sasquatch-1.txt").read_text()).items
    boards = [rules.setup_rows(item.setup) for item in items]
    file = "\n\n".join(map(write_board, map(tuple, boards * 20))).encode()
    too_many = b"5#|#@$.#|5#\n\n" * (MAX_LEVELS + 1)
    board = "5#|#@$.#|5#\n"
    awkward = {
        "Read a title of 1 MB of accents": ("\u0301\u0323" * 250_000 + "\n\n" + board).encode(),
        "Read a level and 5 MB of newlines": (board + "\n" * 5_000_000).encode(),
        "Read 510 levels of 100×100": "\n\n".join([write_board(crowded.rows)] * 510).encode(),
    }
    hall = rules.start(_hall(20, rows_of_boxes=0))
    start = rules.start(crowded)
    before = rules.apply(start, "r")
    after = rules.apply(before, "r")

    def frames() -> None:
        for frame in range(60):
            view.game_scene(Pose(before, after, frame / 60), view.Highlights(), 1)

    return [
        _resuming("8×8, 1 box", small),
        _resuming(f"100×100, {len(crowded.boxes):,} boxes", crowded),
        (
            "Read 1,000 Sasquatch levels",
            lambda: api.read_levels(file),
            "List their cells",
            lambda: _cells(file),
        ),
        (
            "Refuse 20,001 levels",
            lambda: _refuse(too_many),
            "List their cells",
            lambda: _cells(too_many),
        ),
        *(
            (task, partial(api.read_levels, data), "Split it into lines", data.splitlines)
            for task, data in awkward.items()
        ),
        (
            "50 thumbnails",
            lambda: list(map(thumbnail, boards)),
            "Check the levels",
            lambda: list(map(make_level, boards)),
        ),
        (
            "A box's targets, open 20×20",
            lambda: finish(paths.explore(hall.free, hall.hero, (3, 2))),
            "One flood of the floor",
            lambda: region(hall.hero, hall.level.floor),
        ),
        (
            "60 frames of a push, 100×100",
            frames,
            "One flood of the floor",
            lambda: region(start.hero, crowded.floor),
        ),
    ]


def _hall(side: int, rows_of_boxes: int) -> Level:
    inside = side - 2
    rows = ["", "@ $", "."] + ["*" * inside] * rows_of_boxes
    rows += [""] * (inside - len(rows))
    return make_level(["#" * side, *(f"#{row.ljust(inside)}#" for row in rows), "#" * side])


def _resuming(name: str, level: Level) -> tuple[str, Work, str, Work]:
    """The hero circles the box and pushes it to and fro, so a fifth of the moves are pushes."""
    moves = tuple(("r" + "rurrdlulld" * MOVES)[:MOVES])
    record = Record(
        "sokoban", rules.write_setup(level), moves=moves, times=(1,) * MOVES, cursor=MOVES
    )
    text = json.dumps(write_record(record))

    def load() -> Record:
        return read_record(json.loads(text))

    def resume() -> None:
        Session(rules, load(), None, time.monotonic)

    return f"Resume {MOVES:,} moves, {name}", resume, "Parse the save", load


def _cells(data: bytes) -> list[tuple[int, int]]:
    return [(x, y) for y, row in enumerate(data.split(b"\n")) for x in range(len(row))]


def _refuse(data: bytes) -> None:
    try:
        api.read_levels(data)
    except ValueError:
        return
    raise AssertionError("The file was not refused.")


def _milliseconds(work: Work) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return max(min(times) * 1000, 0.001)
