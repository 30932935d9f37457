"""A game of 10,000 moves under Pyodide: resuming it, and a move and an undo with their autosave.

The baseline is the same game at 100 moves. Storage is a dictionary, so the browser's own time to
store the text is not counted.
"""

import time
from collections.abc import Callable
from importlib import import_module
from statistics import median

from core.play.play import play_class_in
from core.play.record import Record
from core.play.session import Session
from core.saved.autosave import Autosave, Moment, Place
from core.saved.pending import Draft
from core.saved.slots import Slot
from core.saved.store import Store

QUICK = True
SHORT, LONG = 100, 10_000
TILES = ",".join(map(str, range(144)))
GAMES = {  # a setup, and moves that can go round for ever
    "tiles": (f"cat;12x12;{','.join(TILES.split(',')[::-1])};{TILES}", ["0-1"]),
    "mines": (f"100x100:1@0,0={1 << 5000:x}", ["f50,50", "f7,90"]),
    "sokoban": ("#######|#-----#|#@$--.#|#-----#|#######", list("rurrdlulld")),
}


def milliseconds(work: Callable[[], object], times: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return median(once() for _ in range(times))


def measure(game: str, length: int) -> list[float]:
    rules, (setup, cycle) = import_module(f"games.{game}.rules"), GAMES[game]
    moves = tuple(cycle[index % len(cycle)] for index in range(length))
    times = tuple(range(0, length * 400, 400))
    play_class = play_class_in(import_module(f"games.{game}.play"), game)
    slot = Autosave(Slot(Store(Draft()), game), play_class, Place("own"), lambda: Moment(0, ""))
    slot.begin(Record(game, setup, "id", moves, times, length, started=True))

    def resume() -> Session[object, object, object]:
        record = slot.load()
        assert record
        return Session(rules, record, slot, time.monotonic)

    resuming, session = milliseconds(resume, 3), resume()

    def play() -> None:
        session.play(rules.read_move(cycle[session.record.get().cursor % len(cycle)]))

    return [resuming, milliseconds(play, 20), milliseconds(session.undo, 20)]


def measure_all() -> dict[str, list[list[float]]]:
    return {game: [measure(game, SHORT), measure(game, LONG)] for game in GAMES}


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide
    from bench.tools.table import print_table

    rows = [
        (game, step, short, long, long / short)
        for game, both in in_pyodide(measure_all).items()
        for step, short, long in zip(("Resume", "Move", "Undo"), *both, strict=True)
    ]
    print_table(["Rules", "Step", "100 moves, ms", "10,000 moves, ms", "Ratio"], rows)
