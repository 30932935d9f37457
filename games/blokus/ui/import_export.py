"""Saving and opening .blksgf files. The worker reads and writes them."""

from core.i18n import gettext
from core.play.occasion import Occasion
from core.routes import Route
from core.web.dom import files, notices
from core.web.dom.page import Page
from core.web.runtime.browser import Js, today
from core.words import short_name
from games.blokus.play import BlokusPlay

MOST_READ = 2 * 1024 * 1024  # enough for the reader to see that a file is over its limit


async def save(play: BlokusPlay) -> None:
    record = play.session.record.get()
    text = await play.device.run("games.blokus.jobs:write_file", record.setup, list(record.played))
    files.download(f"blokparty-{today()}.blksgf", text)


async def open_file(page: Page, play: BlokusPlay, file: Js) -> None:
    """Always as the player's own game."""
    record, holds_more = await play.read_file(await files.read_bytes(file, MOST_READ))
    if play.occasion is not Occasion.OWN or play.variant:
        files.handed_over[:] = [file]
        page.go(Route(play.game))
        return
    play.session.open_game(record)
    name = short_name(file.name)
    if holds_more:
        notices.tell(
            gettext("Opened the main line of “{name}”. Its other lines are left out.", name=name)
        )
    elif not play.session.outcome.get():
        notices.tell(
            # Translators: "Players" is the button of that name.
            gettext("Opened “{name}”. Players can give a seat to the computer.", name=name)
        )
