"""The marks that any board can carry. They differ in shape as well as in colour."""

from enum import Enum


class Mark(Enum):
    CURSOR = "#2f7bff"  # corner brackets: where the keyboard is
    HINT = "#ffc233"  # a frame: look here
    BETTER = "#14b87a"  # a ring: the engine's choice
    PLAYED = "#f2483d"  # a cross: the move that was made instead
    BOTH = "both"  # a cross in a ring: a cell of both those moves
