"""A game beside the shortest solution found, and its stretches that could have been shorter."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate

from core.i18n import ngettext
from core.jobs import Job
from core.play.review import Moment
from core.play.rules import Cell
from core.words import paragraph
from games.slide import rules
from games.slide.position import GAP, Position, Size
from games.slide.rules import Slide, State
from games.slide.solver import portfolio, shortcuts
from games.slide.solver.portfolio import ALWAYS_SHORTEST, Solution
from games.slide.solver.shortcuts import Shortcut

EFFORT = 150_000  # positions
MOST_STRETCHES = 12


def review(start: State, slides: Sequence[Slide], seconds: float) -> Job[list[Moment]]:
    """The first moment sums up. Stretches are counted in single tiles, and begin at a slide."""
    states = list(accumulate(slides, rules.apply, initial=start))
    moved = [
        tile
        for state, slide in zip(states, slides, strict=False)
        for tile in rules.run_of(state.position, slide)
    ]
    found = yield from shortcuts.find(start.position, moved, EFFORT)
    solutions = [shortcuts.taken(moved, found)] if rules.outcome(states[-1]) else []
    if solutions and (ending := (yield from _ending(states))):
        found.append(ending)
        solutions.append(shortcuts.taken(moved, [ending]))

    moments: dict[int, Moment] = {}
    for shortcut in nlargest(MOST_STRETCHES, found, _saving):
        moment = _stretch(states, moved, shortcut)
        moments.setdefault(moment["move"], moment)
    if solutions:
        best = yield from portfolio.solve(start.position, seconds, min(solutions, key=len))
        first = moments.get(0, Moment(move=0, text="", sure=True, played=[], better=[]))
        text = paragraph(_verdict(len(moved), best), first["text"]).strip()
        moments[0] = {**first, "text": text, "sure": best.proven}
    return [moments[move] for move in sorted(moments)]


def _saving(shortcut: Shortcut) -> int:
    return shortcut.end - shortcut.first - len(shortcut.moves)


def _ending(states: list[State]) -> Job[Shortcut | None]:
    """A shorter way through the last part of the game, in which the gap kept to a small corner."""
    columns, rows = states[0].position.size
    corner, since = Size(2, 2), states[-1]
    for state in reversed(states):
        x, y = state.position.cell_of(GAP)
        wider = Size(max(corner.columns, columns - x), max(corner.rows, rows - y))
        if len(wider.places) > ALWAYS_SHORTEST:
            break
        corner, since = wider, state
    if since is states[0]:  # The verdict says it.
        return None
    small, numbers = since.position.corner(corner)
    best = yield from portfolio.solve(small, 0)
    ending = Shortcut(since.moves, states[-1].moves, [numbers[tile] for tile in best.moves])
    return ending if _saving(ending) else None


def _stretch(states: list[State], moved: list[int], shortcut: Shortcut) -> Moment:
    counts = [state.moves for state in states]
    first, end = bisect_right(counts, shortcut.first) - 1, bisect_left(counts, shortcut.end)
    way = [
        *moved[counts[first] : shortcut.first],
        *shortcut.moves,
        *moved[shortcut.end : counts[end]],
    ]
    made = counts[end] - counts[first]
    if way:
        # Translators: The plural goes by {count}, a number of tiles. {made} is 2 or more: "tiles
        # slid: {made}" needs no plural.
        text = ngettext(
            "Moves {first} to {last} slid {made} tiles, where {count} would have done.",
            "Moves {first} to {last} slid {made} tiles, where {count} would have done.",
            len(way),
            first=first + 1,
            last=end,
            made=made,
        )
    else:
        text = ngettext(
            "Moves {first} to {last} slid {count} tile and changed nothing.",
            "Moves {first} to {last} slid {count} tiles and changed nothing.",
            made,
            first=first + 1,
            last=end,
        )
    played = states[first + 1].position.cell_of(GAP)
    better = [cell for cell in _first_click(states[first].position, way) if cell != played]
    return Moment(move=first, end=end, text=text, sure=True, played=[played], better=better)


def _first_click(position: Position, way: list[int]) -> list[Cell]:
    """The cell that slides the way's first run of tiles, unless the way is empty."""
    clicks = (position.cell_of(tile) for tile in way)
    for length, cell in reversed(list(enumerate(clicks, 1))):
        slide = rules.slide_from(position, cell)
        if slide and rules.run_of(position, slide) == way[:length]:
            return [cell]
    return []


def _verdict(made: int, best: Solution) -> str:
    shortest = len(best.moves)
    if made == shortest and best.proven:
        return ngettext(
            "You slid {count} tile, and no solution is shorter: that is proven.",
            "You slid {count} tiles, and no solution is shorter: that is proven.",
            made,
        )
    if best.proven:
        return ngettext(
            "You slid {count} tile. The shortest solution takes {shortest}: that is proven.",
            "You slid {count} tiles. The shortest solution takes {shortest}: that is proven.",
            made,
            shortest=shortest,
        )
    return ngettext(
        "You slid {count} tile. The best solution found takes {shortest}, not proven shortest.",
        "You slid {count} tiles. The best solution found takes {shortest}, not proven shortest.",
        made,
        shortest=shortest,
    )
