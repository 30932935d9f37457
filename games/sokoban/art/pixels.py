"""Pictures as rows of letters, each letter a colour."""

from collections.abc import Mapping

Pixels = tuple[str, ...]
Palette = Mapping[str, str]
"""For each letter, its colour as RRGGBB or RRGGBBAA."""

CLEAR = "."
SIDE = 16


def drawn(text: str) -> Pixels:
    return tuple(text.split())


def mirrored(pixels: Pixels) -> Pixels:
    return tuple(row[::-1] for row in pixels)


def transposed(pixels: Pixels) -> Pixels:
    return tuple(map("".join, zip(*pixels, strict=True)))


def recoloured(pixels: Pixels, old: str, new: str) -> Pixels:
    table = str.maketrans(old, new)
    return tuple(row.translate(table) for row in pixels)


def stamped(base: Pixels, stamp: Pixels, x: int = 0, y: int = 0) -> Pixels:
    """`base` with `stamp` on top of it.

    >>> stamped(("aaa", "aaa"), ("b.",), x=1, y=1)
    ('aaa', 'aba')
    """
    rows = list(base)
    for at, over in enumerate(stamp, y):
        row = rows[at]
        mixed = (old if new == CLEAR else new for old, new in zip(row[x:], over, strict=False))
        rows[at] = row[:x] + "".join(mixed) + row[x + len(over) :]
    return tuple(rows)


def rgba(pixels: Pixels, palette: Palette) -> bytes:
    """Four bytes a pixel, as a canvas takes them."""
    return bytes.fromhex("".join(palette[letter].ljust(8, "f") for letter in "".join(pixels)))
