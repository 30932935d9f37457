"""The gauges that both picture puzzles have."""

from core.i18n import gettext
from core.observable import Observable
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, gauge, icon
from games.tiles.play import TilePlay
from games.tiles.ui.picture import GALLERY, Picture


def moves_gauge(play: TilePlay) -> Component:
    return gauge(gettext("Moves"), play.session.record.map(lambda record: record.cursor))


def preview(page: Page, picture: Observable[Picture]) -> Component:
    url, label = picture.map(lambda picture: picture.url), gettext("The whole picture")

    def enlarge() -> None:
        entry = GALLERY.get(picture.get().name)
        credit = el("p.soft", gettext("Photo: {credit}", credit=entry.credit)) if entry else None
        title = entry.title if entry else gettext("Your photo")
        page.dialog(title, el("img", src=url, alt=label), credit, kind="enlarged")

    face = [el("img", src=url, alt="", draggable="false", data_preview=True), icon("maximize-2")]
    return button(Action(gettext("Enlarge the picture"), ["E"], enlarge), "round preview", face)
