"""What the readers of the file formats hand on, before anything is checked."""

from dataclasses import dataclass, field

from core.i18n import gettext, ngettext
from games.sokoban.level import TooLargeError

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LEVELS = 20_000


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise TooLargeError(
            gettext("The file is larger than {most} MB, the limit.", most=MAX_MEGABYTES)
        )


@dataclass
class Entry:
    """One level as its file writes it."""

    lines: list[str] = field(default_factory=list)
    title: str = ""
    author: str = ""
    saved_games: list[str] = field(default_factory=list)


@dataclass
class Listing:
    """One file. `has_runs` says whether its format allows run lengths and `|` in a board."""

    has_runs: bool
    title: str = ""
    author: str = ""
    entries: list[Entry] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        if len(self.entries) == MAX_LEVELS:
            raise TooLargeError(
                ngettext(
                    "The file has more than {count} level, the limit.",
                    "The file has more than {count} levels, the limit.",
                    MAX_LEVELS,
                )
            )
        self.entries.append(entry)
