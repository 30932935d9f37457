"""The invitation to choose a picture: the first screen, and the New picture dialog."""

from collections.abc import Callable

from core.i18n import gettext
from core.web.dom.components import Component, el
from core.web.dom.files import FileOpener
from core.web.dom.message import thinking_display
from core.web.dom.widgets import button, icon
from games.tiles.ui.chooser import gallery_buttons


def invitation(opener: FileOpener, choose: Callable[[str], object]) -> Component:
    return el(
        "div.invitation",
        el(
            "div.drop-zone",
            icon("image-plus"),
            el("h2", gettext("Make a puzzle of your photo")),
            el("p.soft", gettext("Drop it anywhere on this page, or paste it.")),
            button(opener.action, "primary", autofocus=True),
            el("div.progress", thinking_display(opener.thinking), role="status"),
            el("p.privacy", icon("lock"), gettext("Your photo never leaves this device.")),
        ),
        el("div.ours", el("h3", gettext("Or take one of ours")), gallery_buttons(choose)),
    )
