"""The invitation to choose a picture: the first screen, and the New picture dialog."""

from collections.abc import Callable, Mapping

from core.observable import Observable
from core.pictures.gallery import GalleryPicture
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, icon
from games.tiles.ui.chooser import gallery_buttons


def privacy_note() -> Component:
    return el("p.privacy", icon("lock"), "Your photo never leaves this device.")


def invitation(
    gallery: Mapping[str, GalleryPicture],
    pick_file: Callable[[], None],
    choose: Callable[[str], object],
    progress: Observable[Child],
) -> Component:
    return el(
        "div.invitation",
        el(
            "div.drop-zone",
            icon("image-plus"),
            el("h2", "Make a puzzle of your photo"),
            el("p.soft", "Drop it anywhere on this page, or paste it."),
            button(Action("Choose a photo", ["O"], pick_file, "upload"), "primary", autofocus=True),
            el("p.progress", progress, role="status"),
            privacy_note(),
        ),
        el("h3", "Or take one of ours"),
        gallery_buttons(gallery, choose),
    )
