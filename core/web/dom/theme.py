"""Light and dark: the system's choice until the player makes one."""

from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.runtime.browser import document, or_none, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store

_system_query = window.matchMedia("(prefers-color-scheme: dark)")
_system_is_dark = Writable(bool(_system_query.matches))
chosen = store.setting("setting/theme", "system", ("system", "light", "dark"))

is_dark: Observable[bool] = Derived(
    lambda name, system: system if name == "system" else name == "dark",
    chosen,
    _system_is_dark,
)


def follow(scope: Scope) -> None:
    def apply(dark: bool) -> None:
        document.documentElement.dataset.theme = "dark" if dark else "light"

    scope.listen(_system_query, "change", lambda event: _system_is_dark.put(bool(event.matches)))
    scope.watch(is_dark, apply)


def switch() -> None:
    chosen.put("light" if is_dark.get() else "dark")


def switch_action(key: str) -> Action:
    def symbol(dark: bool) -> Icon:
        return "sun" if dark else "moon"

    return Action(gettext("Dark mode"), [key], switch, is_dark.map(symbol), pressed=is_dark)


def colour(name: str) -> str:
    """The present value of a CSS variable such as "--accent", for painting on a canvas."""
    # The variable itself holds both themes' values; only a property that uses it is resolved.
    probe = document.createElement("i")
    probe.style.color = f"var({name})"
    (or_none(document.querySelector(".screen")) or document.body).append(probe)
    resolved = str(window.getComputedStyle(probe).color)
    probe.remove()
    return resolved
