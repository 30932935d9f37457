"""Opening a board file, or a game that another program recorded."""

from functools import partial

from core.i18n import gettext
from core.play.occasion import Occasion
from core.play.record import Record, read_record
from core.routes import Route
from core.web.dom.files import FileOpener, handed_over, read_bytes
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.practice import PRACTICE, practise
from core.web.runtime import stdlib
from core.web.runtime.browser import Js
from core.web.runtime.device import run
from core.web.storage.games import autosave_at
from games.mines import rules
from games.mines.formats import replays
from games.mines.play import MinesPlay

LARGEST_ON_THE_PAGE = 150_000  # bytes of a replay


def opener(page: Page, play: MinesPlay) -> FileOpener:
    """It names no endings, since iOS greys out those that it does not know."""
    return FileOpener(page.scope, partial(_open, page, play))


def play_this_board(page: Page, play: MinesPlay) -> Action:
    """For a replay."""

    async def begin() -> None:
        end = play.session.state_at(len(play.session.record.get().moves))
        await practise(page, play, MinesPlay.new_record(rules.same_board(end)))

    return Action(gettext("Play this board"), ["R"], begin, "rotate-ccw")


async def _open(page: Page, play: MinesPlay, file: Js) -> None:
    data = await read_bytes(file, replays.LARGEST_FILE)
    if replays.is_replay(file.name, data):
        record = await _recorded_game(data)
        autosave_at(MinesPlay, PRACTICE).begin(record)
        page.go(Route(play.game, Occasion.REPLAY, argument=record.key))
    elif play.deals:
        await stdlib.fetch("chardet")
        play.import_board(data)
    else:
        handed_over[:] = [file]
        page.go(Route(play.game))


async def _recorded_game(data: bytes) -> Record:
    await stdlib.fetch("sweeping_view")
    job, is_small = "games.mines.jobs:recorded_game", len(data) <= LARGEST_ON_THE_PAGE
    return read_record(await run(job, data.hex(), seconds=60, page_first=is_small))
