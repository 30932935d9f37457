"""The gallery as a grid of buttons."""

from collections.abc import Callable
from functools import partial

from core.i18n import gettext
from core.observable import Observable
from core.pictures.gallery import GalleryPicture
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from games.tiles.ui.picture import GALLERY, gallery_url


def gallery_buttons(
    choose: Callable[[str], object], chosen: Observable[str] | None = None
) -> Component:
    def thumbnail(name: str, entry: GalleryPicture) -> Component:
        image = el(
            "img",
            loading="lazy",
            fetchpriority="low",
            src=gallery_url(entry),
            alt="",
            draggable="false",
            style={"object-position": "{:%} {:%}".format(*entry.subject)},
        )
        pressed = chosen.map(name.__eq__) if chosen else None
        return button(
            Action(entry.title, [], partial(choose, name), pressed=pressed), "round", image
        )

    buttons = [thumbnail(name, entry) for name, entry in GALLERY.items()]
    return el("div.gallery", buttons, role="group", aria_label=gettext("Gallery"))
