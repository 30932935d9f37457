"""Gestures and keys become a swap, or a change in what the hand holds."""

from math import ceil, dist, floor
from typing import NamedTuple

from core.input.pointing import LEFT, Pointing
from games.tiles.rules import Puzzle, Swap

Point = tuple[float, float]
NUDGE = 0.2
"""A tile this near its own place, in cells, has not left it: a shaky click is still a click."""


class Drag(NamedTuple):
    place: int
    grip: Point  # where the pointer holds the tile, from its top left corner
    corner: Point  # where that corner is now
    left_home: bool = False


class Hand(NamedTuple):
    selected: int | None = None
    drag: Drag | None = None


def target(drag: Drag, puzzle: Puzzle, cell_shape: float = 1) -> int | None:
    """Of the tiles that the dragged one overlaps, the one whose top left corner is nearest."""
    x, y = drag.corner
    if dist(drag.corner, puzzle.cell(drag.place)) < NUDGE:
        return None
    overlapped = [
        (column, row)
        for row in sorted({floor(y), ceil(y)})
        for column in sorted({floor(x), ceil(x)})
        if 0 <= column < puzzle.columns and 0 <= row < puzzle.rows
        if puzzle.place((column, row)) != drag.place
    ]
    overlapped.sort(key=lambda cell: dist((cell[0] * cell_shape, cell[1]), (x * cell_shape, y)))
    return puzzle.place(overlapped[0]) if overlapped else None


def tap(hand: Hand, place: int) -> tuple[Hand, Swap | None]:
    if hand.selected is None:
        return Hand(selected=place), None
    return Hand(), None if place == hand.selected else Swap(hand.selected, place)


def point(
    hand: Hand, pointing: Pointing, puzzle: Puzzle, cell_shape: float = 1
) -> tuple[Hand, Swap | None]:
    if pointing.kind == "down" and pointing.cell and pointing.buttons == LEFT:
        x, y = pointing.cell
        grip = (pointing.x - x, pointing.y - y)
        return hand._replace(drag=Drag(puzzle.place(pointing.cell), grip, (x, y))), None
    if hand.drag is None or pointing.kind not in ("move", "up"):
        return hand._replace(drag=None), None

    place, grip, _, left_home = hand.drag
    corner = (pointing.x - grip[0], pointing.y - grip[1])
    left_home |= pointing.dragged and dist(corner, puzzle.cell(place)) >= NUDGE
    drag = Drag(place, grip, corner, left_home)
    if pointing.kind == "move":
        return Hand(None if left_home else hand.selected, drag), None
    if not left_home:
        return tap(hand, place)
    other = target(drag, puzzle, cell_shape)
    return Hand(), None if other is None else Swap(place, other)
