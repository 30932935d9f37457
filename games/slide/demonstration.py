"""The game that the help plays: three single tiles, and then two at once."""

from core.board.scene import Scene
from core.i18n import gettext
from core.play.demonstration import Demonstration, Frame, Step
from games.slide import rules, view


def scene(frame: Frame[rules.State]) -> Scene:
    position = frame.state.position
    glides = view.glides_to(position, frame.before.position, {}, 1)
    progress = frame.progress if frame.phase == "result" else 1
    return view.scene(position, view.looks_of(position, position.size.places), glides, progress)


DEMONSTRATION = Demonstration(
    rules,
    "1 0 3/5 2 6/4 7 8",
    [
        Step("tap", (1.2, 1.2), "U"),
        Step("tap", (0.2, 1.2), "R"),
        Step("tap", (0.2, 2.2), "U"),
        Step("tap", (2.2, 2.2), "L2"),
    ],
    scene,
    gettext("Tiles slide into the gap, one or two at a time, until their numbers are in order."),
)
