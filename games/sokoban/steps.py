"""Ways to look at a list of steps: one at a time, or one push at a time."""

from typing import NamedTuple

from core.play.rules import Cell
from games.sokoban import rules
from games.sokoban.rules import STEPS, Move, State


class Push(NamedTuple):
    box: Cell
    step: str

    @property
    def target(self) -> Cell:
        return beside(self.box, self.step)


class Routes(NamedTuple):
    """The squares that the hero passes, in order."""

    played: tuple[Cell, ...]
    better: tuple[Cell, ...]


def beside(cell: Cell, step: str) -> Cell:
    dx, dy = STEPS[step]
    return cell[0] + dx, cell[1] + dy


def each_step(state: State, steps: str) -> list[State]:
    """The position after each of the steps."""
    states = [state]
    for step in steps.lower():
        states.append(rules.apply(states[-1], step))
    return states[1:]


def by_push(lurd: str) -> list[Move]:
    """A replayed LURD, whose capitals are right, as moves that each end with one push.

    >>> by_push("rrUUld")
    ['rru', 'u', 'ld']
    """
    return lurd.translate({ord(step.upper()): f"{step} " for step in STEPS}).split()


def last_push(state: State, move: Move) -> Push:
    """The push that a move ends with."""
    return Push(rules.apply(state, move).hero, move[-1])
