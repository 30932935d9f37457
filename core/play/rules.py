"""The protocol that a game's rules follow. A module with these functions satisfies it."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

Cell = tuple[int, int]
"""(x, y) from the top left."""

Outcome = Literal["won", "lost", "over"]
"""How a game ended. "over" is for a game that ends in a ranking, which its state holds."""

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")


class Rules(Protocol[Setup, State, Move]):
    """Pure functions over frozen values: no clock, no global randomness, no browser.

    The written forms go into saves and links, so they must stay readable in every later release.
    """

    def start(self, setup: Setup, /) -> State:
        """The position before the first move."""

    def apply(self, state: State, move: Move, /) -> State:
        """The position after `move`. Raises IllegalMoveError, also once the game has ended."""

    def outcome(self, state: State, /) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def write_setup(self, setup: Setup, /) -> str:
        """The board itself as compact text, never a seed."""

    def read_setup(self, text: str, /) -> Setup:
        """The inverse of `write_setup`. Raises MalformedError for any other text."""

    def write_move(self, move: Move, /) -> str:
        """A move as one word: not empty, and without white space."""

    def read_move(self, text: str, /) -> Move:
        """The inverse of `write_move`. Raises MalformedError for any other text."""


def play_out(rules: Rules[Setup, State, Move], setup: str, moves: Iterable[str]) -> State:
    """The position that written moves reach from a written setup."""
    state = rules.start(rules.read_setup(setup))
    for move in moves:
        state = rules.apply(state, rules.read_move(move))
    return state
