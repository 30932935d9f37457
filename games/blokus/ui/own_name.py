"""The name that this device's player goes by in games by link."""

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Component, el
from core.web.storage.local import store
from games.blokus.seats import LONGEST_NAME

own_name = store.setting("blokus/setting/name", "")


def name_field(name: Writable[str]) -> Component:
    field = el(
        "input",
        type="text",
        value=name.get(),
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        placeholder=gettext("Optional"),
        on_input=lambda event: name.put(str(event.target.value)),
    )
    return el("label.seat", el("b", gettext("Your name")), field)
