"""A jigsaw of one's own photo, as one file for a friend. docs/formats.md describes it.

It is text, because share sheets pass on only a few kinds of file, and of those a picture would
be shown in the chat. Whoever opens it as text reads what to do with it.
"""

import base64
import json
import re
import zlib
from typing import NamedTuple

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from games.jigsaw.cut import FEWEST, MOST
from games.jigsaw.puzzle import SEEDS

FILE_NAME = "gift.jigsaw.txt"
VERSION = 1
MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1_000_000
LONGEST_MESSAGE = 500
BEGIN, END = "-----BEGIN PARLOUR JIGSAW-----", "-----END PARLOUR JIGSAW-----"  # not prose
NOTE = (  # not prose
    "Someone has made you a jigsaw. To play it, save this file, go to {address} and choose "
    "“Open a gift”."
)
"""In English, since a file is the same in every language."""
DAMAGED = gettext("This gift is damaged or cut off. Ask for it to be sent again.")
NOT_PIXELS = {*range(0xE1, 0xEE), 0xEF, 0xFE}  # JPEG's segments for Exif, XMP, comments and such
START_OF_SCAN = 0xDA


class Gift(NamedTuple):
    jpeg: bytes
    pieces: int
    seed: int
    rotation: bool
    message: str


def write_gift(gift: Gift, address: str) -> bytes:
    """`address` is that of the page which opens it."""
    fields = {"version": VERSION, **gift._asdict(), "message": gift.message[:LONGEST_MESSAGE]}
    del fields["jpeg"]
    data = json.dumps(fields).encode() + b"\n" + _without_camera_data(gift.jpeg)
    body = base64.encodebytes(zlib.crc32(data).to_bytes(4) + data).decode()
    note = NOTE.format(address=address)
    return f"{note}\n\n{BEGIN}\n{body}{END}\n".encode()


def is_gift(start: bytes) -> bool:
    """By the first kilobytes of a file."""
    return BEGIN in _ascii(start)


def check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise MalformedError(
            gettext(
                "This file is larger than a gift can be, which is {limit} MB.", limit=MOST_MEGABYTES
            )
        )


def read_gift(content: bytes) -> Gift:
    check_length(len(content))
    _, begun, rest = _ascii(content).partition(BEGIN)
    if not begun:
        raise MalformedError(gettext("This file is not a jigsaw gift."))
    try:
        data = base64.b64decode(rest.partition(END)[0])
        if len(data) < 5 or zlib.crc32(data[4:]).to_bytes(4) != data[:4]:
            raise ValueError("CRC")
        head, _, jpeg = data[4:].partition(b"\n")
        fields = json.loads(head)
        if expect(fields["version"], int) <= VERSION:
            return _checked(fields, jpeg)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise MalformedError(DAMAGED) from error
    raise MalformedError(gettext("This gift is from a newer version of Parlour. Reload the page."))


def _ascii(content: bytes) -> str:
    """All that matters is ASCII, which every encoding leaves as it is, or pads with zeros."""
    return content.replace(b"\0", b"").decode("ascii", "ignore")


def _checked(fields: dict[str, object], jpeg: bytes) -> Gift:
    pieces, seed = expect(fields["pieces"], int), expect(fields["seed"], int)
    message = expect(fields["message"], str)
    in_range = FEWEST <= pieces <= MOST and 0 <= seed < SEEDS and len(message) <= LONGEST_MESSAGE
    if not (in_range and jpeg.startswith(b"\xff\xd8")):
        raise MalformedError(DAMAGED)
    whole = re.sub("[\ud800-\udfff]", "", message)  # Half an emoji cannot be stored.
    return Gift(jpeg, pieces, seed, expect(fields["rotation"], bool), whole)


def _without_camera_data(jpeg: bytes) -> bytes:
    kept, at = [jpeg[:2]], 2
    while at + 4 <= len(jpeg) and jpeg[at + 1] != START_OF_SCAN:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in NOT_PIXELS:
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])
