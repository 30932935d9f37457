"""Brings the home screen, which is plain HTML, up to date with what the player has done."""

from core.i18n import gettext, pgettext
from core.observable import Writable
from core.play.thinking import Latest
from core.routes import CALENDAR, GAMES, HOME, Route
from core.saved.daily import daily_line, streak, streak_text
from core.saved.statistics import Daily
from core.saved.summary import Summary
from core.web.dom import notices
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.settings import language_button, settings_action
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import document, today, window
from core.web.runtime.site import game_titles
from core.web.storage.games import saved_games
from core.web.storage.local import ask_to_persist, store
from core.words import day_name


def open_home(page: Page) -> None:
    scope, titles = page.scope, game_titles()
    daily_tools: Writable[Child] = Writable(None)
    latest: Writable[list[Summary]] = Writable([])
    listed: Writable[Child] = Writable(None)
    your_turn: Writable[Child] = Writable(None)
    cancel_midnight = scope.own(lambda: None)
    loading, listing = Latest(scope.spawn), Latest(scope.spawn)

    def refresh(_: object = None) -> None:
        nonlocal cancel_midnight
        for game in titles:
            _show_card(game)
        document.getElementById("today").textContent = day_name(today())
        loading.start(load())
        cancel_midnight()
        cancel_midnight = scope.after(_seconds_to_midnight(), refresh)

    async def load() -> None:
        """What the archive knows comes a moment later."""
        dailies = {game: (await saved_games(game).settle()).dailies for game in titles}
        day = today()
        latest.put([each for game in titles for each in saved_games(game).latest_under_way()])
        begun = {each.game for each in latest.get() if each.daily_day == day}
        for game in titles:
            _show_daily(game, dailies[game].get(day), is_begun=game in begun)
        days = el("span.streak", icon("flame"), streak_text(streak(dailies, day)))
        copier = Action(gettext("Copy results"), ["C"], copy_results, "copy")
        is_any_done = any(day in each for each in dailies.values())
        daily_tools.put([days, button(copier) if is_any_done else None, button(calendar)])
        if latest.get():
            ask_to_persist()

    async def show_latest(summaries: list[Summary]) -> None:
        from core.web.home.under_way import under_way

        yours = [each for each in summaries if each.waits_for_you]
        others = [each for each in summaries if not each.waits_for_you]
        your_turn.put(await under_way(page, yours, gettext("Your turn")) if yours else None)
        listed.put(
            await under_way(page, others, pgettext("list of games", "Under way"))
            if others
            else None
        )

    async def copy_results() -> None:
        from core.web.game.sharing import copy_dailies

        await copy_dailies(scope, today(), titles)

    def show_backup() -> None:
        from core.web.home.backup import backup_dialog

        backup_dialog(page, on_import=refresh)

    calendar = Action(
        gettext("Past days"), ["D"], lambda: page.go(Route(HOME, variant=CALENDAR)), "calendar-days"
    )
    games = Action(
        gettext("My games"), ["G"], lambda: page.go(Route(HOME, variant=GAMES)), "history"
    )
    backup = Action(gettext("Backup"), ["B"], show_backup, "database-backup")
    tools = [
        button(games, "quiet"),
        button(backup, "quiet"),
        button(settings_action(scope), "round quiet"),
    ]
    el("div.row", tools).mount(document.getElementById("home-tools"), scope)
    el("div.row", daily_tools).mount(document.getElementById("daily-tools"), scope)
    language_button(scope, "quiet").mount(document.getElementById("home-language"), scope)
    el("div", your_turn).mount(document.getElementById("your-turn"), scope)
    el("div", listed).mount(document.getElementById("under-way"), scope)
    scope.subscribe(latest, lambda summaries: listing.start(show_latest(summaries)))
    scope.listen(window, "storage", refresh)
    scope.listen(document, "visibilitychange", refresh)
    refresh()
    _explain_installed(backup._replace(keys=[]))
    document.documentElement.dataset.ready = HOME


def _explain_installed(backup: Action) -> None:
    """Safari starts an installed site with empty storage, which looks as if all were lost."""
    if getattr(window.navigator, "standalone", False):
        explained = store.setting("setting/installed", False)
        if not explained.get():
            from core.web.home.backup import INSTALLED

            notices.news.show(INSTALLED, backup, stays=True)
            explained.put(True)


def _show_card(game: str) -> None:
    goes_on = saved_games(game).local.own_slot().is_under_way()
    card = document.querySelector(f"#home a[data-game={game}]")
    card.querySelector(".go").textContent = gettext("Continue") if goes_on else gettext("Play")
    card.classList.toggle("under-way", goes_on)  # not prose


def _show_daily(game: str, done: Daily | None, *, is_begun: bool) -> None:
    link = document.querySelector(f"#home a[href='#/daily/{game}']")
    link.classList.toggle("done", bool(done))  # not prose
    state = gettext("Under way") if is_begun else gettext("Not done yet")
    link.querySelector("small").textContent = daily_line(done) if done else state


def _seconds_to_midnight() -> float:
    now = window.Date.new()
    midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
    return float(midnight.getTime() - now.getTime()) / 1000 + 0.1
