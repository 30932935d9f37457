"""The game that the help plays: a mine goes off, and the numbers show how to avoid it."""

from core.board.scene import Scene, Sprite
from core.i18n import gettext
from core.play.demonstration import Demonstration, Frame, Step
from games.mines import rules, view
from games.mines.layout import read_layout
from games.mines.setup import given

LAYOUT = read_layout([".*.....", "*......", ".......", ".......", "......."])


def scene(frame: Frame[rules.State]) -> Scene:
    """A number that is pointed at shows the mines that it counts."""
    state, cell, grid = frame.state, frame.step.cell, frame.state.grid
    shown = view.scene(state, view.Extras(pressed=(cell,) if frame.phase == "press" else ()))
    if frame.step.gesture != "point" or frame.phase != "result":
        return shown
    mines = grid.around(grid.square(cell)) & LAYOUT.mines
    looks = dict.fromkeys(grid.cells(mines), view.PROVEN_MINE)
    looks |= dict.fromkeys(grid.cells(mines & state.flags), view.PROVEN_FLAG)
    looks[cell] = chr(view.UNDERLINED + mines.bit_count())
    return shown._replace(sprites=[Sprite(look, *at) for at, look in looks.items()])


DEMONSTRATION = Demonstration(
    rules,
    rules.write_setup(given(LAYOUT, (4, 2))),
    [
        Step("tap", (4, 2.2), "o4,2", seconds=0.6),
        Step("tap", (1.2, 0.2), "o1,0", wrong=True, seconds=0.2),
        Step("point", (2.3, 0.4), seconds=0.9),
        Step("hold", (1.2, 0.2), "f1,0", seconds=0.3),
        Step("point", (1.3, 1.4), seconds=0.9),
        Step("hold", (0.1, 1.2), "f0,1", seconds=0.3),
        Step("tap", (0.1, 0.2), "o0,0", seconds=0.2),
    ],
    scene,
    gettext(
        "Opening a mine loses. A 1 touches one mine, and a 2 touches two. Both mines get a flag, "
        "and opening the last safe square wins."
    ),
)
