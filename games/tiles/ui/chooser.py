"""The gallery as a grid of buttons."""

from collections.abc import Callable, Mapping
from functools import partial

from core.observable import Observable
from core.pictures.gallery import Exhibit
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from games.tiles.ui.picture import exhibit_url


def gallery_buttons(
    gallery: Mapping[str, Exhibit],
    choose: Callable[[str], object],
    chosen: Observable[str] | None = None,
) -> Component:
    def thumbnail(name: str, exhibit: Exhibit) -> Component:
        image = el(
            "img",
            loading="lazy",
            fetchpriority="low",
            src=exhibit_url(exhibit),
            alt="",
            draggable="false",
            style={"object-position": "{:%} {:%}".format(*exhibit.subject)},
        )
        pressed = chosen.map(name.__eq__) if chosen else None
        return button(
            Action(exhibit.title, [], partial(choose, name), pressed=pressed), "round", image
        )

    buttons = [thumbnail(name, exhibit) for name, exhibit in gallery.items()]
    return el("div.gallery", buttons, role="group", aria_label="Gallery")
