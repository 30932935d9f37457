"""Sets of cells as the bits of one integer, so that one shift moves all of them at once."""

from collections.abc import Iterable
from typing import NamedTuple

from core.play.rules import Cell

Bits = int
"""Cell (x, y) is bit `y * stride + x`."""


def set_bits(bits: int) -> list[int]:
    """The positions of the ones, highest first.

    >>> set_bits(0b10110)
    [4, 2, 1]
    """
    digits = bin(bits)
    find, last = digits.find, len(digits) - 1
    found = []
    at = find("1")
    while at >= 0:
        found.append(last - at)
        at = find("1", at + 1)
    return found


class Grid(NamedTuple):
    """A square board. Each row ends in a spare bit, so nothing shifts from one edge to the other.

    >>> grid = Grid.of(14)
    >>> grid.cells(grid.beside(grid.bits([(13, 0)])))
    [(12, 0), (13, 1)]
    """

    size: int
    stride: int
    everywhere: Bits

    @classmethod
    def of(cls, size: int) -> "Grid":
        stride, row = size + 1, (1 << size) - 1
        return cls(size, stride, sum(row << y * stride for y in range(size)))

    def holds(self, cells: Iterable[Cell]) -> bool:
        return all(0 <= x < self.size and 0 <= y < self.size for x, y in cells)

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return sum(1 << y * self.stride + x for x, y in cells)

    def cells(self, bits: Bits) -> list[Cell]:
        return sorted((bit % self.stride, bit // self.stride) for bit in set_bits(bits))

    def beside(self, bits: Bits) -> Bits:
        """The cells that share an edge with one of these."""
        return (bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride) & self.everywhere

    def diagonal(self, bits: Bits) -> Bits:
        """The cells that are a diagonal step from one of these."""
        sideways = bits << 1 | bits >> 1
        return (sideways << self.stride | sideways >> self.stride) & self.everywhere

    def tips(self, bits: Bits) -> Bits:
        """The cells that touch these at a corner only."""
        return self.diagonal(bits) & ~(bits | self.beside(bits))
