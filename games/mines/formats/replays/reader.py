"""Reads a replay with sweeping-view, which trusts its input. Only this package needs it."""

import re
from collections.abc import Callable
from io import BytesIO
from typing import Any, NamedTuple

from sweeping_view.avf import AVFReplay
from sweeping_view.evf import EVFReplay
from sweeping_view.exceptions import SweepingViewException, UnknownFormatVersionError
from sweeping_view.rmv import RMVReplay, logger

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from games.mines.formats.replays import LARGEST_FILE
from games.mines.formats.replays.evf4 import EVF4Replay
from games.mines.formats.replays.mouse import Event, play_out
from games.mines.formats.replays.recording import Recording
from games.mines.grid import grid_of
from games.mines.layout import Layout

NEWEST_EVF = 4
MOST_BUTTON_EVENTS = 40_000
AVF_MINES = {3: 10, 4: 40, 5: 99}  # by level; a custom game says how many
AVF_SUMMARY = re.compile(rb"\[[0-3]\|[^\]]{10,200}T(\d{1,6})[.,](\d\d)\]")
AVF_FIRST_EVENT = re.compile(rb".[\x00-\x06]\x01.\x00[\x00-\x06]\x00", re.DOTALL)
AVF_PLAIN_SUMMARY = b"\0\0[0|1.0:0:0:0|1.0:0:0:0|B0T0]"
AVF_IDLE_EVENT = bytes([1, 0, 1, 0, 0, 0, 0, 0])
AVF_QUESTION_MARKS = 17
DAMAGED = gettext("The replay is damaged.")

logger.disabled = True  # It would warn of every zero in a damaged file.


class Parsed(NamedTuple):
    replay: Any
    side: int  # of a square, in pixels
    mines: list[tuple[int, int]]  # row and column, from 0
    question_marks: bool = False
    before: tuple[Event, ...] = ()  # what had happened when the recording began
    milliseconds: int = 0
    has_ending: bool = False  # by the file's own word


class _Text(bytes):
    """A name may be in any encoding, and Parlour shows none."""

    def decode(self, encoding: str = "utf-8", errors: str = "replace") -> str:
        return super().decode(encoding, errors)


class _File(BytesIO):
    """The library would read past the end of a cut file, in places for ever."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        if size and len(data) < size:
            raise EOFError
        return _Text(data) if len(data) > 1 else data


def read_recording(data: bytes) -> Recording:
    if len(data) > LARGEST_FILE:
        raise MalformedError(
            gettext("A replay can be at most {most} MB.", most=LARGEST_FILE // 1_000_000)
        )
    parse = _parser_for(data)
    try:
        parsed = parse(data)
        layout, events = _layout(parsed), _events(parsed)
    except MalformedError:
        raise
    except EOFError:
        raise MalformedError(gettext("The replay is cut short, or damaged.")) from None
    except UnknownFormatVersionError:
        raise MalformedError(gettext("The replay is of a version that is not known.")) from None
    except (SweepingViewException, ValueError, LookupError, ArithmeticError) as error:
        raise MalformedError(DAMAGED) from error
    if len(events) > MOST_BUTTON_EVENTS:
        raise MalformedError(
            ngettext(
                "A replay can have at most {count} click.",
                "A replay can have at most {count} clicks.",
                MOST_BUTTON_EVENTS // 2,
            )
        )
    clicks = play_out(layout, events, question_marks=parsed.question_marks)
    if not (clicks and clicks[-1].opened):
        raise MalformedError(gettext("No square is opened in this replay."))
    began = next(click.milliseconds for click in clicks if click.opened)
    clicks = [click._replace(milliseconds=max(0, click.milliseconds - began)) for click in clicks]
    recording = Recording(layout, clicks, parsed.milliseconds or clicks[-1].milliseconds)
    if parsed.has_ending and not (recording.won or recording.opened & layout.mines):
        raise MalformedError(
            gettext("The replay’s clicks do not finish its game. It is damaged, or of other rules.")
        )
    return recording


def _parser_for(data: bytes) -> Callable[[bytes], Parsed]:
    if data.startswith(b"*rmv"):
        return _rmv
    if AVF_SUMMARY.search(data):
        return _avf
    if data[:1] and data[0] <= NEWEST_EVF:
        return _evf
    raise MalformedError(gettext("The file is not an AVF, RMV or EVF replay, or is cut short."))


def _avf(data: bytes) -> Parsed:
    """The library is given the mines and the events alone, behind one event that does nothing.

    It trips over some names and dates, and misses a first click beyond the 16th column.
    """
    summary = AVF_SUMMARY.search(data)
    assert summary
    if not (first := AVF_FIRST_EVENT.search(data, summary.end())):
        raise EOFError
    level = data[5]
    mines_end = (
        6 + 2 * AVF_MINES[level] if level in AVF_MINES else 10 + 2 * int.from_bytes(data[8:10])
    )
    if mines_end > summary.start() - 2:
        raise MalformedError(DAMAGED)
    events = data[first.start() : data.rfind(b"cs=") + len(b"cs=") + 17]
    if b"\r" not in data[first.start() + len(events) :]:
        raise EOFError
    # A first byte of zero would stand for Freesweeper, whose thousandths Parlour does without.
    head = b"4" + data[1:mines_end] + AVF_PLAIN_SUMMARY + AVF_IDLE_EVENT
    replay = AVFReplay(_File(head + events + b"player\rprogram"))
    replay.events.pop()  # It only marks the end.
    # The summary's clock starts at 1. A few files have a time there that is too short.
    stated = 1000 * int(summary[1]) + 10 * int(summary[2]) - 1000
    return Parsed(
        replay,
        16,
        [(row - 1, column - 1) for row, column in replay.mines],
        question_marks=data[summary.start() - 2] == AVF_QUESTION_MARKS,
        milliseconds=stated if stated >= replay.timeth else 0,
        has_ending=True,
    )


def _rmv(data: bytes) -> Parsed:
    """It begins with the release of the first click."""
    replay = RMVReplay(_File(data))
    flags = (Event("preflag", 0, (column, row)) for row, column in replay.preflags)
    return Parsed(
        replay,
        replay.square_size,
        replay.mines,
        question_marks=replay.properties["questionmarks"],
        before=(*flags, Event("lmb_down", 0, (0, 0))),
        milliseconds=replay.timeth,
        has_ending=replay.events[-1]["how"] != "other",
    )


def _evf(data: bytes) -> Parsed:
    """The versions before 3 lack a byte of settings, and those before 2 the device's name."""
    version, is_won = data[0], bool(ord(_File(data[1:]).read(1)) & 0x80)
    if version < 2:
        data = re.sub(rb"(?s)^.{14}(?:[^\0]*\0){7}", lambda head: head[0] + b"\0", data)
    if version < 3:
        data = bytes([3, data[1], 0]) + data[2:]
    replay = (EVF4Replay if version == NEWEST_EVF else _EVF3Replay)(_File(data))
    return Parsed(
        replay, replay.cell_size, replay.mines, milliseconds=replay.timeth, has_ending=is_won
    )


class _EVF3Replay(EVFReplay):  # type: ignore[misc]
    def read_c_string(self, data: _File) -> str:
        return _Text(self.read_bin_c_string(data)).decode()


def _layout(parsed: Parsed) -> Layout:
    grid = grid_of(parsed.replay.cols, parsed.replay.rows)
    cells = {(column, row) for row, column in parsed.mines}
    if len(cells) != parsed.replay.num_mines or not all(cell in grid for cell in cells):
        raise MalformedError(gettext("The replay is damaged: its mines do not fit its board."))
    return Layout(grid.width, grid.height, grid.squares(cells))


def _events(parsed: Parsed) -> list[Event]:
    side = parsed.side
    return [
        *parsed.before,
        *(
            Event(each["subtype"], each["gametime"], (each["xpos"] // side, each["ypos"] // side))
            for each in parsed.replay.events
            if each["type"] == "mouse" and each["subtype"] != "move"
        ),
    ]
