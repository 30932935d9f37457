"""Help with sorting, which is ordinary play: the box picture, its ghost, and the table's colour."""

from functools import partial

from core.i18n import gettext, pgettext
from core.observable import Derived, Observable, Writable
from core.pictures import names
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.pictures.picture import Picture
from core.web.pictures.preview import preview
from core.web.storage.local import store
from games.jigsaw.play import JigsawPlay
from games.jigsaw.puzzle import Puzzle
from games.jigsaw.strip import FEW_PIECES

COLOURS = {
    "green": (pgettext("table colour", "Green"), "#376657"),
    "blue": (pgettext("table colour", "Blue"), "#3a5573"),
    "black": (pgettext("table colour", "Charcoal"), "#212626"),
    "grey": (pgettext("table colour", "Grey"), "#8b8f8e"),
    "linen": (pgettext("table colour", "Linen"), "#e4dac5"),
}

_colour = store.setting("jigsaw/setting/table", "green")
table_colour = _colour.map(lambda name: COLOURS.get(name, COLOURS["green"])[1])
# A small child wants the ghost, and whoever shares the device may not.
_ghosts = (
    store.setting("jigsaw/setting/ghost", False),
    store.setting("jigsaw/setting/small-ghost", True),
)


class BoxPicture:
    """A gift's picture is kept from the player, who may choose to peek."""

    def __init__(self, play: JigsawPlay) -> None:
        self._peeked_in = Writable("")
        self._game, self._puzzle = play.game_id, play.session.setup
        self._small = play.session.setup.map(lambda puzzle: puzzle.count <= FEW_PIECES)
        self._secret: Observable[bool] = Derived(
            lambda message, ended, peeked, game: (
                message is not None and not ended and peeked != game
            ),
            *(play.gift_message, play.session.outcome, self._peeked_in, self._game),
        )
        self.ghost: Observable[bool] = Derived(
            lambda secret, small, *ghosts: ghosts[small] and not secret,
            *(self._secret, self._small, *_ghosts),
        )
        self.ghost_action = Action(
            # Translators: Shows a faint copy of the picture under the pieces.
            gettext("Ghost"),
            ["H"],
            self._toggle_ghost,
            "ghost",
            pressed=self.ghost,
        )

    def view(self, page: Page, picture: Observable[Picture]) -> Child:
        peek = Action(gettext("Peek at the picture"), ["E"], self._peek)
        wrapped = partial(
            button, peek, "round wrapped", [icon("gift"), el("small", gettext("Peek"))]
        )

        def is_wrapped(secret: bool, shown: Picture, puzzle: Puzzle) -> bool:
            """A gift that has been left is still the picture until the next one has loaded."""
            return secret or (shown.name != puzzle.picture and shown.name.startswith(names.GIFT))

        hidden = Derived(is_wrapped, self._secret, picture, self._puzzle)
        return hidden.map(lambda hide: wrapped() if hide else preview(page, picture))

    def _peek(self) -> None:
        self._peeked_in.put(self._game.get())

    def _toggle_ghost(self) -> None:
        _ghosts[self._small.get()].put(not self.ghost.get())
        self._peek()


def colour_chooser() -> Component:
    def swatch(name: str, label: str, colour: str) -> Component:
        action = Action(
            label, [], partial(_colour.put, name), "check", pressed=table_colour.map(colour.__eq__)
        )
        return button(action, "round swatch", style={"--swatch": colour})

    swatches = [swatch(name, *rest) for name, rest in COLOURS.items()]
    return el("div.swatches", swatches, role="group", aria_label=gettext("Table colour"))


def next_colour() -> None:
    order = [*COLOURS, *COLOURS]
    _colour.set(lambda name: order[order.index(name) + 1] if name in order else order[1])
