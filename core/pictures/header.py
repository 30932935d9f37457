"""What a file's first bytes say, and the means to read them without copying the whole file."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol

from core.pictures.errors import DamagedError
from core.pictures.framing import Size

Order = Literal["big", "little"]

WINDOW = 1 << 18
MOST_PARTS = 5000  # segments, chunks or boxes walked before the rest is left to a decoder


class Content(Protocol):
    """A file's bytes. In the browser they stay in JavaScript, and only slices cross over."""

    def __len__(self) -> int: ...

    def __getitem__(self, span: slice, /) -> bytes: ...


class Splice(NamedTuple):
    """An edit to a file: its bytes from `start` to `end` give way to `new`."""

    start: int
    end: int
    new: bytes


class Header(NamedTuple):
    format: str  # empty when it is not known
    size: Size | None = None  # as stored, before any turn
    whole: bool = True  # False when the file lacks its end
    orientation: int = 1  # from EXIF
    # What to hide from the browser. Browsers differ on which formats they turn, so we turn all.
    splices: tuple[Splice, ...] = ()
    deep_grey: bool = False  # 16 bits of grey, which may use only a sliver of their range
    display_p3: bool = False  # a HEIC in an iPhone's colours, which libheif does not convert

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1] if self.size else 0


def spliced(splices: Iterable[Splice], length: int) -> Iterator[slice | bytes]:
    """The parts of an edited file: spans of the original, and new bytes.

    >>> list(spliced([Splice(4, 6, b"new")], 9))
    [slice(0, 4, None), b'new', slice(6, 9, None)]
    """
    at = 0
    for start, end, new in sorted(splices):
        yield slice(at, start)
        yield new
        at = end
    yield slice(at, length)


def number(data: Content, start: int, length: int, order: Order = "big") -> int:
    field = data[start : start + length]
    if len(field) < length:
        raise DamagedError
    return int.from_bytes(field, order)


def pair(data: Content, start: int, length: int, order: Order = "big") -> Size:
    return number(data, start, length, order), number(data, start + length, length, order)


def find_last(data: Content, mark: bytes, start: int) -> int:
    """Where `mark` last occurs from `start` on, or -1. It reads no further back than it must."""
    for end in range(len(data), start, -WINDOW):
        begin = max(start, end - WINDOW)
        found = data[begin : end + len(mark) - 1].rfind(mark)
        if found >= 0:
            return begin + found
    return -1
