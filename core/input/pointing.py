"""What a mouse, pen or finger did on a board, in the board's own units."""

from typing import Literal, NamedTuple

from core.play.rules import Cell

LEFT, RIGHT, MIDDLE = 1, 2, 4
"""The bits of `Pointing.buttons`. A finger counts as the left button."""


class Pointing(NamedTuple):
    """One step of a gesture.

    A gesture is "down", any number of "move", then exactly one of "up", "hold" (a long press) or
    "cancel" (a second finger, a pan, a lost pointer). A second mouse button that goes down or up
    meanwhile is a "move" with other `buttons`. Between gestures come "hover" and "leave".
    """

    kind: Literal["down", "move", "up", "hold", "cancel", "hover", "leave"]
    x: float = 0  # in cells: the middle of the top left cell is (0.5, 0.5)
    y: float = 0
    cell: Cell | None = None  # None outside the visible grid
    buttons: int = 0  # those that are down after this step
    touch: bool = False
    ctrl: bool = False
    travel: tuple[float, float] = (0, 0)  # CSS pixels from where the gesture began
    dragged: bool = False  # it has at some time been too far from there to be a tap
