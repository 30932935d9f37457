"""A level file, in whichever format and encoding, as a list of checked levels."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypedDict

from core.errors import IllegalMoveError, InputError, MalformedError
from core.i18n import gettext, in_english, ngettext
from core.jobs import Job
from core.stored_sentences import translated
from core.text import ISO_8859_XML, decode
from games.sokoban import rules
from games.sokoban.formats.entry import MAX_BYTES, MAX_MEGABYTES, Entry, Listing, check_length
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.formats.runs import expand
from games.sokoban.formats.slc import read_slc
from games.sokoban.formats.sok import read_sok
from games.sokoban.level import (
    MAX_SIDE,
    Level,
    Rows,
    TooLargeError,
    check_playable,
    check_size,
    cropped,
    make_level,
    write_board,
)

_ALIASES = str.maketrans("pPbB-_", "@+$*  ")
_XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|(\w+:)?SokobanLevels|Level)", re.IGNORECASE)
_MAX_BOARD = 2 * MAX_SIDE * MAX_SIDE  # characters; leaves room for margins and row ends
_MAX_COMPOSED = 300  # characters


class LevelInfo(TypedDict):
    title: str
    author: str
    board: str  # XSB
    solutions: list[str]  # those of the file's saved games that replay to a win, as LURD
    problem: str | None  # why the level cannot be played


class LevelFile(TypedDict):
    title: str
    levels: list[LevelInfo]


class _Unpacked(NamedTuple):
    info: LevelInfo
    rows: Rows
    games: list[str]
    oversized: bool


def read_file(data: bytes) -> Job[LevelFile]:
    """Read the levels of a file. Yields how many are done."""
    check_length(len(data))
    listing = _with_boards(read_slc(data)) if ISO_8859_XML.match(data) else _listing(decode(data))
    return (yield from _levels(listing))


def read_text(text: str) -> Job[LevelFile]:
    return (yield from _levels(_listing(text)))


def _levels(listing: Listing) -> Job[LevelFile]:
    unpacked = list(_unpacked(listing))  # all of them first, so that a refusal is quick
    if all(level.oversized for level in unpacked):
        raise TooLargeError(translated(unpacked[0].info["problem"] or ""))
    levels = []
    for level in unpacked:
        levels.append(_checked(level))
        yield len(levels)
    return LevelFile(title=_composed(listing.title), levels=levels)


def read_board(text: str) -> Level:
    """The one level in some text. Raises MalformedError, with the reason, if it is unplayable."""
    listing = _listing(text)
    if len(listing.entries) > 1:
        raise MalformedError(
            ngettext(
                "The text holds {count} board, not one.",
                "The text holds {count} boards, not one.",
                len(listing.entries),
                count=str(len(listing.entries)),
            )
        )
    return make_level(_rows(listing.entries[0], listing.has_runs))


def _listing(text: str) -> Listing:
    check_length(len(text))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if _XML.match(text):
        return _with_boards(read_slc(text.lstrip().encode(errors="replace"), "utf-8"))
    return _with_boards(read_sok(text))


def _with_boards(listing: Listing) -> Listing:
    if not listing.entries:
        raise MalformedError(
            gettext("No Sokoban board was found. A board is drawn with # @ $ . * and +.")
        )
    return listing


def _rows(entry: Entry, has_runs: bool) -> Rows:
    text = "\n".join(entry.lines)
    if has_runs:
        try:
            text = expand(text, max(_MAX_BOARD, len(text)))
        except TooLargeError as error:
            raise TooLargeError(
                gettext("The run lengths make the board larger than {side}×{side}.", side=MAX_SIDE)
            ) from error
        text = text.replace("|\n", "\n").replace("|", "\n")
    return cropped(text.translate(_ALIASES).split("\n"))


def _unpacked(listing: Listing) -> Iterator[_Unpacked]:
    """The entries with their run lengths written out, within the limit for a whole file."""
    room, author = MAX_BYTES, _composed(listing.author)

    def counted(text: str) -> str:
        nonlocal room
        room -= len(text)
        if room < 0:
            raise TooLargeError(
                gettext("Its run lengths make the file larger than {most} MB.", most=MAX_MEGABYTES)
            )
        return text

    for entry in listing.entries:
        rows, error = tuple(entry.lines), None
        try:
            with in_english():  # A level's problem is data, which is stored with it.
                rows = _rows(entry, listing.has_runs)
                check_size(rows)
        except MalformedError as reason:
            error = reason
        info = LevelInfo(
            title=_composed(entry.title),
            author=_composed(entry.author) or author,
            board=counted(write_board(rows)),
            solutions=[],
            problem=str(error) if error else None,
        )
        games = [counted(_steps(saved_game)) for saved_game in entry.saved_games]
        yield _Unpacked(info, rows, games, isinstance(error, TooLargeError))


def _composed(name: str) -> str:
    """With each accent joined to its letter. That takes quadratic time, hence the limit."""
    return unicodedata.normalize("NFC", name) if len(name) <= _MAX_COMPOSED else name


def _steps(saved_game: str) -> str:
    try:
        return "".join(read_lurd(saved_game))
    except InputError:
        return ""


def _checked(unpacked: _Unpacked) -> LevelInfo:
    info = unpacked.info
    if info["problem"]:
        return info
    try:
        with in_english():
            check_playable(unpacked.rows)
    except MalformedError as error:
        info["problem"] = str(error)
        return info
    if not any(unpacked.games):
        return info
    start, wins = rules.start(make_level(unpacked.rows)), []
    for steps in unpacked.games:
        with suppress(IllegalMoveError):
            if rules.outcome(end := rules.follow(start, steps)):
                wins.append(end.last)
    info["solutions"] = list(dict.fromkeys(wins))
    return info
