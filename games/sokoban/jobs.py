"""What the worker does for Pixel Hero. Maps and moves travel in their written forms."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.jobs import Job, OutOfTimeError, within
from core.play.review import Moment
from core.play.rules import Cell, play_out
from core.stored_sentences import translated
from games.sokoban import daily as calendar
from games.sokoban import optimiser, rules, solver
from games.sokoban.level import make_level
from games.sokoban.maps import generator
from games.sokoban.maps.collections import Item
from games.sokoban.review import first_lost_push
from games.sokoban.scores import Goal
from games.sokoban.shortcuts import Shortcut, shortcuts
from games.sokoban.steps import by_push, last_push

LONGEST_NAME = 100
REVIEW_SECONDS = 10
BETTER_PUSH_SECONDS = SHORTCUT_SECONDS = 3
MOST_SHORTCUTS = 8


def daily(day: str) -> Job[str]:
    return _written((yield from calendar.daily(day)))


def endless(difficulty: int, seed: str) -> Job[str]:
    return _written((yield from generator.generate(difficulty, seed)))


def _written(board: str) -> str:
    return rules.write_setup(make_level(board.split("\n")))


def solve(setup: str, moves: list[str]) -> Job[list[str] | None]:
    """The moves that finish the game, a push in each, or None if it is proven that none do."""
    state = play_out(rules, setup, moves)
    try:
        lurd = yield from solver.solve(rules.write_position(state), needs_push=not state.pushes)
    except solver.UnsolvableError:
        return None
    return by_push(rules.follow(state, lurd.lower()).last)


def optimise(
    setup: str, moves: Sequence[str], lurd: str, goal: Goal, seconds: float
) -> Job[tuple[str, bool]]:
    """A better way than `lurd` to finish after the moves, and whether it is proven the best."""
    state = play_out(rules, setup, moves)
    lurd, board = rules.follow(state, lurd.lower()).last, rules.write_position(state)
    best = yield from optimiser.optimise(board, lurd, goal, seconds)
    return best.lurd, best.proven


def last_solvable(setup: str, moves: list[str], seconds: float) -> Job[tuple[int | None, bool]]:
    """After how many moves the map is last known to be solvable, and whether no later one is."""
    verdict = yield from first_lost_push(_opening(setup), "".join(moves), seconds)
    steps = verdict["solvable"]
    return None if steps is None else _whole_moves(moves, steps), verdict["sure"]


def review(setup: str, moves: list[str]) -> Job[list[Moment]]:
    """Where a win could be shorter, or else the first push after which the map was lost."""
    steps = "".join(moves)
    if rules.outcome(play_out(rules, setup, moves)):
        shorter, _ = yield from optimise(setup, [], steps, "moves", SHORTCUT_SECONDS)
        found = (
            shortcuts(play_out(rules, setup, []), moves, shorter)
            if len(shorter) < len(steps)
            else []
        )
        found.sort(key=lambda each: each.saving, reverse=True)
        return [_shortcut_moment(each) for each in sorted(found[:MOST_SHORTCUTS])]
    verdict = yield from first_lost_push(_opening(setup), steps, REVIEW_SECONDS)
    if (lost := verdict["lost"]) is None:
        return []
    index = _whole_moves(moves, lost)
    fatal = last_push(play_out(rules, setup, []), steps[: lost + 1])
    text, better = gettext("After this push the map could no longer be finished."), []
    if verdict["sure"]:
        better = yield from _better_push(setup, moves[:index])
    else:
        text = gettext(
            "After this push the map could no longer be finished. "
            "It may have been lost earlier: the solver could not tell in the time."
        )
    played = [fatal.box, fatal.target]
    return [Moment(move=index, text=text, sure=verdict["sure"], played=played, better=better)]


def _shortcut_moment(shortcut: Shortcut) -> Moment:
    move, played, better = shortcut
    if len(better) == 1:
        text = ngettext(
            "The next {count} move ends where it began.",
            "The next {count} moves, in red, end where they began.",
            shortcut.saving,
        )
    else:
        text = ngettext(
            "The green route takes {count} move, where the red one took {played}.",
            "The green route takes {count} moves, where the red one took {played}.",
            len(better) - 1,
            played=len(played) - 1,
        )
    return Moment(move=move, text=text, sure=True, played=played, better=better)


def _better_push(setup: str, moves: list[str]) -> Job[list[Cell]]:
    try:
        solution = yield from within(solve(setup, moves), BETTER_PUSH_SECONDS)
    except OutOfTimeError:
        return []
    if not solution:
        return []
    push = last_push(play_out(rules, setup, moves), solution[0])
    return [push.box, push.target]


def _opening(setup: str) -> str:
    return rules.write_position(play_out(rules, setup, []))


def _whole_moves(moves: list[str], steps: int) -> int:
    """How many of the moves are complete after so many steps."""
    return bisect_right(list(accumulate(map(len, moves))), steps)


def read_collection(data: bytes) -> Job[tuple[str, list[tuple[str, ...]]]]:
    """A file's title and its items. If its only level is broken, the file is refused."""
    from games.sokoban.formats.levels import read_file  # A hint need not wait for the parsers.

    collection = yield from read_file(data)
    levels = collection["levels"]
    if len(levels) == 1 and levels[0]["problem"]:
        raise MalformedError(
            gettext("That map cannot be played. {reason}", reason=translated(levels[0]["problem"]))
        )
    items = [
        Item(
            level["title"][:LONGEST_NAME],
            level["author"][:LONGEST_NAME],
            "" if level["problem"] else level["board"].replace(" ", "-").replace("\n", "|"),
            level["problem"] or "",
            " ".join(level["solutions"]),
        )
        for level in levels
    ]
    title = collection["title"] or (items[0].title if len(items) == 1 else "")
    return title[:LONGEST_NAME], list(map(tuple, items))
