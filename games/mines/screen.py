"""The page of Emoji Minesweeper."""

from contextlib import suppress
from functools import partial

from core.i18n import gettext
from core.observable import Derived, Observable, Writable, constant
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.thinking import Latest
from core.routes import Route
from core.saved.store import StorageError
from core.web.dom import notices, sound
from core.web.dom.components import when
from core.web.dom.files import FileOpener, download
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.clock import ticking
from core.web.game.menu import open_help
from core.web.game.parts import ByInput, Common, Parts, Section
from core.web.game.screen import open_game
from core.web.game.standing import places_taken
from core.web.runtime.browser import by_touch
from core.web.runtime.scope import Scope
from core.web.storage.database import archive
from core.web.storage.games import saved_games
from games.mines import rules, view
from games.mines.play import MinesPlay, Variant
from games.mines.setup import Setup
from games.mines.ui import files, panel, result
from games.mines.ui.board import Minefield
from games.mines.ui.cats import tumbling_cats
from games.mines.ui.settings import Settings, upright
from games.mines.view import Extras

VARIANTS = (Variant.DEBUG, panel.LESSONS, panel.DRILLS)
IDLE_SECONDS = 0.7
INSTRUCTIONS = (
    gettext(
        "Open every square that is not a mine. A number tells how many mines it touches. The first "
        "square that you open is safe; on a given board, start on the tick."
    ),
    ByInput(
        mouse=gettext(
            "To flag a mine: right-click, Ctrl-click, or turn on flag mode. When a number has all "
            "its flags, click it to open the rest of its neighbours. That is a chord, and the "
            "middle button or both buttons do it too."
        ),
        touch=gettext(
            "To flag a mine, touch and hold its square, or turn on flag mode. When a number has "
            "all its flags, tap it to open the rest of its neighbours. That is a chord."
        ),
    ),
    gettext(
        "A no-guess board can be cleared by logic alone. A game sets no record after a hint, the "
        "probabilities or an undo, or on a board that you have seen."
    ),
    gettext(
        "Press Hint again to go on. Lessons teach the patterns, and Drills bring back the guesses "
        "that you could have avoided. Open an .avf, .rmv or .evf replay to review it."
    ),
)


async def open_screen(page: Page) -> None:
    if page.route.variant in (panel.LESSONS, panel.DRILLS):
        from games.mines.ui import training

        is_lesson = page.route.variant == panel.LESSONS
        training.open_lesson(page) if is_lesson else await training.open_drills(page)
        return
    variant = Variant(page.route.variant) if page.route.variant else None

    async def first() -> Record:
        return MinesPlay.first_record(variant)

    await open_game(page, MinesPlay, build, first=first, variant=variant)


def build(page: Page, play: MinesPlay) -> Parts:
    session, scope, settings = play.session, page.scope, Settings()
    cats, records_held = Writable(False), places_taken(play).map(result.records_held)
    is_record = records_held.map(bool)
    board = _minefield(scope, play, settings, is_record)
    is_upright = upright(scope)
    play.is_upright = lambda: by_touch() and is_upright.get()
    play.after_move.append(partial(_announce_move, play))
    _collect_drills_between_games(play)
    scope.watch(session.setup, _wake_worker_if_needed)

    def ask_for_size() -> None:
        from games.mines.ui import dialogs

        begin = partial(play.begin_custom, opening=settings.opening.get())
        dialogs.ask_for_size(page, settings.custom, begin)

    def show_stats() -> None:
        from games.mines.ui import dialogs

        dialogs.show_stats(page, play.deals_no_guess.get())

    opener = files.opener(page, play)
    export = Action(gettext("Export"), ["E"], lambda: download(*play.export_board()), "download")
    new, flag_mode, others = panel.emoji_buttons(
        play,
        settings,
        play.new_game if play.deals else partial(page.go, Route(play.game)),
        Derived(panel.smiley, settings.theme, session.outcome, is_record, board.pressed),
        custom=ask_for_size,
        stats=show_stats,
        help_=partial(open_help, page, INSTRUCTIONS),
    )
    training = [panel.lessons_button(page), panel.drills_button(page)]
    return Parts(
        board.board,
        panel.gauges(play, ticking(play, scope), is_record),
        INSTRUCTIONS,
        bar=[new, flag_mode, Common.UNDO, Common.HINT],
        sections=[
            Section(gettext("Minesweeper"), others, pinned=True),
            Section(gettext("Get better"), training, pinned=True),
            *panel.sections(play, settings, [_open_action(opener), export]),
        ],
        keys=[*board.keys(), *panel.keys(play, settings, cats)],
        cursor=board.cursor,
        floating=when(cats, tumbling_cats),
        title=panel.title(play, settings.theme, is_record),
        opener=opener,
        status=panel.debug_status(play.editor),
        reviews=True,
        in_replay=partial(_replay_parts, page, play, opener),
        result_line=partial(result.line, play),
        result_note=partial(result.note, play),
        result_details=partial(result.details, play, records_held),
        result_actions=partial(result.actions, page, play),
    )


def _minefield(
    scope: Scope, play: MinesPlay, settings: Settings, is_record: Observable[bool]
) -> Minefield:
    x_ray = play.editor.x_ray if play.editor else constant(None)
    field = Minefield(
        scope,
        settings,
        play.session.state,
        Derived(partial(Extras, ()), play.hint_shown, play.probabilities.risks, x_ray, is_record),
        play.flag_mode,
        lambda move: play.attempt(move, opening=settings.opening.get()),
        lambda: play.takes_clicks,
    )

    def follow(record: Record) -> None:
        if record.cursor:
            field.look_at(rules.read_move(record.moves[record.cursor - 1]).cell)

    scope.subscribe(play.game_id, field.show_new_board)
    if play.occasion is Occasion.REPLAY:
        scope.subscribe(play.session.record, follow)
    return field


def _announce_move(play: MinesPlay) -> None:
    session, record = play.session, play.session.record.get()
    if not session.outcome.get():
        move, before = rules.read_move(record.played[-1]), session.state_at(record.cursor - 1)
        sound.play("mark" if move.action == "flag" else "tick")
        notices.announce(view.describe_move(before, session.state.get(), move.cell))


def _collect_drills_between_games(play: MinesPlay) -> None:
    """Never while the clock runs, when a pause would cost the player time."""

    async def collect_soon() -> None:
        await play.device.sleep(IDLE_SECONDS)
        from games.mines.training.collecting import collect

        in_hand = play.session.record.get().key
        with suppress(StorageError):
            await collect(saved_games(play.game), archive, play.device.run, in_hand)

    def follow(game: object) -> None:
        collecting.start(collect_soon()) if game else collecting.cancel()

    collecting = Latest(play.device.spawn)
    idle = Derived(lambda busy, game: not busy and game, play.session.under_way, play.game_id)
    idle.subscribe(follow)


def _replay_parts(page: Page, play: MinesPlay, opener: FileOpener, parts: Parts) -> Parts:
    record = play.session.record.get().at_end()
    end = play.session.state_at(record.cursor)
    details = [result.details_action(page, record, end)] if end.layout else []
    commands = [files.play_this_board(page, play), *details, _open_action(opener)]
    section = Section(gettext("This game"), commands, pinned=True)
    return parts._replace(sections=[section, *parts.sections], opener=opener)


def _open_action(opener: FileOpener) -> Action:
    return opener.action._replace(keys=["Shift+I"])  # O is the probabilities.


def _wake_worker_if_needed(setup: Setup) -> None:
    """A custom no-guess board may take long enough to need it at the first click."""
    if setup.no_guess and not (setup.layout or setup.size.level):
        from core.web.runtime import worker

        worker.warm_up()
