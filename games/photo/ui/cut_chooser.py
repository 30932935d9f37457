"""The controls for the number of columns and rows."""

from functools import partial

from core.i18n import gettext
from core.observable import Observable
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js
from games.photo.cuts import stepped
from games.photo.play import PhotoPlay
from games.tiles.rules import SIDES
from games.tiles.ui.cutting import cut


def cut_chooser(play: PhotoPlay, picture: Observable[Picture]) -> Component:
    size = play.session.setup.map(lambda puzzle: (puzzle.columns, puzzle.rows))

    def recut(columns: int, rows: int) -> None:
        if (columns, rows) != size.get():
            play.session.open_game(play.new_record(cut(picture.get(), columns, rows)))

    def menu(label: str, axis: int) -> Component:
        def changed(event: Js) -> None:
            wanted = list(size.get())
            wanted[axis] = int(event.target.value)
            event.target.value = size.get()[axis]  # In case the new cut is refused.
            recut(*wanted)

        options = [el("option", side) for side in SIDES]
        value = size.map(lambda sides: sides[axis])
        return el("select", options, value=value, aria_label=label, on_change=changed)

    def step(by: int) -> None:
        recut(*stepped(*size.get(), by))

    return el(
        "div.row.cut",
        button(Action(gettext("Fewer tiles"), ["-"], partial(step, -1), "minus"), "round"),
        [menu(gettext("Columns"), 0), el("span", "×", aria_hidden=True), menu(gettext("Rows"), 1)],
        button(Action(gettext("More tiles"), ["+", "="], partial(step, 1), "plus"), "round"),
    )
