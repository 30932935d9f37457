"""Hints: the next thing that can be known, with the numbers that force it and a sentence why.

Flags are never evidence. They only show which mines the player need not have explained again.
"""

from collections.abc import Iterator
from typing import TypedDict

from core.jobs import Job
from core.play.rules import Cell
from core.words import counted
from games.mines.grid import Squares, union
from games.mines.solver.guess import best_guess
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position
from games.mines.solver.proof import Step, steps_to_safety
from games.mines.words import chance


class Hint(TypedDict):
    text: str
    numbers: list[Cell]  # the open squares that force it
    support: list[Cell]  # the numbers that prove the mines which it relies on
    safe: list[Cell]
    mines: list[Cell]  # proven, whether they are its conclusion or its premise
    guess: list[Cell]  # the best square, when none is safe


def hint(position: Position, flags: Squares) -> Job[Hint]:
    if position.safe:
        return _hint(position, "The ticked square is this board’s safe start.", safe=position.safe)
    steps = yield from steps_to_safety(position)
    if not steps:
        return (yield from _guess(position))
    # A mine that took some thought is taught first, unless it is flagged already.
    index = len(steps) - 1
    while (earlier := _unflagged_premise(position, steps, index, flags)) is not None:
        index = earlier
    step = steps[index]
    before = position.knowing(mines=union(step.mines for step in steps[:index]))
    text = _explain(before, step)
    if wrong := (step.safe & flags).bit_count():
        text += " Your flag there is wrong." if wrong == 1 else " Your flags there are wrong."
    numbers, mines = union(step.numbers), step.mines | _premises(position, steps, index)
    support = 0 if step.reason == "mine count" else _support(position, steps, index) & ~numbers
    if support:
        text += " Underlined numbers prove the mines that this relies on."
    return _hint(position, text, numbers=numbers, support=support, safe=step.safe, mines=mines)


def _hint(
    position: Position,
    text: str,
    *,
    numbers: Squares = 0,
    support: Squares = 0,
    safe: Squares = 0,
    mines: Squares = 0,
    guess: Squares = 0,
) -> Hint:
    cells = position.grid.cells
    return Hint(
        text=text,
        numbers=cells(numbers),
        support=cells(support),
        safe=cells(safe),
        mines=cells(mines),
        guess=cells(guess),
    )


def _guess(position: Position) -> Job[Hint]:
    analysis = yield from analyse(position)
    if not analysis.puzzle.undecided:
        return _hint(position, "Every covered square is a mine.", mines=position.covered)
    square = yield from best_guess(analysis)
    odds = chance(analysis.odds.risk(square))
    text = f"No square is certain. The best guess is marked: its chance of a mine is {odds}."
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


def _explain(position: Position, step: Step) -> str:
    if step.reason == "one number":
        number = position.number(step.numbers[0])
        its_mines = "a certain mine" if number == 1 else f"{number} certain mines"
        return f"The framed {number} already touches {its_mines}, so {_rest(step.safe)} safe."
    if step.reason == "two numbers":
        return _explain_pair(position, step)
    ticked = "the ticked square" if step.safe.bit_count() == 1 else "a ticked square"
    if step.reason == "several numbers":
        return (
            f"No way of satisfying the {len(step.numbers)} framed numbers puts a mine on {ticked}."
        )
    left = position.total - position.mines.bit_count()
    if not left:
        return "Every mine is accounted for, so all the other covered squares are safe."
    return (
        f"With exactly {counted(left, 'mine')} still to find, no way of satisfying the framed "
        f"numbers puts one on {ticked}."
    )


def _explain_pair(position: Position, step: Step) -> str:
    one, other = _names(position, step)
    shared, freed = counted(step.shared, "mine"), f"so {_rest(step.safe)} safe"
    if not step.mines:
        return (
            f"The {one} still needs {shared} among squares that the {other} touches too; "
            f"that satisfies the {other}, {freed}."
        )
    own = "its other square is a mine"
    if step.mines.bit_count() > 1:
        own = f"its other {step.mines.bit_count()} squares are mines"
    text = f"The {one} can get only {shared} from the squares it shares with the {other}, so {own}"
    return f"{text}; the {other} is then satisfied, {freed}." if step.safe else f"{text}."


def _names(position: Position, step: Step) -> tuple[str, str]:
    """What to call two numbers so that they can be told apart."""
    high, low = map(position.number, step.numbers)
    if high != low:
        return str(high), str(low)
    (x, y), (other_x, other_y) = map(position.grid.cell, step.numbers)
    sides = ("left", "right") if y == other_y else ("upper", "lower")
    one, other = sides if (y, x) < (other_y, other_x) else sides[::-1]
    return f"{one} {high}", f"{other} {low}"


def _rest(safe: Squares) -> str:
    return "its other square is" if safe.bit_count() == 1 else "its other squares are"
