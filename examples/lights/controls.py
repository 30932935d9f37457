"""What a gesture on the board means."""

from core.input.pointing import Pointing
from core.play.rules import Cell


def pressed(pointing: Pointing) -> Cell | None:
    """The light that was clicked or tapped. Sliding away first presses nothing.

    >>> pressed(Pointing("up", cell=(1, 2))), pressed(Pointing("up", cell=(1, 2), dragged=True))
    ((1, 2), None)
    """
    return pointing.cell if pointing.kind == "up" and not pointing.dragged else None
