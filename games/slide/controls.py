"""Gestures become slides."""

from core.input.pointing import LEFT, Pointing
from core.play.rules import Cell
from games.slide.position import GAP, Position
from games.slide.rules import Slide, run_of, slide_from


def pushed(position: Position, direction: Cell) -> list[Slide]:
    """One tile in that direction, if there is one to go."""
    return [Slide(direction)] if run_of(position, Slide(direction)) else []


class Controls:
    """A mouse plays as it is pressed. A finger plays as it lifts, since it may yet swipe."""

    def __init__(self) -> None:
        self._pressed: Cell | None = None  # where a gesture began that has not played yet
        self._hovered: Cell | None = None

    def point(self, pointing: Pointing, position: Position, *, hover: bool) -> list[Slide]:
        kind, cell = pointing.kind, pointing.cell
        if kind == "down" and pointing.buttons == LEFT:
            slides = [] if pointing.touch else _tapped(position, cell)
            self._pressed, self._hovered = None if slides else cell, cell
            return slides
        if kind in ("hover", "move") and hover and not pointing.touch:
            return self._follow(position, cell)
        if kind == "move":
            return []
        pressed, self._pressed = self._pressed, None
        if kind == "leave":
            self._hovered = None
        if kind != "up" or not pressed:
            return []
        slides = _tapped(position, pressed)
        if pointing.swipe and not (slides and slides[0].direction == pointing.swipe):
            return pushed(position, pointing.swipe)
        return slides

    def _follow(self, position: Position, cell: Cell | None) -> list[Slide]:
        """Only on entering a cell, so that a trembling hand does not take back an Undo."""
        last, self._hovered = self._hovered, cell
        if not cell or cell == last:
            return []
        self._pressed = None
        gap = position.cell_of(GAP)
        if (slides := _tapped(position, cell)) or last != gap:
            return slides
        # The pointer had the gap, and cut a corner. The longer side goes first.
        across = abs(cell[0] - gap[0]) >= abs(cell[1] - gap[1])
        [first] = _tapped(position, (cell[0], gap[1]) if across else (gap[0], cell[1]))
        return [first, *_tapped(position.after(run_of(position, first)), cell)]


def _tapped(position: Position, cell: Cell | None) -> list[Slide]:
    slide = cell and slide_from(position, cell)
    return [slide] if slide else []
