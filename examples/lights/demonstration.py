"""The game that the help plays: two presses put the lights out."""

from core.i18n import gettext
from core.play.demonstration import Demonstration, Step

from . import rules, view

DEMONSTRATION = Demonstration(
    rules,
    "01000/11100/01010/00111/00010",
    [Step("tap", (1, 1), "1,1"), Step("tap", (3, 3), "3,3")],
    lambda frame: view.scene(frame.state),
    gettext("Each press switches a light and its neighbours, until all are out."),
)
