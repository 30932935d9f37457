"""The two measures of a solution. A solution here is LURD whose capitals are right."""

from typing import Literal, NamedTuple

Goal = Literal["moves", "pushes"]
GOALS: tuple[Goal, ...] = ("moves", "pushes")


class Optimised(NamedTuple):
    lurd: str
    proven: bool  # that no solution does better at the goal


def score(lurd: str, goal: Goal = "moves") -> tuple[int, int]:
    """The count that the goal is about, and the other one, which settles a tie.

    >>> score("rrUU"), score("rrUU", "pushes")
    ((4, 2), (2, 4))
    """
    moves, pushes = len(lurd), sum(map(lurd.count, "LURD"))
    return (moves, pushes) if goal == "moves" else (pushes, moves)
