"""The two dialogs: a custom size, and the stats."""

from collections.abc import Awaitable, Callable

from core.errors import InputError, MalformedError
from core.i18n import gettext, pgettext
from core.observable import Derived, Writable
from core.play.thinking import Latest
from core.saved.statistics import Statistics, Tally
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, choice, emoji
from core.web.runtime.browser import Js
from core.web.runtime.device import device_of
from core.web.storage.games import saved_games, settle_soon
from core.words import percentage
from games.mines.labels import NO_FLAGS
from games.mines.notation import read_setup, write_setup
from games.mines.results import exact_time
from games.mines.setup import LARGEST_SIDE, LEVELS, SMALLEST_SIDE, Setup, Size
from games.mines.themes import LEVEL_FACES
from games.mines.words import KINDS, LEVEL_TITLES

LABELS = {"width": gettext("Width"), "height": gettext("Height"), "mines": gettext("Mines")}
NOT_WHOLE = {
    "width": gettext("The width must be a whole number."),
    "height": gettext("The height must be a whole number."),
    "mines": gettext("The mines must be a whole number."),
}
CLEAR_QUESTION = gettext(
    "This deletes Minesweeper’s counts and bests, classic and no-guess. It cannot be undone. "
    "Other games keep theirs."
)


def ask_for_size(
    page: Page, last: Writable[str], begin: Callable[[Size], Awaitable[object]]
) -> None:
    """`last` remembers the size, as a written setup."""
    problem: Writable[Child] = Writable(None)
    boxes = {
        name: el("input", value=value, inputmode="numeric", autofocus=name == "width")
        for name, value in read_setup(last.get()).size._asdict().items()
    }

    async def play() -> None:
        try:
            wanted = Size(*(_number(name, box.element.value) for name, box in boxes.items()))
            problem.put(el("p.soft", gettext("Looking for a board…"), role="status"))
            await begin(wanted.checked())
        except InputError as error:
            problem.put(el("p.problem", str(error), role="alert"))
        else:
            last.put(write_setup(Setup(wanted)))
            dialog.close()

    def submit(event: Js) -> None:
        event.preventDefault()
        trying.start(play())

    form = el(
        "form.custom",
        el("div", [el("label", LABELS[name], box) for name, box in boxes.items()]),
        el(
            "p.soft",
            gettext(
                "From {least}×{least} to {most}×{most}.", least=SMALLEST_SIDE, most=LARGEST_SIDE
            ),
        ),
        problem,
        el("button.button.primary", gettext("Play"), type="submit"),
        on_submit=submit,
        on_focusin=lambda event: getattr(event.target, "select", lambda: None)(),
    )
    dialog = page.dialog(gettext("Custom board"), form)
    trying = Latest(device_of(dialog.scope).spawn)


def show_stats(page: Page, no_guess: bool) -> None:
    kind, games = Writable(no_guess), saved_games(page.route.game)
    settle_soon(games.game)

    def cards(no_guess: bool, statistics: Statistics) -> Child:
        prefix = "no-guess/" if no_guess else "classic/"
        return [_level_card(name, statistics.of(prefix + name)) for name in LEVELS]

    async def clear() -> None:
        if await confirm(page.scope, gettext("Clear the stats?"), CLEAR_QUESTION, gettext("Clear")):
            await games.clear_statistics()

    note = el(
        "p.soft", gettext("A game counts from its first opened square; a win, only without help.")
    )
    page.dialog(
        gettext("Stats"),
        choice(gettext("Kind of board"), KINDS, kind, kind.put),
        el("div.levels", Derived(cards, kind, games.statistics)),
        el("div.row.spread", note, button(Action(gettext("Clear stats"), [], clear), "danger")),
        kind="wide",
    )


def _number(name: str, text: str) -> int:
    if not (text.strip().removeprefix("-").isdecimal() and len(text) < 20):
        raise MalformedError(NOT_WHOLE[name])
    return int(text)


def _level_card(level: str, stats: Tally) -> Component:
    time, no_flags, moves = map(stats.best, ("time", NO_FLAGS, "moves"))
    figures = {
        pgettext("number of games", "Played"): str(stats.played),
        pgettext("number of games", "Won"): str(stats.won),
        gettext("Win rate"): percentage(stats.win_rate) if stats.played else "–",
        gettext("Best time"): exact_time(time.score[0]) if time else "–",
        gettext("Without flags"): exact_time(no_flags.score[0]) if no_flags else "–",
        gettext("Fewest moves"): str(moves.score[0]) if moves else "–",
    }
    circles = [el("circle", cx=20, cy=20, r=17, pathLength=1) for _ in ("track", "share")]
    ring = el(
        "svg", circles, viewBox="0 0 40 40", aria_hidden=True, style={"--rate": stats.win_rate}
    )
    return el(
        "section.level",
        el("div.ring", ring, emoji(LEVEL_FACES[level])),
        el("h3", LEVEL_TITLES[level]),
        el("dl", [el("div", el("dt", name), el("dd", value)) for name, value in figures.items()]),
        aria_label=LEVEL_TITLES[level],
    )
