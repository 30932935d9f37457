"""What a game's review tells the replay.

A game that reviews has the job `games.<name>.jobs.review(setup, moves) -> Job[list[Moment]]`,
which takes the written setup and the written moves.
"""

from typing import NotRequired, TypedDict

from core.play.rules import Cell


class Moment(TypedDict):
    """A move that mattered. The replay shows it on the position just before that move."""

    move: int  # index into the record's moves
    text: str  # a sentence for the player; it says so when the engine is unsure
    sure: bool
    played: list[Cell]  # the cells of the move that was made
    better: list[Cell]  # the cells of the engine's choice, if it has one
    end: NotRequired[int]  # where a stretch of moves ends, if the moment is about one
