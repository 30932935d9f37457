"""Actions: things a player can do, each with its keys. Buttons and help are made from them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from core.input import keys
from core.observable import Observable, Writable, constant
from core.web.dom.icons import Icon
from core.web.runtime.browser import BrowserError, Js, document, or_none, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store

Run = Callable[[], object]  # may be async
ALWAYS = constant(True)
TAKES_TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])"
TAKES_ARROWS = "input:not([type=checkbox]), select, .result-words"
USES_KEY = {
    "Enter": "button, a, summary, select",
    "Space": "button, summary, input, select",
    "Ctrl+Enter": "a",
    **dict.fromkeys(("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"), TAKES_ARROWS),
    **dict.fromkeys(("Home", "End", "PageUp", "PageDown"), TAKES_ARROWS),
}


class Action(NamedTuple):
    label: str
    keys: Sequence[str]  # "U", "Ctrl+Z", "?", "Space", "KeyW": see core/input/keys.py
    run: Run
    icon: Icon | Observable[Icon] | None = None
    enabled: Observable[bool] = ALWAYS
    pressed: Observable[bool] | None = None  # for a switch
    repeats: bool = False  # whether holding the key does it again


shortcuts_on = store.setting("setting/shortcuts", True)
"""Whether letters, digits and punctuation do anything without Ctrl (WCAG 2.1.4)."""

_bound: dict[object, tuple[Action, Scope]] = {}
_layout: dict[str, str] = {}  # what each place types
_was_used = Writable(False)


def bind(action: Action, scope: Scope) -> None:
    """Make the keys work while the scope lives. Of two enabled actions, the later one wins."""
    token = object()
    _bound[token] = action, scope

    def release() -> None:
        del _bound[token]

    scope.own(release)


def bound_actions() -> list[Action]:
    return [action for action, _ in _bound.values()]


def follow(scope: Scope) -> None:
    scope.listen(document, "keydown", _on_key)
    scope.listen(document, "change", _on_change)
    scope.spawn(_read_layout())


def cap(key: str) -> str:
    """What to press for one of an action's keys, on this keyboard and this screen."""
    return keys.cap(key, _layout, keys_in_use())


def was_used() -> bool:
    """Whether a key has done something in this tab, which shows that there is a keyboard."""
    return _was_used.get()


def works(key: str) -> bool:
    return shortcuts_on.get() or not keys.is_one_key_shortcut(key)


def focus_board() -> None:
    """Or the heading that stands in for a paused board."""
    if board := or_none(document.querySelector(".cover h2, .stage:not(:has(.cover)) [data-board]")):
        board.focus(preventScroll=True, focusVisible=False)


def keys_in_use() -> set[str]:
    return {key for action in bound_actions() for key in action.keys}


async def _read_layout() -> None:
    """Only Chromium tells. Elsewhere the layout is learnt key by key."""
    with suppress(AttributeError, BrowserError):
        _layout.update(await window.navigator.keyboard.getLayoutMap())


def _on_key(event: Js) -> None:
    if not getattr(event, "key", "") or event.isComposing:
        return
    ctrl = event.ctrlKey or event.metaKey
    press = keys.KeyPress(event.key, event.code, event.shiftKey, ctrl, event.altKey)
    if len(press.key) == 1 and not (press.shift or press.ctrl or press.alt):
        _layout[press.code] = press.key
    in_use = keys_in_use()
    name = next((name for name in keys.names(press) if name in in_use), None)
    if not name or not works(name) or _belongs_to_the_browser(event, name):
        return
    for action, scope in reversed(list(_bound.values())):
        if name in action.keys and action.enabled.get():
            event.preventDefault()
            _was_used.put(True)
            if action.repeats or not event.repeat:
                scope.call(action.run)
            return


def _on_change(event: Js) -> None:
    """A menu, a tick box or a slider has been used, so the next key is meant for the board."""
    if not event.target.matches(TAKES_TEXT):
        focus_board()


def _belongs_to_the_browser(event: Js, name: str) -> bool:
    if or_none(document.querySelector("dialog[open]")):
        return True
    focused = or_none(document.activeElement)
    selector = f"{TAKES_TEXT}, {USES_KEY[name]}" if name in USES_KEY else TAKES_TEXT
    return bool(event.defaultPrevented or (focused and focused.matches(selector)))
