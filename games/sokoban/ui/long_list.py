"""A list that builds only its first rows until more are asked for."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button

ROWS_AT_A_TIME = 12
Entry = TypeVar("Entry")


def long_list(entries: Sequence[Entry], row: Callable[[Entry], Child]) -> Child:
    shown = Writable(ROWS_AT_A_TIME)

    def batch(first: int) -> Child:
        needed = shown.map(lambda count: count > first)
        return when(needed, lambda: [row(each) for each in entries[first : first + ROWS_AT_A_TIME]])

    more = Action(gettext("Show more"), [], lambda: shown.set(lambda count: count + ROWS_AT_A_TIME))
    return [
        el("ul.list", [batch(first) for first in range(0, len(entries), ROWS_AT_A_TIME)]),
        when(shown.map(lambda count: count < len(entries)), lambda: button(more)),
    ]
