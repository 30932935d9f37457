"""A position with its answer, and how a click on it is judged."""

from typing import Literal, NamedTuple

from games.mines.grid import Squares
from games.mines.rules import State

Verdict = Literal["safe", "guess", "mine"]


class Exercise(NamedTuple):
    state: State
    safe: Squares  # every square that is certainly safe; with none, the answer is to say so
    mines: Squares  # every certain mine
    pattern: Squares = 0  # the numbers that a lesson is about

    def judge(self, squares: Squares) -> Verdict:
        """By what could be known: a lucky guess is still a guess."""
        if squares & self.mines:
            return "mine"
        return "guess" if squares & ~self.safe else "safe"
