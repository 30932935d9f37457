"""What to draw for a position, and for the tiles that are still on their way."""

from collections.abc import Container, Mapping
from math import dist
from typing import NamedTuple, TypeVar

from core.board.scene import Look, Scene, Sprite
from games.slide.position import GAP, Position, Size

Item = TypeVar("Item")
Point = tuple[float, float]
Glides = Mapping[int, Point]
"""For each tile that is on its way, where it set out."""

HOLE = "hole"
TALLEST, WIDEST = 3 / 4, 4 / 3  # the shapes that a picture's tiles may take
FIRST_HUE, LAST_HUE = 30, 310
ARRIVED = 0.05  # cells


class Tile(NamedTuple):
    number: int
    numbered: bool = True


def looks_of(position: Position, numbered: Container[int]) -> list[Look]:
    """Made once for each move, so that a frame has only the gliding tiles to see to."""
    return [HOLE if tile == GAP else Tile(tile, tile in numbered) for tile in position.tiles]


def scene(
    position: Position,
    looks: list[Look],
    glides: Glides,
    progress: float,
    cell_shape: float = 1,
) -> Scene:
    resting, sprites = list(looks), []
    for tile, at in drawn_at(position, glides, progress).items():
        place = position.tiles.index(tile)
        resting[place] = HOLE
        sprites.append(Sprite(looks[place], *at))
    return Scene(rows_of(resting, position.size), sprites, cell_shape)


def whole_picture(size: Size, cell_shape: float) -> Scene:
    """The solved picture, with its missing tile put in."""
    return Scene(rows_of([Tile(at + 1, False) for at in size.places], size), (), cell_shape)


def rows_of(looks: list[Item], size: Size) -> list[list[Item]]:
    return [looks[first : first + size.columns] for first in size.places[:: size.columns]]


def drawn_at(position: Position, glides: Glides, progress: float) -> dict[int, Point]:
    points = {}
    for tile, (from_x, from_y) in glides.items() if progress < 1 else ():
        if tile in position.tiles:  # The board may just have become smaller.
            x, y = position.cell_of(tile)
            points[tile] = from_x + (x - from_x) * progress, from_y + (y - from_y) * progress
    return points


def glides_to(new: Position, old: Position, glides: Glides, progress: float) -> Glides:
    """Each tile sets out from where it is drawn, so a move never waits for the one before."""
    if new.size != old.size:
        return {}
    moved = [tile for tile, now in zip(old.tiles, new.tiles, strict=True) if GAP != tile != now]
    if len(moved) >= sum(new.size):  # another game, or a jump in a replay
        return {}
    starts = {tile: old.cell_of(tile) for tile in moved} | drawn_at(old, glides, progress)
    return {tile: at for tile, at in starts.items() if dist(at, new.cell_of(tile)) > ARRIVED}


def cell_shape(size: Size, width: int, height: int) -> float:
    """Tiles take the picture's shape as far as they can, so that little of it is cut off.

    >>> cell_shape(Size(4, 4), 500, 400), cell_shape(Size(10, 2), 500, 400)
    (1.25, 0.75)
    """
    return max(TALLEST, min(width * size.rows / (height * size.columns), WIDEST))


def tint(tile: int, size: Size, colouring: str) -> str:
    """The colours go through the rainbow in the order of solving: rows, columns, or both in turn.

    >>> [tint(tile, Size(3, 3), "fringe").split()[-1][:-1] for tile in range(1, 9)]
    ['30', '30', '30', '100', '170', '170', '100', '240']
    """
    x, y = size.cell(tile - 1)
    band, last = {
        "rows": (y, size.rows - 1),
        "columns": (x, size.columns - 1),
        "fringe": (min(2 * y, 2 * x + 1), min(2 * size.rows - 2, 2 * size.columns - 1)),
    }[colouring]
    return f"oklch(82% 0.095 {FIRST_HUE + (LAST_HUE - FIRST_HUE) * band // last})"
