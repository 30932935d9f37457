"""The page of Slide."""

from functools import partial

from core.i18n import gettext
from core.observable import Observable, Writable, constant
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.thinking import Latest
from core.web.dom import notices
from core.web.dom.components import when
from core.web.dom.files import ONLY_AN_ADDRESS, FileError
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import copy
from core.web.dom.widgets import button, gauge
from core.web.game.clock import ticking
from core.web.game.parts import ByInput, Common, Parts, Section
from core.web.game.screen import open_game
from core.web.game.standing import best_time_line
from core.web.pictures.chooser import PictureChooser
from core.web.pictures.gallery import gallery
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.pictures.preview import preview
from games.slide import words
from games.slide.daily import daily
from games.slide.notation import write_position
from games.slide.play import SlidePlay
from games.slide.position import SIDES, Size
from games.slide.rules import Puzzle
from games.slide.ui.board import SlideBoard
from games.slide.ui.dialogs import ask_for_position, size_chooser
from games.slide.ui.settings import Settings

INSTRUCTIONS = (
    ByInput(
        mouse=gettext(
            "Put the tiles in order, with the gap last. Click a tile in the gap’s row or column, "
            "and it slides over with all those between. The arrow keys work too."
        ),
        touch=gettext(
            "Put the tiles in order, with the gap last. Tap a tile in the gap’s row or column, "
            "and it slides over with all those between. Swipes work too."
        ),
    ),
    gettext(
        "Finish the top row first, and then the next. The clock starts at your first move, and "
        "each tile that slides counts as a move. The replay shows where moves were wasted."
    ),
)
pictures = PictureLoader()


async def open_screen(page: Page) -> None:
    async def daily_record(day: str) -> Record:
        return SlidePlay.new_record(daily(day))

    async def prepare(puzzle: Puzzle) -> None:
        await (pictures.load(puzzle.picture) if puzzle.picture else gallery())

    await open_game(page, SlidePlay, build, daily=daily_record, prepare=prepare)


def build(page: Page, play: SlidePlay) -> Parts:
    session, settings, picture = play.session, Settings(), _picture_of(page, play)
    tiles = SlideBoard(page.scope, play, picture, settings)
    moves = session.state.map(lambda state: state.moves)
    gauges = [
        gauge(gettext("Time"), ticking(play, page.scope).map(short_time), name="time"),
        gauge(gettext("Moves"), moves, name="moves"),
    ]

    async def copy_position() -> None:
        await copy(page.scope, write_position(play.position.get()))

    seen = play.covered.map(lambda covered: not covered)
    copying = Action(gettext("Copy the position"), ["J"], copy_position, "copy", seen)
    options = [
        Section(gettext("Colours and numbers"), content=settings.looks(), pinned=True),
        Section(gettext("Controls"), content=settings.controls(), pinned=True),
    ]
    parts = Parts(
        tiles.board,
        gauges,
        INSTRUCTIONS,
        sections=[*options, Section(gettext("Position"), [copying])],
        keys=[*tiles.keys(), *settings.keys()],
        cursor=tiles.cursor,
        picture=tiles.picture.map(lambda shown: preview(page, constant(shown)) if shown else None),
        reviews=True,
        result_line=lambda: words.figures(session.record.get().elapsed, moves.get()),
        result_details=partial(best_time_line, play),
    )
    if play.occasion is not Occasion.OWN:
        return parts

    def paste(text: str) -> None:
        play.paste(text)
        notices.refusal.hide()

    async def open_text(text: str) -> None:
        if text.startswith(("http://", "https://")):
            raise FileError(ONLY_AN_ADDRESS)
        paste(text)

    chooser = PictureChooser(
        page, pictures, lambda chosen: play.change(picture=chosen.name), play.picture, open_text
    )
    ask = partial(ask_for_position, page, paste)
    pasting = Action(gettext("Paste a position"), ["T"], ask, "clipboard-paste")
    squares = [
        Action(gettext("Size"), [str(side % 10)], partial(play.change, Size(side, side)))
        for side in SIDES
    ]
    choose = Action(gettext("Board"), ["O"], partial(_choose_board, play, chooser), "images")
    return parts._replace(
        bar=[Common.UNDO, Common.HINT, Common.PAUSE, Common.NEW, choose],
        sections=[*options, Section(gettext("Position"), [copying, pasting])],
        keys=[*parts.keys, *squares],
        opener=chooser.opener,
    )


def _choose_board(play: SlidePlay, chooser: PictureChooser) -> None:
    def use_numbers() -> None:
        chooser.opener.thinking.cancel()
        play.change(picture="")
        chooser.close()

    numbers = Action(gettext("Numbers, with no picture"), [], use_numbers, "layout-grid")
    back_to_numbers = when(play.picture, lambda: button(numbers))
    chooser.show(gettext("Size and picture"), size_chooser(play), back_to_numbers)


def _picture_of(page: Page, play: SlidePlay) -> Observable[Picture | None]:
    """None for numbers, which also stand in while another game's picture loads."""
    picture: Writable[Picture | None] = Writable(None)
    loading = Latest(play.device.spawn)

    async def show(name: str) -> None:
        picture.put(None)
        if name:
            picture.put(await pictures.load(name))

    page.scope.watch(play.picture, lambda name: loading.start(show(name)))
    return picture
