"""Points and boxes. A point is a complex number, so a quarter turn is a multiplication."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = complex
TURNS = (1 + 0j, 1j, -1 + 0j, -1j)
"""By the number of quarter turns. They are clockwise, since y points down."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def between(cls, one: Point, other: Point) -> "Box":
        """
        >>> Box.between(5 + 1j, 2 + 4j)
        Box(left=2.0, top=1.0, right=5.0, bottom=4.0)
        """
        left, right = (one.real, other.real) if one.real < other.real else (other.real, one.real)
        top, bottom = (one.imag, other.imag) if one.imag < other.imag else (other.imag, one.imag)
        return cls(left, top, right, bottom)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def start(self) -> Point:
        return complex(self.left, self.top)

    @property
    def end(self) -> Point:
        return complex(self.right, self.bottom)

    @property
    def middle(self) -> Point:
        return (self.start + self.end) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def meets(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def nearest(self, point: Point) -> Point:
        """The point of the box that is nearest to `point`."""
        x = max(self.left, min(point.real, self.right))
        return complex(x, max(self.top, min(point.imag, self.bottom)))


def is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    """
    >>> is_inside(1 + 1j, [0, 4, 4j]), is_inside(3 + 3j, [0, 4, 4j])
    (True, False)
    """
    inside, a = False, polygon[-1] - point
    for corner in polygon:
        b = corner - point
        if (a.imag > 0) != (b.imag > 0):
            inside ^= a.real - a.imag * (b.real - a.real) / (b.imag - a.imag) > 0
        a = b
    return inside
