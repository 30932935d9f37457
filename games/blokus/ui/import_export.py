"""Saving and opening .blksgf files. The worker reads and writes them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from core.errors import InputError
from core.play.record import Record
from core.routes import Route
from core.saved.slots import OWN
from core.web.dom import files, notices
from core.web.runtime import worker
from core.web.runtime.browser import Js, today

if TYPE_CHECKING:
    from games.blokus.screen import BlokusScreen

MOST_READ = 2 * 1024 * 1024  # enough for the reader to see that a file is over its limit


async def save(screen: "BlokusScreen") -> None:
    record = screen.session.record.get()
    text = await worker.run("games.blokus.jobs:write_file", record.setup, list(record.played))
    files.download(f"blokparty-{today()}.blksgf", text)


async def open_file(screen: "BlokusScreen", file: Js) -> None:
    """As the player's own game, with a person in every seat, so that nothing moves by itself."""
    screen.message.put("Opening the file…")
    try:
        data = await files.read_bytes(file.slice(0, MOST_READ))
        game = await worker.run("games.blokus.jobs:read_file", data)
    except InputError as error:
        raise InputError(f"“{file.name}” was not opened. {error}") from error
    finally:
        screen.message.put(screen.status.get())
    if screen.mode != OWN:
        files.handed_over[:] = [file]
        screen.page.go(Route(screen.game))
        return
    moves = tuple(game["moves"])
    record = Record(screen.game, game["setup"], moves=moves, times=(0,) * len(moves))
    screen.session.open_game(replace(record, cursor=len(moves), started=True, assisted=bool(moves)))
    notices.tell(f"Opened “{file.name}”. Press a score to give a seat to the computer.")
