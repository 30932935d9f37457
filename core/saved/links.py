"""Text and finished games as the payload of a link.

A payload is a version digit, then URL-safe base64 of a CRC-32 and the deflated text.
"""

import base64
import importlib
import json
import zlib
from itertools import accumulate, chain, pairwise
from typing import Any

from core.errors import InputError, MalformedError
from core.expect import expect
from core.i18n import gettext, ngettext
from core.jobs import Job
from core.play.record import Record, read_record, write_record

VERSION = "1"
MOST_BYTES = 1_000_000
MOST_MOVES = 100_000
MOST_NOTES, LONGEST_NOTE = 20, 1000  # They are saved again with every move.
RAW_DEFLATE = -15
DAMAGED = gettext("This link is cut off or has been altered. Ask for it to be sent again.")
TOO_BIG = gettext("This link holds more than the limit of 1 MB.")


class LinkError(MalformedError):
    """A link that cannot be made or opened."""


def pack(text: str) -> str:
    """
    >>> unpack(pack("Any text at all"))
    'Any text at all'
    """
    data = text.encode()
    if len(data) > MOST_BYTES:
        raise LinkError(gettext("This is too big for a link, which holds at most 1 MB."))
    deflated = zlib.compress(data, 9, RAW_DEFLATE)
    return VERSION + _base64(zlib.crc32(deflated).to_bytes(4) + deflated)


def unpack(payload: str) -> str:
    version, body = payload[:1], payload[1:]
    if len(body) > 2 * MOST_BYTES:
        raise LinkError(TOO_BIG)
    try:
        data = base64.urlsafe_b64decode(body + "==")  # lenient, so it is written back to compare
        if _base64(data) != body or len(data) < 5 or zlib.crc32(data[4:]).to_bytes(4) != data[:4]:
            raise LinkError(DAMAGED)
        if version != VERSION:
            raise LinkError(
                gettext("This link has been altered, or is from a newer version of Parlour.")
            )
        text = zlib.decompressobj(RAW_DEFLATE).decompress(data[4:], MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise LinkError(TOO_BIG)
        return text.decode()
    except LinkError:
        raise
    except (ValueError, zlib.error) as error:
        raise LinkError(DAMAGED) from error


def write_link(record: Record) -> str:
    """The payload for a finished game."""
    record = record.without_undone()
    _check_length(record.cursor)
    pauses = [later - earlier for earlier, later in pairwise((0, *record.times))]
    fields: list[object] = [record.game, record.setup, " ".join(record.moves), pauses]
    notes = {name: note[:LONGEST_NOTE] for name, note in record.notes.items()}
    fields += [record.wasted, record.assisted, notes]
    return pack(json.dumps(fields, separators=(",", ":")))


def read_link(payload: str) -> Record:
    """The game in a payload, not yet checked against the rules. Its id follows from the payload."""
    text = unpack(payload)
    try:
        game, setup, moves, pauses, wasted, assisted, notes = json.loads(text)
        _check_length(len(expect(pauses, list)))
        times = list(accumulate(expect(pause, int) for pause in pauses))
        data = {"game": game, "setup": setup, "id": payload[:12], "moves": moves, "times": times}
        data |= {"cursor": len(times), "started": True, "elapsed": times[-1] if times else 0}
        data |= {"wasted": wasted, "assisted": assisted, "notes": notes}
        if len(notes) > MOST_NOTES or any(
            len(each) > LONGEST_NOTE for each in chain(*notes.items())
        ):
            raise LinkError(gettext("The titles in this link are too long to be a game’s."))
        return read_record(data)
    except LinkError:
        raise
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise LinkError(gettext("This link does not hold a game.")) from error


def check_link(
    payload: str, game: str, rules_module: str, results_module: str
) -> Job[tuple[dict[str, Any], tuple[Any, ...]]]:
    """Replay a link's game to its end. Returns its Record and its Result, as plain data."""
    rules = importlib.import_module(rules_module)
    record = read_link(payload)
    if record.game != game:
        raise LinkError(gettext("This link belongs to another game."))
    try:
        state = rules.start(rules.read_setup(record.setup))
        for move in record.moves:
            state = rules.apply(state, rules.read_move(move))
            yield None
    except InputError as error:
        raise LinkError(
            gettext("The game in this link does not replay. {reason}", reason=error)
        ) from error
    if rules.outcome(state) is None:
        raise LinkError(gettext("The game in this link was not played to the end."))
    result = importlib.import_module(results_module).judge(record, state)
    return write_record(record), tuple(result)


def _check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise LinkError(
            ngettext(
                "A link holds at most {count} move.",
                "A link holds at most {count} moves.",
                MOST_MOVES,
            )
        )


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
