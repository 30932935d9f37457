"""The game that the help plays: four pieces are dragged into the frame."""

from typing import NamedTuple

from core.board.scene import Look, Scene, Sprite
from core.i18n import gettext
from core.play.demonstration import Demonstration, Frame, Point, Step
from games.jigsaw import rules
from games.jigsaw.camera import Camera
from games.jigsaw.geometry import Box
from games.jigsaw.puzzle import Puzzle
from games.jigsaw.scene import scene_of
from games.jigsaw.table import Group, Table

PUZZLE = Puzzle("red-panda", 2, 2, 1000, seed=1)
DEALT = rules.start(PUZZLE)
COLUMNS, ROWS = 12, 6
CAMERA = Camera.fitting(Box.around(scene_of(DEALT, 0, 0).lying.values()), Box(0, 0, COLUMNS, ROWS))
"""From the table to the scene's cells."""


class Piece(NamedTuple):
    group: Group  # as it would lie in the frame
    lifted: bool


class Whole(NamedTuple):
    """The picture in the frame: the ghost at first, and over the seams at the end."""

    opacity: float | None = None  # None for the ghost


def scene(frame: Frame[Table]) -> Scene:
    groups = list(scene_of(frame.state, 0, 0).lying)
    held = None
    if frame.carries:
        lying = frame.state.group_of(rules.read_move(frame.step.move)[0].piece)
        held = lying.shifted((complex(*frame.finger) - complex(*frame.step.at)) / CAMERA.scale)
        groups = [*(group for group in groups if group != lying), held]
    sprites = [_sprite(Whole(), PUZZLE.frame)] + [
        _sprite(Piece(group._replace(origin=0), group == held), group.box(PUZZLE))
        for group in groups
    ]
    if frame.phase == "won":
        sprites.append(_sprite(Whole(min(1, 3 * frame.progress)), PUZZLE.frame))
    return Scene([[None] * COLUMNS] * ROWS, sprites)


def _sprite(look: Look, on_table: Box) -> Sprite:
    box = CAMERA.box_to_screen(on_table)
    return Sprite(look, box.left, box.top, box.width, box.height)


def _drag_home(piece: int, move: str) -> Step:
    def finger(on_table: complex) -> Point:
        point = CAMERA.to_screen(on_table)
        return point.real - 0.5, point.imag - 0.2

    return Step(
        "drag", finger(DEALT.middle(piece)), move, finger(PUZZLE.middle(piece)), seconds=0.2
    )


DEMONSTRATION = Demonstration(
    rules,
    rules.write_setup(PUZZLE),
    [
        _drag_home(0, "0,0,0,0,0"),
        _drag_home(1, "1,0,0,0,0+0"),
        _drag_home(2, "2,0,0,0,0+0"),
        _drag_home(3, "3,0,0,0,0+0"),
    ],
    scene,
    gettext("Four pieces are dragged into the frame, where they join to make the picture."),
)
