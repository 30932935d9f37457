"""Give an SVG the exact size that we draw it at, whatever sizes it has of its own.

Only the opening tag is touched. The browser draws the rest as an image, where no script runs and
nothing is fetched.
"""

import html
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pyexpat import ExpatError, ParserCreate  # built in, where xml.parsers would be a download
from string import ascii_lowercase
from typing import Any

from core.i18n import gettext
from core.pictures import framing, limits
from core.pictures.errors import DamagedError, NoPictureError, TooLargeError
from core.pictures.sniff import GZIP, LOOK_AHEAD
from core.text import ISO_8859_XML, decode

View = tuple[float, float, float, float]
"""Left, top, width and height, in the drawing's own units."""

PIXELS_PER = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
PIXELS_PER |= {"em": 16, "rem": 16, "ex": 8}
# Markup that was copied out of a web page has neither.
NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
SMALLEST, LARGEST = 1e-6, 1e9
MOST_PARSED = 4 * LOOK_AHEAD  # characters, within which the opening tag must end


@dataclass(frozen=True)
class Drawing:
    before: str  # up to and including "<svg"
    attributes: dict[str, str]
    after: str

    @property
    def view(self) -> View | None:
        """The part of the plane that the drawing shows, if it says."""
        with suppress(KeyError, ValueError):
            numbers = self.attributes["viewBox"].replace(",", " ").split()
            left, top, width, height = map(float, numbers)
            if SMALLEST < width < LARGEST and SMALLEST < height < LARGEST:
                return left, top, width, height
        return (0, 0, *shape) if (shape := self.shape) else None

    @property
    def shape(self) -> tuple[float, float] | None:
        """Its width and height, if it gives both in absolute units."""
        width, height = (_pixels(self.attributes.get(side, "")) for side in ("width", "height"))
        return (width, height) if width and height else None

    def markup(self, view: View, size: framing.Size) -> str:
        """The drawing as an SVG of `size` pixels that shows `view`."""
        width, height = size
        style = self.attributes.get("style", "") + f";width:{width}px;height:{height}px"
        sized = {"viewBox": " ".join(map(str, view)), "width": str(width), "height": str(height)}
        attributes = NAMESPACES | self.attributes | sized | {"style": f"{style};max-width:none"}
        written = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
        return self.before + written + self.after


def read(data: bytes) -> Drawing:
    """
    >>> read(b'<svg width="2in" height="1in"/>').view
    (0, 0, 192.0, 96.0)
    """
    text = _text(_unpacked(data) if data.startswith(GZIP) else data)
    # This pass expands every entity, so that expat stops any that multiply.
    declared = _events("XmlDeclHandler", text[:MOST_PARSED])
    tokens = [token for (token,) in _events("DefaultHandler", text[:MOST_PARSED])]
    for at, token in enumerate(tokens):
        if token.startswith("<") and not token.startswith(("<!", "<?")):
            opening = "".join(tokens[: at + 1])
            [(name, attributes)] = _events("StartElementHandler", opening)
            if name.rpartition(":")[2] != "svg":
                raise NoPictureError(gettext("This file is not a picture."))
            # The markup is handed on as UTF-8, whatever a declaration said.
            before = "".join(tokens[len(declared) : at])
            end = "/>" if token.endswith("/>") else ">"
            return Drawing(f"{before}<{name}", attributes, end + text[len(opening) :])
    raise DamagedError


def size_to_draw(width: float, height: float) -> framing.Size:
    """The size, before cropping, that fills the frame. A drawing loses nothing by growing.

    >>> size_to_draw(24, 18), size_to_draw(600, 100)
    ((2048, 1536), (4096, 683))
    """
    shortest = framing.LONGEST_SIDE / framing.WIDEST_SHAPE
    factor = max(framing.LONGEST_SIDE / max(width, height), shortest / min(width, height))
    factor = min(factor, limits.MOST_CANVAS_PIXELS / shortest / 2 / max(width, height))
    return round(width * factor), round(height * factor)


def extent(pixels: bytes, side: int) -> framing.Size | None:
    """How far from the top left a square of RGBA pixels differs from its far corner."""
    blank = pixels[-4:]
    rows = [pixels[at : at + 4 * side] for at in range(0, len(pixels), 4 * side)]
    width = height = 0
    for y, row in enumerate(rows, 1):
        if row != blank * side:
            height = y
            while row[4 * width :] != blank * (side - width):
                width += 1
    return (width, height) if height else None


def _pixels(length: str) -> float | None:
    number = length.strip().rstrip(ascii_lowercase)
    try:
        pixels = float(number) * PIXELS_PER[length.strip().removeprefix(number)]
    except (ValueError, KeyError):
        return None
    return pixels if SMALLEST < pixels < LARGEST else None


def _text(data: bytes) -> str:
    if ISO_8859_XML.match(data):
        return "".join(token for (token,) in _events("DefaultHandler", data.lstrip()))
    return decode(data).lstrip()


def _events(handler: str, start: str | bytes) -> list[tuple[Any, ...]]:
    """What expat tells that handler about the start of a document. It opens nothing else."""
    events: list[tuple[Any, ...]] = []
    parser = ParserCreate()
    setattr(parser, handler, lambda *event: events.append(event))
    try:
        parser.Parse(start)
    except (ExpatError, LookupError, UnicodeError):
        raise DamagedError from None
    return events


def _unpacked(data: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        start = unpacker.decompress(data, LOOK_AHEAD)
        if b"<svg" not in start.replace(b"\0", b""):
            raise NoPictureError(gettext("This file is a compressed archive, not a picture."))
        unpacked = start + unpacker.decompress(unpacker.unconsumed_tail, limits.MOST_BYTES)
    except zlib.error:
        raise DamagedError from None
    if len(unpacked) > limits.MOST_BYTES:
        raise TooLargeError(
            gettext(
                "This file unpacks to more than {limit} MB, the limit.", limit=limits.MOST_MEGABYTES
            )
        )
    return unpacked
