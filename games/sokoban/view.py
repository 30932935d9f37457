"""What to draw: positions and drafts as scenes. A look is a stack of pictures, lowest first."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple

from core.board.scene import Scene, Sprite
from core.play.rules import Cell
from games.sokoban import steps
from games.sokoban.animation import Pose
from games.sokoban.art import things
from games.sokoban.art.hero import hero
from games.sokoban.art.pixels import Pixels
from games.sokoban.level import BOXES, HEROES, PORTALS, WALL, Level, Rows
from games.sokoban.steps import Push, Routes

Look = tuple[Pixels, ...]
Looks = tuple[tuple[Look, ...], ...]

OUTSIDE, GREY_BOX, GREY_PORTAL = "_", "b", "o"
_SCENERY = str.maketrans(" $*.", OUTSIDE + GREY_BOX * 2 + GREY_PORTAL)
_BARE = str.maketrans("$*@+", " . .")
SPARKLE_COUNT = 18


class Highlights(NamedTuple):
    """What is pointed out on the board, beyond the position itself."""

    stuck: frozenset[Cell] = frozenset()
    chosen: Cell | None = None  # the box that was tapped
    targets: frozenset[Cell] = frozenset()
    hint: Push | None = None
    routes: Routes | None = None


def game_scene(pose: Pose, highlights: Highlights, cheer: float) -> Scene:
    """`cheer` runs from 0 to 1 once the map is finished."""
    start, end, progress = pose
    level, resting = end.level, start.boxes & end.boxes
    sprites = []
    if moving := end.boxes - resting:
        (came_from,), (going_to,) = start.boxes - resting, moving
        sprites.append(Sprite((things.BOX,), *_between(came_from, going_to, progress)))
    x, y = hero_spot(pose)
    if start is end and end.pushes and not end.astray:
        sprites += _celebration(x, y, cheer)
    else:
        # Undo shows a step in reverse, so the later position says which way the hero faces.
        later = max(start, end, key=lambda state: state.moves)
        stride = 1 + later.moves % 2 if start is not end and progress < 0.7 else 0
        sprites.append(Sprite((hero(later.last[-1:].lower() or "d", stride),), x, y))
    return Scene(_with_boxes(level, resting, highlights), sprites)


def hero_spot(pose: Pose) -> tuple[float, float]:
    return _between(pose.start.hero, pose.end.hero, pose.progress)


def draft_scene(rows: Rows) -> Scene:
    return Scene(_looks(rows))


def sample(symbol: str) -> Look:
    """One cell on its own, for a button."""
    return _looks((symbol,))[0][0]


def _between(start: Cell, end: Cell, progress: float) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress


def _celebration(x: float, y: float, cheer: float) -> Iterator[Sprite]:
    jump = abs(sin(3 * pi * cheer)) * 0.4 * (1 - cheer)
    yield Sprite((hero("!", 0),), x, y - jump)
    for number in range(SPARKLE_COUNT if 0 < cheer < 1 else 0):
        angle = tau * number / SPARKLE_COUNT
        reach = (1.6 + number % 3 * 0.9) * (1 - (1 - cheer) ** 3)
        picture = things.SPARKLES[(number + int(cheer * 8)) % 2 if cheer < 0.8 else 1]
        yield Sprite((picture,), x + reach * cos(angle), y + reach * sin(angle) + cheer**2)


@lru_cache(maxsize=2)
def _with_boxes(level: Level, boxes: frozenset[Cell], highlights: Highlights) -> Looks:
    rows = [list(row) for row in _ground(level)]

    def put(picture: Pixels, cell: Cell) -> None:
        rows[cell[1]][cell[0]] += (picture,)

    for box in boxes:
        look = things.BOX_HOME if box in level.portals else things.BOX
        put(things.BOX_STUCK if box in highlights.stuck else look, box)
    for route, is_better in zip(highlights.routes or (), (False, True), strict=False):
        for cell, sides in _sides_crossed(route).items():
            put(things.trail(sides, is_better=is_better), cell)
    for target in highlights.targets:
        put(things.TARGET, target)
    if highlights.chosen:
        put(things.CHOSEN, highlights.chosen)
    if highlights.hint:
        put(things.CHOSEN, highlights.hint.box)
        put(things.arrow(highlights.hint.step), highlights.hint.box)
    return tuple(map(tuple, rows))


def _sides_crossed(route: tuple[Cell, ...]) -> dict[Cell, str]:
    """
    >>> _sides_crossed(((0, 0), (1, 0), (1, 1)))[1, 0]
    'ld'
    """
    joined = {*pairwise(route), *pairwise(reversed(route))}
    return {
        cell: "".join(side for side in "lurd" if (cell, steps.beside(cell, side)) in joined)
        for cell in route
    }


@lru_cache(maxsize=2)
def _ground(level: Level) -> Looks:
    """The map without its hero and boxes."""

    def symbols(y: int, row: str) -> str:
        inside, outside = row.translate(_BARE), row.translate(_SCENERY)
        return "".join(inside[x] if (x, y) in level.floor else outside[x] for x in range(len(row)))

    width = level.width
    return _looks(tuple(symbols(y, row.ljust(width)) for y, row in enumerate(level.rows)))


def _looks(rows: Rows) -> Looks:
    padded = (OUTSIDE * len(rows[0]), *rows, OUTSIDE * len(rows[0]))
    return tuple(_row_looks(y, *padded[y : y + 3]) for y in range(len(rows)))


@lru_cache(maxsize=128)  # A stroke in the editor changes few rows.
def _row_looks(y: int, above: str, row: str, below: str) -> tuple[Look, ...]:
    padded = OUTSIDE + row + OUTSIDE

    def look(x: int, symbol: str) -> Look:
        if symbol == WALL:
            beside = zip("lurd", (padded[x], above[x], padded[x + 2], below[x]), strict=True)
            open_sides = "".join(side for side, other in beside if other != WALL)
            return (things.wall(open_sides, flower={0: 1, 6: 2}.get((x * x + 7 * y) % 13, 0)),)
        if symbol in _OUTSIDE_LOOKS:
            return _OUTSIDE_LOOKS[symbol]
        stone = things.floor(dark=(x + y) % 2 == 1, shaded=above[x] == WALL)
        return stone, *_contents(symbol)

    return tuple(look(x, symbol) for x, symbol in enumerate(row))


_OUTSIDE_LOOKS: dict[str, Look] = {
    OUTSIDE: (),
    GREY_BOX: (things.BOX_SCENERY,),
    GREY_PORTAL: (things.PORTAL_SCENERY,),
}


def _contents(symbol: str) -> Iterator[Pixels]:
    if symbol in PORTALS:
        yield things.PORTAL
    if symbol in BOXES:
        yield things.BOX_HOME if symbol in PORTALS else things.BOX
    if symbol in HEROES:
        yield hero("d", 0)
