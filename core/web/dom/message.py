"""The line under the board: that the page is thinking, or else what it has to say."""

from core.i18n import gettext
from core.observable import Derived, Observable
from core.play.play import Message
from core.play.thinking import Thinking
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button


def thinking_display(thinking: Thinking) -> Observable[Child]:
    def build() -> Component:
        # A screen reader is spared the running count.
        count = el("span.count", thinking.progress, aria_hidden=True)
        cancel = button(Action(gettext("Cancel"), ["Escape"], thinking.cancel))
        return el(
            "div.advice.thinking", el("div.spinner"), el("span", thinking.text, count), cancel
        )

    return when(thinking.text, build)


def message_line(thinking: list[Thinking], *messages: Observable[Message | None]) -> Component:
    """Shows the first of these that has something to say."""
    sources = [*(each.text for each in thinking), *messages]
    displays = {at: thinking_display(each) for at, each in enumerate(thinking)}

    def first(*values: str | Message | None) -> Message | int | None:
        found = next(((at, value) for at, value in enumerate(values) if value), None)
        return found and (found[1] if isinstance(found[1], Message) else found[0])

    def show(what: Message | int | None) -> Child:
        if not isinstance(what, Message):
            return None if what is None else displays[what]
        if what.offer:
            offer = button(Action(what.offer.label, [what.offer.key], what.offer.run))
            return el("div.advice", el("span.soft" if what.quiet else "span", what.text), offer)
        return el("span.soft", what.text) if what.quiet else what.text

    return el("div.message", Derived(first, *sources).map(show), role="status")
