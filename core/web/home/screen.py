"""Brings the home screen, which is plain HTML, up to date with what the player has done."""

from collections.abc import Mapping

from core.i18n import gettext
from core.observable import Writable
from core.routes import HOME
from core.saved.daily import Dailies, streak_text
from core.saved.slots import OWN, Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.settings import settings_action
from core.web.dom.share import copy
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import document, today, window
from core.web.storage.local import store
from core.words import day_name


def open_home(page: Page, titles: Mapping[str, str]) -> None:
    scope, dailies = page.scope, Dailies(store)
    daily_tools: Writable[Child] = Writable(None)
    cancel_midnight = scope.own(lambda: None)

    def refresh(_: object = None) -> None:
        nonlocal cancel_midnight
        day = today()
        results = dailies.results(day)
        for game in titles:
            slot = Slot(store, game, store.setting(f"{game}/setting/slot", OWN).get())
            card = document.querySelector(f"#home a[data-game={game}]")
            card.querySelector(".go").textContent = (
                gettext("Continue") if slot.is_under_way() else gettext("Play")
            )
            card.classList.toggle("under-way", slot.is_under_way())  # not prose
            link = document.querySelector(f"#home a[href='#/daily/{game}']")
            link.classList.toggle("done", game in results)  # not prose
            link.querySelector("small").textContent = results.get(game, gettext("Not done yet"))
        document.getElementById("today").textContent = day_name(day)
        streak = el("span.streak", icon("flame"), streak_text(dailies.streak(day)))
        copier = Action(
            gettext("Copy results"),
            ["C"],
            lambda: copy(scope, dailies.as_text(day, titles)),
            "copy",
        )
        daily_tools.put([streak, button(copier) if results else None])
        cancel_midnight()
        cancel_midnight = scope.after(_seconds_to_midnight(), refresh)

    def show_backup() -> None:
        from core.web.home.backup import backup_dialog

        backup_dialog(page, on_import=refresh)

    backup = Action(gettext("Backup"), ["B"], show_backup, "database-backup")
    tools = [button(backup, "quiet"), button(settings_action(scope), "round quiet")]
    el("div.row", tools).mount(document.getElementById("home-tools"), scope)
    el("div.row", daily_tools).mount(document.getElementById("daily-tools"), scope)
    scope.listen(window, "storage", refresh)
    scope.listen(document, "visibilitychange", refresh)
    refresh()
    document.documentElement.dataset.ready = HOME


def _seconds_to_midnight() -> float:
    now = window.Date.new()
    midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
    return float(midnight.getTime() - now.getTime()) / 1000 + 0.1
