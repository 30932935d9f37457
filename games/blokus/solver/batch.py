"""Many boards side by side in one integer, so that one shift moves the cells of them all.

Python spends far longer on starting an operation than on a board's few hundred bits. Under
Pyodide, an operation on forty boards costs what it does on four.
"""

from collections.abc import Iterable, Iterator
from struct import unpack

from games.blokus.grid import Bits, Grid


class Batch:
    """The layout for some positions: all the boards of the first colour, then of the second, ...

    >>> batch = Batch(Grid.of(14), colours=2, positions=1)
    >>> seeds, free = batch.pack([1, 0]), batch.pack([0b111111, 0b11])
    >>> list(batch.counts(batch.spread(seeds, free, steps=2)))
    [3, 0]
    >>> list(batch.counts(batch.of_others(free, [1]) & free))
    [2, 2]
    """

    def __init__(self, grid: Grid, colours: int, positions: int) -> None:
        self.stride, self.boards = grid.stride, colours * positions
        # Whole 64-bit words, with room for what a shift pushes off a board.
        self._bytes = 8 * (grid.stride**2 // 64 + 1)
        self._colour_bits = 8 * self._bytes * positions
        self._all_bits = self._colour_bits * colours

    def pack(self, boards: Iterable[Bits]) -> Bits:
        size = self._bytes
        return int.from_bytes(
            b"".join([bits.to_bytes(size, "little") for bits in boards]), "little"
        )

    def repeat(self, board: Bits) -> Bits:
        return int.from_bytes(board.to_bytes(self._bytes, "little") * self.boards, "little")

    def as_bytes(self, cells: Bits) -> bytes:
        return cells.to_bytes(self._bytes * self.boards, "little")

    def counts(self, cells: Bits) -> Iterator[int]:
        """How many of the cells are on each board."""
        boards = unpack(f"{self._bytes}s" * self.boards, self.as_bytes(cells))
        return map(int.bit_count, map(int.from_bytes, boards))

    def of_others(self, cells: Bits, turns_later: Iterable[int]) -> Bits:
        """For each board, the cells of the colours that move so many turns later. Use it in an
        AND: it runs on beyond the last board."""
        twice, found = cells << self._all_bits | cells, 0
        for turns in turns_later:
            found |= twice >> turns * self._colour_bits
        return found

    def beside(self, cells: Bits) -> Bits:
        """The cells that share an edge with one of these, and some that are off the board."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def spread(self, cells: Bits, free: Bits, steps: int = 0, king_steps: int = 0) -> Bits:
        """The free cells within some steps across edges, and then some across corners too."""
        stride = self.stride
        for _ in range(steps):
            cells = (cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride) & free
        for _ in range(king_steps):
            cells |= cells << 1 | cells >> 1
            cells = (cells | cells << stride | cells >> stride) & free
        return cells
