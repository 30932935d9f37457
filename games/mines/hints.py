"""Hints: the next thing that can be known, with the numbers that force it and a sentence why.

Flags are never evidence. They only show which mines the player need not have explained again.
"""

from core.i18n import gettext, ngettext
from core.jobs import Job
from core.play.rules import Cell
from core.words import paragraph
from games.mines.explanations import explain, premises
from games.mines.grid import Squares, union
from games.mines.solver.guess import best_guess
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position
from games.mines.solver.proof import Step, steps_to_safety
from games.mines.visible import Hint
from games.mines.words import chance


def hint(position: Position, flags: Squares, taught: Squares = 0) -> Job[Hint]:
    """`taught` holds the mines that earlier hints have explained."""
    if position.safe:
        text = gettext("The ticked square is this board’s safe start.")
        return _hint(position, text, safe=position.safe)
    steps = yield from steps_to_safety(position)
    if not steps:
        return (yield from _guess(position))
    return _Proof(position, steps).hints(flags, taught)[0]


def proof(position: Position, flags: Squares, wanted: Squares) -> Job[list[Hint]]:
    """The hints that lead to one of the wanted squares. With none, the best guess."""
    steps = (yield from steps_to_safety(position, wanted)) if wanted else []
    return _Proof(position, steps).hints(flags, 0) if steps else [(yield from _guess(position))]


class _Proof:
    def __init__(self, position: Position, steps: list[Step]) -> None:
        self._position, self._steps = position, steps

    def hints(self, flags: Squares, taught: Squares) -> list[Hint]:
        """A mine that took some thought comes first, unless the player knows it already."""
        last = len(self._steps) - 1
        needed = sorted(self._behind(last, flags | taught))
        hard = [index for index in needed if self._steps[index].reason != "one number"]
        return [self._hint(index, flags) for index in (*hard, last)]

    def _before(self, index: int) -> Position:
        return self._position.knowing(mines=union(step.mines for step in self._steps[:index]))

    def _behind(self, index: int, known: Squares = 0) -> set[int]:
        """The steps that prove a step's premises, and those that prove theirs."""
        found, waiting = set[int](), {index}
        while waiting:
            waiting.remove(latest := max(waiting))
            mines = premises(self._before(latest), self._steps[latest]) & ~known
            for earlier, step in enumerate(self._steps if mines else ()):
                if step.mines & mines:
                    found.add(earlier)
                    waiting.add(earlier)
                    mines &= ~step.mines
        return found

    def _hint(self, index: int, flags: Squares) -> Hint:
        step = self._steps[index]
        sentences, known, mines, shared = explain(self._before(index), step)
        if wrong := (step.safe & flags).bit_count():
            sentences.append(
                ngettext("Your flag there is wrong.", "Your flags there are wrong.", wrong)
            )
        behind = self._behind(index) if known & ~flags and step.reason != "mine count" else ()
        if support := union(union(self._steps[earlier].numbers) for earlier in behind):
            sentences.append(gettext("Underlined numbers prove the certain mines."))
        return _hint(
            self._position,
            paragraph(*sentences),
            numbers=union(step.numbers),
            support=support,
            shared=shared,
            safe=step.safe,
            mines=known | mines,
        )


def _hint(position: Position, text: str, **squares: Squares) -> Hint:
    def cells(name: str) -> list[Cell]:
        return position.grid.cells(squares.get(name, 0))

    return Hint(
        text=text,
        numbers=cells("numbers"),
        support=cells("support"),
        shared=cells("shared"),
        safe=cells("safe"),
        mines=cells("mines"),
        guess=cells("guess"),
    )


def _guess(position: Position) -> Job[Hint]:
    analysis = yield from analyse(position)
    if not analysis.puzzle.undecided:
        return _hint(position, gettext("Every covered square is a mine."), mines=position.covered)
    square = yield from best_guess(analysis)
    odds = chance(analysis.odds.risk(square))
    # Translators: {odds} is like "25%" or "under 1%".
    text = gettext(
        "No square is certainly safe. The best guess is marked: its chance of a mine is {odds}.",
        odds=odds,
    )
    return _hint(position, text, guess=square)
