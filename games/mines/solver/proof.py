"""Why a square is certain: the simplest deduction that shows it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from core.jobs import Job
from games.mines.grid import Grid, Squares, each, union
from games.mines.solver.counting import groups, tally
from games.mines.solver.odds import Memo, analyse
from games.mines.solver.position import Clue, Position

Clues = dict[Squares, Clue]
"""By the open square that gives each."""
Reason = Literal["one number", "two numbers", "several numbers", "mine count"]

SQUARES_COMPARED = 8
MOST_NUMBERS_PRUNED = 40


class Step(NamedTuple):
    reason: Reason
    numbers: tuple[Squares, ...]  # of two numbers, the one that needs more mines comes first
    safe: Squares = 0
    mines: Squares = 0


def steps_to_safety(position: Position, wanted: Squares = -1) -> Job[list[Step]]:
    """Steps that prove mines, and last one that proves a wanted square safe. Empty if none is.

    No step leans on another square being safe, so each can be read off the board as it stands.
    """

    def useful(found: Iterable[Step]) -> list[Step]:
        kept = (
            step._replace(safe=0) if step.safe and not step.safe & wanted else step
            for step in found
        )
        return [step for step in kept if step.safe or step.mines]

    steps: list[Step] = []
    while position.undecided:
        clues = position.clues()
        yield None
        found = (
            useful(_from_one_number(clues))
            or useful(_from_the_counter(position))
            or useful(_from_two_numbers(position.grid, clues))
        )
        if not found:
            last = yield from _from_all_layouts(position, clues, wanted)
            return [*steps, last] if last else []
        if freeing := [step for step in found if step.safe]:
            return [*steps, min(freeing, key=lambda step: _effort(position, step))]
        steps += found
        position = position.knowing(mines=union(step.mines for step in found))
    return []


def _effort(position: Position, step: Step) -> tuple[int, int]:
    """Small numbers are easier to read; then the more it opens the better."""
    return sum(map(position.number, step.numbers)), -step.safe.bit_count()


def _from_one_number(clues: Clues) -> Iterator[Step]:
    proven = 0
    for number, (squares, need) in clues.items():
        if need == 0:
            yield Step("one number", (number,), safe=squares)
        elif need == squares.bit_count() and squares & ~proven:
            proven |= squares
            yield Step("one number", (number,), mines=squares)


def _from_the_counter(position: Position) -> list[Step]:
    all_found = position.mines.bit_count() == position.total
    return [Step("mine count", (), safe=position.undecided)] if all_found else []


def _from_two_numbers(grid: Grid, clues: Clues) -> Iterator[Step]:
    """If one needs more than the other by as many squares as it has to itself, those are mines."""
    numbers = union(clues)
    for high, (squares, need) in clues.items():
        for low in each(grid.spread(squares) & numbers):
            others, other_need = clues[low]
            own = squares & ~others
            if squares != others and 0 < other_need == need - own.bit_count():
                yield Step("two numbers", (high, low), others & ~squares, own)


def _from_all_layouts(position: Position, clues: Clues, wanted: Squares) -> Job[Step | None]:
    safe = (yield from analyse(position)).position.safe & ~position.safe
    if not safe & wanted:
        return None
    memo: Memo = {}
    local = safe & wanted & (yield from _freed_by(clues, memo))
    if not local:
        return Step("mine count", tuple(clues), safe=safe)
    proofs = []
    for square in list(each(local))[:SQUARES_COMPARED]:
        proofs.append((yield from _fewest_clues(clues, square, memo)))
    proof = min(proofs, key=len)
    return Step("several numbers", tuple(proof), safe=(yield from _freed_by(proof, memo)))


def _fewest_clues(clues: Clues, square: Squares, memo: Memo) -> Job[Clues]:
    """Take in clues outwards from the square until they free it, then drop those not needed."""
    chosen: Clues = {}
    reach = square
    while not square & (yield from _freed_by(chosen, memo)):
        chosen |= {number: clue for number, clue in clues.items() if clue[0] & reach}
        reach = union(squares for squares, _ in chosen.values())
    for number in list(chosen)[: -MOST_NUMBERS_PRUNED - 1 : -1]:
        fewer = {other: clue for other, clue in chosen.items() if other != number}
        if square & (yield from _freed_by(fewer, memo)):
            chosen = fewer
    return chosen


def _freed_by(clues: Clues, memo: Memo) -> Job[Squares]:
    """The squares that these clues prove safe, however many mines there are in all."""
    safe = 0
    for group in groups(clues.values()):
        if group not in memo:
            memo[group] = yield from tally(group)
            yield None
        safe |= union(box for box, held in memo[group].boxes if not any(held))
    return safe
