"""A small picture of a board, made without a canvas so that a list can show hundreds at once."""

import binascii
import zlib
from collections.abc import Sequence

from games.sokoban.art.palettes import LIGHT
from games.sokoban.level import FLOOR, WALL

_STAMPS = {
    "#": ("gggg", "gggg", "gggg", "gggg"),
    "$": ("PPPq", "PLPq", "PPPq", "qqqq"),
    "*": ("PPPq", "PyyP", "PyyP", "qqqq"),
    ".": ("fttf", "tUUt", "tUUt", "fttf"),
    "@": ("fhhf", "fssf", "rbbr", "fBBf"),
    "+": ("thht", "tsst", "rbbr", "tBBt"),
    "-": ("ffff",) * 4,
    " ": ("....",) * 4,
    "=": ("gggg", "EEEE", "MMMM", "mmmm"),
}
SCALE = 4
_COLOURS = sorted({letter for stamp in _STAMPS.values() for letter in "".join(stamp)})
_INDICES = str.maketrans("".join(_COLOURS), "".join(map(chr, range(len(_COLOURS)))))
_LINES = [
    {ord(symbol): stamp[line].translate(_INDICES) for symbol, stamp in _STAMPS.items()}
    for line in range(SCALE)
]
_GROUND_BITS = str.maketrans(" .$*@+#\n", "11111100")
_HERO_BITS = str.maketrans(" .$*@+#\n", "00001100")


def thumbnail(rows: Sequence[str]) -> str:
    """The address of a PNG picture of the rows, which hold only XSB symbols."""
    width = max(1, *map(len, rows))
    rows = _dressed([row.ljust(width) for row in rows])
    scan = "".join("\0" + row.translate(line) for row in rows for line in _LINES)
    size = (width * SCALE).to_bytes(4) + (len(rows) * SCALE).to_bytes(4)
    chunks = (
        b"IHDR" + size + bytes([8, 3, 0, 0, 0]),  # a byte for each pixel, with a palette
        b"PLTE" + bytes.fromhex("".join(LIGHT[letter][:6] for letter in _COLOURS)),
        b"tRNS\0",  # the first colour, ".", is clear
        b"IDAT" + zlib.compress(scan.encode(), 1),
        b"IEND",
    )
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
    return "data:image/png;base64," + binascii.b2a_base64(png, newline=False).decode()


def _dressed(rows: list[str]) -> list[str]:
    """With "-" for the floor inside the walls, and "=" for a wall that shows its bricks."""
    text, stride = "\n".join(rows), len(rows[0]) + 1
    # A flood from the hero, over one bit for each character.
    ground = int(text.translate(_GROUND_BITS), 2)
    inside, grown = 0, int(text.translate(_HERO_BITS), 2) or ground
    while grown != inside:
        inside = grown
        grown |= (grown << 1 | grown >> 1 | grown << stride | grown >> stride) & ground
    flags = f"{inside:0{len(text)}b}"
    below = text[stride:].ljust(len(text))
    symbols = (
        "=" if symbol == WALL != under else "-" if symbol == FLOOR and flag == "1" else symbol
        for symbol, flag, under in zip(text, flags, below, strict=True)
    )
    return "".join(symbols).split("\n")
