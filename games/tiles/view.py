"""What to draw for a position, a hand and the tiles that are gliding."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from core.board.scene import Look, Scene, Sprite
from games.tiles.controls import Hand, Point, target
from games.tiles.rules import Tiles

HOLE = "hole"
Style = Literal["plain", "selected", "target", "lifted", "misplaced"]
Glides = Mapping[int, Point]
"""For each place whose tile is still on its way, where that tile set out."""


class Tile(NamedTuple):
    number: int
    style: Style = "plain"


class Whole(NamedTuple):
    """The finished picture, with what is left of the gaps, from 1 down to 0."""

    gaps: float


def scene(
    tiles: Tiles,
    hand: Hand,
    glides: Glides,
    progress: float,
    cell_shape: float,
    marked: Iterable[int] = (),
) -> Scene:
    puzzle = tiles.puzzle
    looks: list[Look] = [Tile(tile) for tile in tiles.order]
    sprites = []

    def restyle(place: int | None, style: Style) -> None:
        if place is not None:
            looks[place] = Tile(tiles.order[place], style)

    for place in marked:
        restyle(place, "misplaced")
    restyle(hand.selected, "selected")
    if hand.drag:
        restyle(target(hand.drag, puzzle, cell_shape), "target")
    for place, (from_x, from_y) in glides.items() if progress < 1 else ():
        if not (hand.drag and hand.drag.place == place):
            x, y = puzzle.cell(place)
            looks[place] = HOLE
            at = (from_x + (x - from_x) * progress, from_y + (y - from_y) * progress)
            sprites.append(Sprite(Tile(tiles.order[place]), *at))
    if hand.drag and hand.drag.corner != puzzle.cell(hand.drag.place):
        looks[hand.drag.place] = HOLE
        sprites.append(Sprite(Tile(tiles.order[hand.drag.place], "lifted"), *hand.drag.corner))
    rows = [looks[first : first + puzzle.columns] for first in range(0, len(looks), puzzle.columns)]
    return Scene(rows, sprites, cell_shape)


def whole_scene(tiles: Tiles, gaps: float, cell_shape: float) -> Scene:
    columns, rows = tiles.puzzle.columns, tiles.puzzle.rows
    return Scene([[HOLE] * columns] * rows, [Sprite(Whole(gaps), 0, 0, columns, rows)], cell_shape)


def glides_between(before: Tiles, after: Tiles) -> dict[int, Point]:
    """A single swap glides, whether it was made, undone or replayed. Anything else jumps."""
    if before.puzzle != after.puzzle:
        return {}
    changed = [place for place, tile in enumerate(after.order) if tile != before.order[place]]
    if len(changed) != 2:
        return {}
    first, second = changed
    return {first: after.puzzle.cell(second), second: after.puzzle.cell(first)}
