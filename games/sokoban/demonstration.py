"""The game that the help plays: a box gets stuck in a corner, and then goes home instead."""

from functools import lru_cache

from core.board.scene import Scene
from core.i18n import gettext
from core.jobs import finish
from core.play.demonstration import Demonstration, Frame, Step
from core.play.rules import Cell
from games.sokoban import rules, view
from games.sokoban.animation import Motion, Pose
from games.sokoban.paths import Pushes, explore
from games.sokoban.view import Highlights


def scene(frame: Frame[rules.State]) -> Scene:
    state, highlights = frame.state, Highlights()
    pose = Pose(state, state)
    if frame.picked:
        highlights = Highlights(chosen=frame.picked, targets=_targets(state, frame.picked))
    elif frame.phase == "wrong":
        highlights = Highlights(stuck=state.boxes)
    elif frame.phase == "result":
        motion = Motion(frame.before)
        motion.head_for(state)
        motion.steady_pace = len(state.last)
        motion.advance(frame.progress)
        pose = motion.pose
    return view.game_scene(pose, highlights, frame.progress if frame.phase == "won" else 0)


@lru_cache(maxsize=1)
def _targets(state: rules.State, box: Cell) -> frozenset[Cell]:
    return Pushes(state, box, finish(explore(state.free, state.hero, box))).targets


DEMONSTRATION = Demonstration(
    rules,
    "#######|#---.##|#@$---#|#-----#|#######",
    [
        Step("tap", (2, 2.2), seconds=0.2),
        Step("tap", (5.2, 2.3), "rrr", wrong=True, seconds=0.8),
        Step("tap", (2, 2.2), seconds=0.2),
        Step("tap", (4.3, 1.3), "rrdru", seconds=1.4),
    ],
    scene,
    gettext(
        "A box that is pushed into a corner is stuck. On a second try, the hero walks round the "
        "box and pushes it onto the portal, which wins."
    ),
)
