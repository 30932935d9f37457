"""Hints: the next thing that can be known, with the numbers that force it and a sentence why.

Flags are never evidence. They only show which mines the player need not have explained again.
"""

from collections.abc import Iterator

from core.i18n import gettext, ngettext
from core.jobs import Job
from core.play.rules import Cell
from games.mines.explanations import explain
from games.mines.grid import Squares, union
from games.mines.solver.guess import best_guess
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position
from games.mines.solver.proof import Step, steps_to_safety
from games.mines.visible import Hint
from games.mines.words import chance


def hint(position: Position, flags: Squares) -> Job[Hint]:
    if position.safe:
        text = gettext("The ticked square is this board’s safe start.")
        return _hint(position, text, safe=position.safe)
    steps = yield from steps_to_safety(position)
    if not steps:
        return (yield from _guess(position))
    # A mine that took some thought is taught first, unless it is flagged already.
    index = len(steps) - 1
    while (earlier := _unflagged_premise(position, steps, index, flags)) is not None:
        index = earlier
    step = steps[index]
    before = position.knowing(mines=union(step.mines for step in steps[:index]))
    sentences = [explain(before, step)]
    if wrong := (step.safe & flags).bit_count():
        sentences.append(
            ngettext("Your flag there is wrong.", "Your flags there are wrong.", wrong)
        )
    numbers, mines = union(step.numbers), step.mines | _premises(position, steps, index)
    support = 0 if step.reason == "mine count" else _support(position, steps, index) & ~numbers
    if support:
        sentences.append(gettext("Underlined numbers prove the mines that this relies on."))
    text = " ".join(sentences)
    return _hint(position, text, numbers=numbers, support=support, safe=step.safe, mines=mines)


def _hint(position: Position, text: str, **squares: Squares) -> Hint:
    def cells(name: str) -> list[Cell]:
        return position.grid.cells(squares.get(name, 0))

    return Hint(
        text=text,
        numbers=cells("numbers"),
        support=cells("support"),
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
    text = gettext(
        "No square is certain. The best guess is marked: its chance of a mine is {odds}.", odds=odds
    )
    return _hint(position, text, guess=square)


def _premises(position: Position, steps: list[Step], index: int) -> Squares:
    """The mines, proven by earlier steps, that a step relies on."""
    proven, step = union(step.mines for step in steps[:index]), steps[index]
    if step.reason == "mine count":
        return proven
    return proven & position.grid.spread(union(step.numbers))


def _proofs(steps: list[Step], mines: Squares) -> Iterator[int]:
    """For each of these mines, the first step that proves it."""
    for index, step in enumerate(steps):
        if step.mines & mines:
            yield index
            mines &= ~step.mines


def _unflagged_premise(
    position: Position, steps: list[Step], index: int, flags: Squares
) -> int | None:
    """The first step, if any, that proves an unflagged premise which is not plain to see."""
    proofs = _proofs(steps, _premises(position, steps, index) & ~flags)
    return next((earlier for earlier in proofs if steps[earlier].reason != "one number"), None)


def _support(position: Position, steps: list[Step], index: int) -> Squares:
    """The numbers that prove a step's premises, and those that prove theirs."""
    numbers, waiting = 0, {index}
    while waiting:
        waiting.remove(latest := max(waiting))
        numbers |= union(steps[latest].numbers)
        if latest == index or steps[latest].reason != "one number":  # which needs no premise
            waiting.update(_proofs(steps, _premises(position, steps, latest)))
    return numbers
