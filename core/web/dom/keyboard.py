"""Actions: things a player can do, each with its keys. Buttons and help are made from them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.observable import Observable, constant
from core.web.dom.icons import Icon
from core.web.runtime.browser import Js, document, or_none
from core.web.runtime.scope import Scope

Run = Callable[[], object]  # may be async
ALWAYS = constant(True)
TAKES_TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])"
TAKES_ARROWS = "input:not([type=checkbox]), select"
USES_KEY = {
    "Enter": "button, a, summary, select",
    "Space": "button, summary, input, select",
    **dict.fromkeys(("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"), TAKES_ARROWS),
}


class Action(NamedTuple):
    label: str
    keys: Sequence[str]  # "U", "Ctrl+Z", "Shift+R", "?", "Space", "ArrowLeft"
    run: Run
    icon: Icon | Observable[Icon] | None = None
    enabled: Observable[bool] = ALWAYS
    pressed: Observable[bool] | None = None  # for a switch
    repeats: bool = False  # whether holding the key does it again


_bound: dict[object, tuple[Action, Scope]] = {}


def bind(action: Action, scope: Scope) -> None:
    """Make the keys work while the scope lives. Of two enabled actions, the later one wins."""
    token = object()
    _bound[token] = action, scope

    def release() -> None:
        del _bound[token]

    scope.own(release)


def bound_actions() -> list[Action]:
    return [action for action, _ in _bound.values()]


def on_key(event: Js) -> None:
    if event.altKey or event.isComposing or not getattr(event, "key", ""):
        return
    name = _key_name(event)
    if _belongs_to_the_browser(event, name):
        return
    # Caps Lock or a lingering Shift must not turn a plain key off.
    for wanted in dict.fromkeys([name, name.removeprefix("Shift+")]):
        for action, scope in reversed(list(_bound.values())):
            if wanted in action.keys and action.enabled.get():
                event.preventDefault()
                if action.repeats or not event.repeat:
                    scope.call(action.run)
                return


def _key_name(event: Js) -> str:
    key = "Space" if event.key == " " else event.key
    if len(key) == 1 and key.isalpha():
        # On a Cyrillic or Greek keyboard, the key's place stands for the letter.
        key = key.upper() if key.isascii() else event.code.removeprefix("Key")  # not prose
    is_symbol = len(key) == 1 and not key.isalpha()
    ctrl = "Ctrl+" if event.ctrlKey or event.metaKey else ""
    shift = "Shift+" if event.shiftKey and not is_symbol else ""
    return ctrl + shift + str(key)


def _belongs_to_the_browser(event: Js, name: str) -> bool:
    if or_none(document.querySelector("dialog[open]")):
        return True
    focused = or_none(document.activeElement)
    selector = f"{TAKES_TEXT}, {USES_KEY[name]}" if name in USES_KEY else TAKES_TEXT
    return bool(event.defaultPrevented or (focused and focused.matches(selector)))
