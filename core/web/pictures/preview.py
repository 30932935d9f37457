"""The small picture beside a puzzle, which enlarges."""

from typing import Any

from core.i18n import gettext
from core.observable import Observable
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.pictures.picture import Picture


def preview(page: Page, picture: Observable[Picture]) -> Component:
    def image(alt: str, **attributes: Any) -> Component:
        part = picture.map(lambda picture: picture.part_of_url)
        url = picture.map(lambda picture: picture.url)
        style = {"object-position": part}
        return el("img", src=url, alt=alt, classes={"square": part}, style=style, **attributes)

    def enlarge() -> None:
        entry = picture.get().entry
        credit = (
            # Translators: {credit} is the picture's author and licence.
            el("p.soft", gettext("Picture: {credit}", credit=entry.translated_credit))
            if entry
            else None
        )
        page.dialog(
            picture.get().title, image(gettext("The whole picture")), credit, kind="enlarged"
        )

    face = [image("", draggable="false", data_preview=True), icon("maximize-2")]
    return button(Action(gettext("Enlarge the picture"), ["E"], enlarge), "round preview", face)
