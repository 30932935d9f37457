"""Puts parts in their places round a board, for a game or for an editor."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from core.i18n import gettext
from core.observable import Observable, Writable
from core.play.play import Message
from core.play.thinking import Thinking
from core.web.board.gestures import ignore_second_tap
from core.web.dom import notices
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.message import message_line
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.game.menu import NO_KEYS, Menu, command_button, section_view, site_actions
from core.web.game.parts import Button, Common, Instructions, Parts, Section, as_button
from core.web.runtime.browser import window
from core.web.runtime.scope import Scope

ROOMY = "(orientation: landscape) and (min-width: 1000px) and (min-height: 600px)"  # not prose
"""A window with room beside the board. static/css has the same query."""


def roomy(scope: Scope) -> Observable[bool]:
    query = window.matchMedia(ROOMY)
    matches = Writable(bool(query.matches))
    scope.listen(query, "change", lambda event: matches.put(bool(event.matches)))
    return matches


def show_parts(
    page: Page,
    parts: Parts,
    thinking: Thinking,
    message: Observable[Message | None],
    *,
    common: Mapping[Common, Action] = MappingProxyType({}),
    places: Sequence[Action] = (),
    offer: Child = None,
    cover: Child = None,
    result: Child = None,
    on_result: Observable[frozenset[str]] = NO_KEYS,
) -> None:
    """`places` go before Help in the menu. `on_result` holds the keys of the result's buttons.

    `offer` finds its own place, in static/css/7-help.css.
    """
    board, has_room = parts.board, roomy(page.scope)
    bar, sections = _share_out(parts, common, [*places, *site_actions(page, parts.instructions)])
    zoom, zoom_in_view = board.zoom_actions(), board.needs_zoom
    if zoom:
        buttons = [Button(action, hidden=zoom_in_view) for action in zoom]
        sections.insert(-1, Section(gettext("View"), buttons))

    view, cramped = partial(section_view, on_result=on_result), has_room.map(lambda room: not room)
    menu = Menu(
        page,
        [when(cramped, partial(view, each)) if each.pinned else view(each) for each in sections],
    )
    pinned = [each for each in sections if each.pinned]
    waits = [thinking, *([parts.opener.thinking] if parts.opener else [])]
    for news in (message, *(each.text for each in waits)):  # An old refusal would cover it.
        page.scope.subscribe(news, lambda now: notices.refusal.hide() if now else None)
    side = el(
        "div.side",
        page.heading(parts.title, parts.subtitle),
        when(zoom_in_view, lambda: el("div.zoom", [button(each, "round quiet") for each in zoom])),
        parts.picture and el("div.picture", parts.picture),
        parts.gauges and el("dl.gauges", parts.gauges),
        el("div.message-slot", message_line(waits, message, parts.status)),
        offer,
        parts.dock and el("div.dock", parts.dock),
        result,
        when(has_room, lambda: el("div.beside", parts.beside, [*map(view, pinned)])),
    )
    tools = [command_button(each, "tool", on_result) for each in (*bar, menu.action)]
    page.show_frame(
        side,
        el("div.stage", board, cover),
        el(
            "div.toolbar",
            tools,
            role="group",
            aria_label=gettext("Toolbar"),
            mounted=ignore_second_tap,
        ),
        menu,
        parts.floating,
        parts.opener,
        shape=board.shape,
    )


def menu_button(page: Page, instructions: Instructions) -> Child:
    """For a page of a game that has no board yet."""
    section = Section(gettext("Parlour"), site_actions(page, instructions))
    menu = Menu(page, [section_view(section)])
    return [button(menu.action, "quiet"), menu]


def _share_out(
    parts: Parts, common: Mapping[Common, Action], site: Sequence[Action]
) -> tuple[list[Action | Button], list[Section]]:
    """The bar's buttons and the menu's sections, with each command in one place."""
    own = [each for each in parts.bar if not isinstance(each, Common)]
    own += [each for section in parts.sections for each in section.buttons]
    taken = {key for each in own for key in as_button(each).action.keys}
    left = {name: action for name, action in common.items() if action.keys[0] not in taken}
    bar = [left.pop(each, None) if isinstance(each, Common) else each for each in parts.bar]
    sections = [
        Section(gettext("Game"), list(left.values())),
        *parts.sections,
        Section(gettext("Parlour"), [action for action in site if taken.isdisjoint(action.keys)]),
    ]
    return [each for each in bar if each], sections
