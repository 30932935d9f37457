"""Looks through the player's games once they are over or left, and keeps their drills."""

from contextlib import suppress
from itertools import islice

from core.errors import InputError
from core.jobs import OutOfTimeError
from core.play.device import Run
from core.play.occasion import Occasion
from core.play.record import digest
from core.saved.archive import Archive
from core.saved.envelope import wrap
from core.saved.games import SavedGames
from core.saved.index import readable
from core.saved.summary import Summary
from games.mines.labels import GUESSES

DRILLS = "mines/drill/"
LATEST_GAMES = 50
MOST_DRILLS = 500  # beyond that, those of the oldest games go
REVIEW_SECONDS = 60


async def collect(games: SavedGames, archive: Archive, run: Run, in_hand: str = "") -> None:
    """Each game that is looked through gets its count of avoidable guesses, so it is done once.

    `in_hand` is the key of a game that may yet go on.
    """
    for summary in _latest(await games.lines()):
        is_open = not summary.result and summary.key == in_hand
        if GUESSES in summary.figures or is_open or not (saved := await games.load(summary.key)):
            continue
        record = saved.as_played
        with suppress(InputError, OutOfTimeError):
            job = "games.mines.jobs:drills", record.setup, list(record.played)
            guesses, drills = await run(*job, seconds=REVIEW_SECONDS, page_first=True)
            known = await archive.keys(DRILLS)
            found = {f"{DRILLS}{summary.day}-{digest(str(each[:2]))}": each for each in drills}
            oldest = sorted({*known, *found})[:-MOST_DRILLS]
            new = {key: wrap(drill) for key, drill in found.items() if key not in known}
            await archive.change(new | dict.fromkeys(oldest))
            await games.add_figures(summary, {GUESSES: guesses})


def _latest(lines: list[str]) -> list[Summary]:
    """A line begins with whether its game is under way, and then with when it last changed."""
    newest = readable(sorted(lines, key=lambda line: line[2:], reverse=True))
    own = (each for each in newest if each.occasion != Occasion.PRACTICE and not each.deleted)
    return [*islice(own, LATEST_GAMES)]
