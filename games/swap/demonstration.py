"""The game that the help plays: two swaps, of two taps each."""

from core.i18n import gettext
from core.play.demonstration import Demonstration, Step
from games.tiles import rules
from games.tiles.demonstration import scene

DEMONSTRATION = Demonstration(
    rules,
    "red-panda;3x3;0,6,2,3,8,5,1,7,4;0,1,2,3,4,5,6,7,8",
    [
        Step("tap", (0, 2)),
        Step("tap", (1, 0), "6-1", seconds=0.6),
        Step("tap", (2, 2)),
        Step("tap", (1, 1), "8-4", seconds=0.6),
    ],
    scene,
    gettext("One tile is picked and then another, and they swap, until the picture is whole."),
)
