"""What stands round the board: the title, the counters, the emoji buttons and the side panel."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from core.observable import Derived, Observable, Writable, constant
from core.play.clock import short_time
from core.web.dom import theme
from core.web.dom.components import Child, Component, el
from core.web.dom.files import FileReceiver
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, card, checkbox, choice, emoji, gauge, toggle
from core.web.game.toolbar import show_help
from core.words import counted
from games.mines import results
from games.mines.setup import LEVELS, Setup
from games.mines.themes import FLAG, PARTY, Theme
from games.mines.ui.settings import SQUARE_SIZES

if TYPE_CHECKING:
    from games.mines.screen import MinesScreen

KINDS = {False: "Classic", True: "No guess"}
LEVEL_FACES = {"beginner": "🐣", "intermediate": "🦊", "expert": "🦁"}


def title(screen: "MinesScreen") -> Component:
    def letters(text: str) -> Child:
        return [el("span", letter, style={"--at": at}) for at, letter in enumerate(text)]

    chosen = screen.settings.theme
    won = screen.session.outcome.map(lambda outcome: outcome == "won")
    name = Derived(lambda now, waves: letters(now.title) if waves else now.title, chosen, won)
    return el(
        "span.title",
        emoji(chosen.map(lambda now: now.mine)),
        el("span.prefix", "Emoji "),
        el("span.name", name),
        classes={"waving": won, "record": screen.records_held},
    )


def gauges(screen: "MinesScreen") -> Child:
    left = screen.session.state.map(lambda state: state.mines_left)
    return [
        gauge("Mines left", left, classes={"over": left.map(lambda count: count < 0)}),
        gauge("Moves", screen.session.record.map(results.clicks)),
        gauge("Time", screen.elapsed.map(short_time), classes={"record": screen.records_held}),
    ]


def emoji_buttons(screen: "MinesScreen") -> Component:
    def level(label: str, key: int, run: Callable[[], object], name: str | None) -> Action:
        pressed = current.map(lambda now: now == name)
        return Action(label, [str(key)], run, enabled=constant(screen.deals), pressed=pressed)

    settings, session = screen.settings, screen.session
    current = session.setup.map(lambda setup: setup.size.level)
    face = Derived(
        _face, settings.theme, session.outcome, screen.records_held, screen.field.pressed
    )
    stats = Action("Stats", ["S"], screen.show_stats, enabled=constant(not screen.debug))
    help_ = Action("Help", ["H"], lambda: show_help(screen.page, screen.instructions))
    actions: list[tuple[Action, str | Observable[str]]] = [
        (Action("New game", ["N"], screen.new_game), face),
        *(
            (level(name.title(), key, partial(screen.begin, LEVELS[name]), name), LEVEL_FACES[name])
            for key, name in enumerate(LEVELS, 1)
        ),
        (level("Custom", 4, screen.ask_for_size, None), "📐"),
        (stats, "📊"),
        (Action("Theme", ["T"], settings.next_theme), settings.theme.map(lambda now: now.mine)),
        (help_, "📖"),
        (toggle("Flag mode", "F", settings.flag_mode), FLAG),
        (theme.switch_action("D"), theme.is_dark.map(lambda dark: "🌞" if dark else "🌙")),
    ]
    buttons = [button(action, "round", emoji(picture)) for action, picture in actions]
    return el("div.emoji-buttons", buttons, role="group", aria_label="Minesweeper")


def side_panel(screen: "MinesScreen") -> Child:
    settings = screen.settings
    odds = toggle("Mine probabilities", "O", screen.adviser.shows_risks, "percent")
    sizes = choice("Square size", SQUARE_SIZES, settings.square_size, settings.square_size.put)
    export = Action("Export", ["E"], screen.export, "download")
    files: list[Child] = [button(export)]
    if screen.deals:
        receiver = FileReceiver("An MBF board", screen.import_board, ".mbf")
        files[:0] = [receiver, button(Action("Import", ["Shift+I"], receiver.pick, "upload"))]
    return [
        screen.editor.card() if screen.editor else _kind_of_board(screen) if screen.deals else None,
        card("Square size", sizes),
        card("Tools", button(odds), el("div.actions", files)),
    ]


def keys(screen: "MinesScreen", cats: Writable[bool]) -> list[Action]:
    """Keys whose control is not a button."""
    settings = screen.settings
    actions = [Action("Square size", ["Z"], settings.next_square_size), toggle("Cats", "C", cats)]
    if screen.deals and not screen.debug:

        def switch() -> None:
            screen.begin(no_guess=not screen.session.setup.get().no_guess)

        actions += [
            Action("Classic or no guess", ["L"], switch),
            toggle("First click opens an area", "A", settings.opening),
        ]
    return actions


def figures(screen: "MinesScreen", three_bv: int) -> Child:
    """The result card's part after a win."""
    found = results.figures(screen.session.record.get(), three_bv)
    badges = screen.records_held.map(lambda held: [el("span.badge", name) for name in held])
    pairs = [el("div", el("dt", name), el("dd", value)) for name, value in found.items()]
    return [el("div.row.badges", badges), el("dl.figures", pairs)]


def _kind_of_board(screen: "MinesScreen") -> Component:
    def choose(wanted: bool) -> None:
        if wanted != no_guess.get():
            screen.begin(no_guess=wanted)

    def caption(setup: Setup) -> str:
        (width, height, mines), level = setup.size, setup.size.level or "custom"
        return f"{level.title()} · {width}×{height} · {counted(mines, 'mine')}"

    no_guess = screen.session.setup.map(lambda setup: setup.no_guess)
    option = no_guess.map(
        lambda by_logic: (
            el("p.soft.promise", "Logic alone clears every board.")
            if by_logic
            else checkbox("First click opens an area", screen.settings.opening)
        )
    )
    kinds = choice("Kind of board", KINDS, no_guess, choose)
    return el("section.card", el("h2", screen.session.setup.map(caption)), kinds, option)


def _face(chosen: Theme, outcome: str | None, records: list[str], pressed: object) -> str:
    if outcome:
        return PARTY if records else chosen.won if outcome == "won" else chosen.lost
    return "😮" if pressed else "🙂"
