"""Give an SVG the exact size that we draw it at, whatever sizes it has of its own.

Only the opening tag is touched. The browser draws the rest as an image, where no script runs and
nothing is fetched.
"""

import codecs
import re
import zlib
from dataclasses import dataclass

from core.pictures import framing, limits
from core.pictures.errors import DamagedError, NoPictureError, TooLargeError
from core.pictures.sniff import GZIP, LOOK_AHEAD

View = tuple[float, float, float, float]
"""Left, top, width and height, in the drawing's own units."""

PROLOGUE_OR_ROOT = re.compile(r"<!--.*?(?:-->|\Z)|<(?P<root>(?:\w{1,20}:)?svg)(?=[\s/>])", re.S)
ATTRIBUTE = re.compile(r"""\s+([^\s=<>]+)\s*=\s*("[^"]*"|'[^']*')""")
LENGTH = re.compile(r"\s*\+?([\d.]{1,30}(?:[eE][+-]?\d{1,2})?)\s*([a-z]*)\s*")
ENCODING = re.compile(rb"""<\?xml[^>]{1,100}encoding=["']([\w-]+)""")
PIXELS_PER = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
PIXELS_PER |= {"em": 16, "rem": 16, "ex": 8}
# Markup that was copied out of a web page has neither.
NAMESPACES = {
    "xmlns": '"http://www.w3.org/2000/svg"',
    "xmlns:xlink": '"http://www.w3.org/1999/xlink"',
}
TINIEST, VASTEST = 1e-6, 1e9


@dataclass(frozen=True)
class Drawing:
    before: str  # up to and including "<svg"
    attributes: dict[str, str]  # with their quotation marks
    after: str

    @property
    def view(self) -> View | None:
        """The part of the plane that the drawing shows, if it says."""
        try:
            left, top, width, height = map(float, self._value("viewBox").replace(",", " ").split())
            if TINIEST < width < VASTEST and TINIEST < height < VASTEST:
                return left, top, width, height
        except ValueError:
            pass
        return (0, 0, *shape) if (shape := self.shape) else None

    @property
    def shape(self) -> tuple[float, float] | None:
        """Its width and height, if it gives both in absolute units."""
        width, height = _pixels(self._value("width")), _pixels(self._value("height"))
        return (width, height) if width and height else None

    def markup(self, view: View, size: framing.Size) -> str:
        """The drawing as an SVG of `size` pixels that shows `view`."""
        width, height = size
        style = self.attributes.get("style", '""')
        attributes = NAMESPACES | self.attributes
        attributes |= {
            "viewBox": '"{} {} {} {}"'.format(*view),
            "width": f'"{width}"',
            "height": f'"{height}"',
            "style": f"{style[:-1]};width:{width}px;height:{height}px;max-width:none{style[-1]}",
        }
        written = "".join(f" {name}={value}" for name, value in attributes.items())
        return self.before + written + self.after

    def _value(self, name: str) -> str:
        return self.attributes.get(name, "")[1:-1]


def read(data: bytes) -> Drawing:
    """
    >>> read(b'<svg width="2in" height="1in"/>').view
    (0, 0, 192.0, 96.0)
    """
    text = _text(_unpacked(data) if data.startswith(GZIP) else data)
    root = next((m for m in PROLOGUE_OR_ROOT.finditer(text, 0, LOOK_AHEAD) if m["root"]), None)
    if root is None:
        raise NoPictureError("This file is not a picture.")
    attributes, at = {}, root.end()
    while attribute := ATTRIBUTE.match(text, at, at + LOOK_AHEAD):
        attributes[attribute[1]], at = attribute[2], attribute.end()
        if at > 4 * LOOK_AHEAD:
            raise DamagedError
    # The markup is handed on as UTF-8, whatever a declaration said.
    before = re.sub(r"^\s*(<\?xml\s[^>]*>)?", "", text[: root.end()], count=1)
    return Drawing(before, attributes, text[at:])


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
    match = LENGTH.fullmatch(length)
    try:
        pixels = float(match[1]) * PIXELS_PER[match[2]] if match else 0
    except (ValueError, KeyError):
        return None
    return pixels if TINIEST < pixels < VASTEST else None


def _unpacked(data: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        start = unpacker.decompress(data, LOOK_AHEAD)
        if b"<svg" not in start.replace(b"\0", b""):
            raise NoPictureError("This file is a compressed archive, not a picture.")
        unpacked = start + unpacker.decompress(unpacker.unconsumed_tail, limits.MOST_BYTES)
    except zlib.error:
        raise DamagedError from None
    if len(unpacked) > limits.MOST_BYTES:
        raise TooLargeError(
            f"This file unpacks to more than {limits.MOST_MEGABYTES} MB, the limit."
        )
    return unpacked


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        declared = ENCODING.match(data)
    try:
        return data.decode(declared[1].decode() if declared else "latin-1", "replace")
    except (LookupError, UnicodeError):
        return data.decode("latin-1")
