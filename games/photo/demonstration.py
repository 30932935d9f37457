"""The game that the help plays: two drags mend a cat."""

from core.i18n import gettext
from core.play.demonstration import Demonstration, Step
from games.tiles import rules
from games.tiles.demonstration import scene

DEMONSTRATION = Demonstration(
    rules,
    "cat;3x2;0,3,4,1,2,5;0,1,2,3,4,5",
    [Step("drag", (0, 1), "3-1", to=(1, 0)), Step("drag", (2, 0), "2-4", to=(1, 1))],
    scene,
    gettext("A tile is dragged onto another, and they change places, until the picture is whole."),
)
