"""Starts the site: everything here lives as long as the tab."""

from collections.abc import Callable

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.web.board.gestures import gestures
from core.web.dom import files, keyboard, notices, settings, sound, theme
from core.web.dom.dialogs import back_button
from core.web.dom.keyboard import Action
from core.web.router import Router
from core.web.runtime.browser import Js, document, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store

NOT_SAVING = gettext(
    "Your game is not being saved, because this browser's storage is full or blocked. "
    "You can play on, but a reload would lose the game."
)


def main() -> None:
    scope = Scope()
    Scope.on_error = _report
    notices.mount(scope)
    theme.follow(scope)
    settings.follow(scope)
    back_button.follow(scope)
    files.catch_drops(scope)
    keyboard.follow(scope)
    gestures.follow(scope)
    scope.watch(
        store.set_aside_notice,
        lambda text: notices.damage.show(text, stays=True) if text else None,
    )
    scope.watch(store.saving, _report_saving)
    scope.listen(window, "storage", _follow_settings)
    Router(scope, on_first_page=_go_offline).open()


def _follow_settings(event: Js) -> None:
    if "setting/" in str(event.key):
        store.refresh_settings()


def _go_offline() -> None:
    """Only once the first screen is up, so that caching the site never delays it."""
    from core.web.runtime import offline

    offline.watch(_report_offline_ready, _offer_update)


def _report(error: Exception) -> None:
    if isinstance(error, InputError | OutOfTimeError):
        notices.refuse(str(error))
        sound.play("refuse")
    else:
        from core.web.dom.crash import show_crash  # It is slow to import, and rarely needed.

        show_crash(error)


def _report_saving(saving: bool) -> None:
    if saving:
        notices.warning.hide()
    else:
        notices.warning.show(NOT_SAVING, stays=True)


def _report_offline_ready() -> None:
    document.getElementById("offline").hidden = False


def _offer_update(take: Callable[[], None]) -> None:
    notices.update.show(
        gettext("A new version is ready."), Action(gettext("Reload"), [], take), stays=True
    )
