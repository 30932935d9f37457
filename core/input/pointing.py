"""What a mouse, pen or finger did on a board, in the board's own units."""

from typing import Literal, NamedTuple

from core.play.rules import Cell

Kind = Literal["down", "move", "armed", "up", "hold", "cancel", "hover", "leave"]

LEFT, RIGHT, MIDDLE = 1, 2, 4
"""The bits of `Pointing.buttons`. A finger counts as the left button."""

SHORTEST_SWIPE = 20  # CSS pixels, not cells, so that a swipe is the same on every board


class Pointing(NamedTuple):
    """One step of a gesture.

    A gesture is "down", any number of "move", then exactly one of "up", "hold" (the release of a
    long press) or "cancel" (a second finger, a pan, a lost pointer). "armed" says on the way that
    letting go would now be a hold. A second mouse button that goes down or up meanwhile is a
    "move" with other `buttons`. Between gestures come "hover" and "leave".

    Until it is `dragged`, a gesture stays exactly where it began: a slip changes no cell.
    """

    kind: Kind
    x: float = 0  # in cells: the middle of the top left cell is (0.5, 0.5)
    y: float = 0
    cell: Cell | None = None  # None outside the visible grid
    buttons: int = 0  # those that are down after this step
    touch: bool = False
    ctrl: bool = False
    travel: tuple[float, float] = (0, 0)  # CSS pixels from where the gesture began
    dragged: bool = False  # it has at some time been too far from there to be a tap

    @property
    def swipe(self) -> Cell | None:
        """The direction that the travel stands for, however long it was.

        >>> Pointing("up", travel=(30, -200), dragged=True).swipe
        (0, -1)
        """
        right, down = self.travel
        if max(abs(right), abs(down)) < SHORTEST_SWIPE:
            return None
        if abs(right) > abs(down):
            return (1 if right > 0 else -1), 0
        return 0, (1 if down > 0 else -1)
