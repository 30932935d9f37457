"""What the player has chosen. The size and the picture need no setting: the game holds them."""

from core.i18n import gettext, pgettext
from core.web.dom.components import Child
from core.web.dom.keyboard import Action
from core.web.dom.widgets import checkbox, choice, switch, toggle
from core.web.storage.local import store

COLOURINGS = {
    "none": pgettext("how tiles are coloured", "Plain"),
    "rows": pgettext("how tiles are coloured", "Rows"),
    "columns": pgettext("how tiles are coloured", "Columns"),
    "fringe": pgettext("how tiles are coloured", "Both"),
}
# Translators: Tiles slide when the mouse passes over them.
HOVER, ARROWS = gettext("Hover mode"), gettext("Arrows move the gap")
NUMBERS, COLOURS = gettext("Numbers on pictures"), gettext("Colours")


class Settings:
    def __init__(self) -> None:
        self.colouring = store.setting("slide/setting/colours", "rows", COLOURINGS)
        self.numbers = store.setting("slide/setting/numbers", False)
        self.hover = store.setting("slide/setting/hover", False)
        self.arrows_move_gap = store.setting("slide/setting/arrows", False)

    def looks(self) -> Child:
        colours = choice(COLOURS, COLOURINGS, self.colouring, self.colouring.put)
        return [colours, checkbox(NUMBERS, self.numbers)]

    def controls(self) -> Child:
        note = gettext("The gap follows the mouse, with no clicks.")
        hover = switch(HOVER, self.hover, self.hover.put, note)
        return [hover, checkbox(ARROWS, self.arrows_move_gap)]

    def keys(self) -> list[Action]:
        names = [*COLOURINGS, *COLOURINGS]

        def next_colouring() -> None:
            self.colouring.set(lambda name: names[names.index(name) + 1])

        return [
            Action(COLOURS, ["C"], next_colouring),
            toggle(NUMBERS, "L", self.numbers),
            toggle(HOVER, "H", self.hover),
            toggle(ARROWS, "X", self.arrows_move_gap),
        ]
