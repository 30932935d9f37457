"""What stands round the board: the title, the counters, the emoji buttons and the sections."""

from collections.abc import Mapping
from functools import partial

from core.i18n import gettext, ngettext, pgettext
from core.observable import Derived, Observable, Writable, constant
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.play import Message
from core.play.record import Record
from core.routes import Route
from core.web.dom import theme
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action, Run
from core.web.dom.page import Page
from core.web.dom.widgets import checkbox, choice, emoji, gauge, toggle
from core.web.game.parts import Button, Section
from games.mines import results
from games.mines.editor import Editor
from games.mines.play import MinesPlay
from games.mines.setup import LEVELS, Setup
from games.mines.themes import FLAG, LEVEL_FACES, PARTY, Theme
from games.mines.ui.settings import LONG_PRESSES, SQUARE_SIZES, Settings
from games.mines.words import KINDS, LEVEL_TITLES

LESSONS, DRILLS = "lessons", "drills"  # pages
OPENING = gettext("First click opens an area")


def title(play: MinesPlay, chosen: Observable[Theme], is_record: Observable[bool]) -> Component:
    def letters(text: str) -> Child:
        return [el("span", letter, style={"--at": at}) for at, letter in enumerate(text)]

    won = play.session.outcome.map(lambda outcome: outcome == "won")
    name = Derived(lambda now, waves: letters(now.title) if waves else now.title, chosen, won)
    # Translators: The game's title. {name} is "Minesweeper" or one of its playful names.
    before, after = gettext("Emoji {name}", name="\n").split("\n")
    return el(
        "span.title",
        emoji(chosen.map(lambda now: now.mine)),
        el("span.affix", before),
        el("span.name", name),
        el("span.affix", after),
        classes={"waving": won, "record": is_record},
    )


def gauges(play: MinesPlay, elapsed: Observable[int], is_record: Observable[bool]) -> Child:
    def moves(record: Record) -> int:
        """A record does not say when its wasted clicks were made."""
        is_midway = play.occasion is Occasion.REPLAY and record.cursor < len(record.moves)
        return record.cursor if is_midway else results.clicks(record)

    left = Derived(
        lambda state, draft: draft.mines.bit_count() if draft else state.mines_left,
        play.session.state,
        play.editor.draft if play.editor else constant(None),
    )
    return [
        gauge(
            gettext("Mines left"),
            left,
            name="mines-left",
            needed=True,
            classes={"over": left.map(lambda count: count < 0)},
        ),
        gauge(gettext("Moves"), play.session.record.map(moves), name="moves"),
        gauge(gettext("Time"), elapsed.map(short_time), name="time", classes={"record": is_record}),
    ]


def emoji_buttons(
    play: MinesPlay,
    settings: Settings,
    new_game: Run,
    face: Observable[str],
    *,
    custom: Run,
    stats: Run,
    help_: Run,
) -> tuple[Button, Button, list[Button]]:
    """New game, flag mode, and the other eight."""

    def level(name: str | None, key: int, run: Run) -> Action:
        pressed = play.session.setup.map(lambda setup: setup.size.level == name)
        return Action(LEVEL_TITLES[name], [str(key)], run, None, constant(play.deals), pressed)

    mine = settings.theme.map(lambda now: now.mine)
    new_label = gettext("New game") if play.deals else gettext("Your game")
    actions: list[tuple[Action, str | Observable[str]]] = [
        (Action(new_label, ["N", "F2"], new_game), face),
        (toggle(gettext("Flag mode"), "F", play.flag_mode), FLAG),
        *(
            (level(name, key, partial(play.begin_level, name)), LEVEL_FACES[name])
            for key, name in enumerate(LEVELS, 1)
        ),
        (level(None, 4, custom), "📐"),
        (Action(gettext("Stats"), ["S"], stats, enabled=constant(not play.editor)), "📊"),
        (Action(pgettext("set of emoji", "Theme"), ["T"], settings.next_theme), mine),
        (Action(gettext("Help"), ["H", "?"], help_), "📖"),
        (theme.switch_action("D"), theme.is_dark.map(lambda dark: "🌞" if dark else "🌙")),
    ]
    new, flag_mode, *others = (
        Button(action, [emoji(picture), el("span", action.label)]) for action, picture in actions
    )
    return new, flag_mode, others


def sections(play: MinesPlay, settings: Settings, file_actions: list[Action]) -> list[Section]:
    odds = toggle(gettext("Mine probabilities"), "O", play.probabilities.shown, "percent")
    return [
        *([_debug_section(play.editor, play.session.can_undo)] if play.editor else []),
        *([_kind_of_board(play, settings.opening)] if play.deals and not play.editor else []),
        Section(gettext("Tools"), [odds, *file_actions]),
        *board_sections(settings),
    ]


def lessons_button(page: Page) -> Button:
    return _page_button(page, gettext("Lessons"), "Shift+L", LESSONS, "🎓")


def drills_button(page: Page) -> Button:
    return _page_button(page, gettext("Drills"), "J", DRILLS, "🎯")


def _page_button(page: Page, label: str, key: str, name: str, picture: str) -> Button:
    action = Action(label, [key], partial(page.go, Route("mines", variant=name)))
    return Button(action, [emoji(picture), el("span", label)])


def board_sections(settings: Settings) -> list[Section]:
    def section(label: str, options: Mapping[int, str], setting: Writable[int]) -> Section:
        return Section(label, content=choice(label, options, setting, setting.put))

    return [
        section(gettext("Square size"), SQUARE_SIZES, settings.square_size),
        section(gettext("Long press"), LONG_PRESSES, settings.long_press),
    ]


def keys(play: MinesPlay, settings: Settings, cats: Writable[bool]) -> list[Action]:
    """Keys whose control is not a button."""
    actions = [
        Action(gettext("Square size"), ["Z"], settings.next_square_size),
        # Translators: Shows cats on the board.
        toggle(gettext("Cats"), "C", cats),
    ]
    if play.deals and not play.editor:
        actions.append(Action(gettext("Classic or no guess"), ["L"], play.switch_kind))
        actions.append(toggle(OPENING, "A", settings.opening))
    return actions


def _kind_of_board(play: MinesPlay, opening: Writable[bool]) -> Section:
    def caption(setup: Setup) -> str:
        return ngettext(
            "{level} · {size} · {count} mine",
            "{level} · {size} · {count} mines",
            setup.size.mines,
            level=LEVEL_TITLES[setup.size.level],
            size=setup.size.grid,
        )

    def option(no_guess: bool) -> Component:
        note = gettext("Logic alone clears every board.")
        return el("p.soft.no-guess-note", note) if no_guess else checkbox(OPENING, opening)

    kind = play.deals_no_guess
    kinds = choice(gettext("Kind of board"), KINDS, kind, play.choose_kind)
    return Section(play.session.setup.map(caption), content=[kinds, kind.map(option)], pinned=True)


def debug_status(editor: Editor | None) -> Observable[Message | None]:
    text = gettext("Press squares to add or remove mines, then Choose mines again to play.")
    draft = editor.draft if editor else constant(None)
    return draft.map(lambda choosing: Message(text) if choosing else None)


def _debug_section(editor: Editor, has_moves: Observable[bool]) -> Section:
    about = gettext(
        "Every square shows its number, and mines are red. These games are not counted."
    )
    choosing = editor.draft.map(bool)
    untouched = has_moves.map(lambda moved: not moved)
    choose = Action(
        gettext("Choose mines"), ["W"], editor.start_or_finish, None, untouched, choosing
    )
    clear = Action(gettext("Clear mines"), ["Q"], editor.clear, None, choosing)
    return Section(gettext("Debug"), [choose, clear], el("p.soft", about), pinned=True)


def smiley(chosen: Theme, outcome: str | None, is_record: bool, pressed: object) -> str:
    if outcome:
        return PARTY if is_record else chosen.won if outcome == "won" else chosen.lost
    return "😮" if pressed else "🙂"
