"""A position as the search sees it: nothing but integers, and quick to move on from."""

from functools import cache
from math import sqrt
from typing import NamedTuple

from games.blokus.grid import Bits, Grid
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import LARGEST, PIECES
from games.blokus.scoring import SINGLE_LAST_BONUS, score
from games.blokus.state import Side, State
from games.blokus.variants import Colour

Hand = int
"""Bit n stands for PIECES[n]."""

FULL_HAND: Hand = (1 << len(PIECES)) - 1
SINGLE_CAME_LAST: Hand = FULL_HAND + 1
"""The empty hand that earned the larger bonus."""

BitMove = tuple[Bits, Hand]
"""A placement: the cells that it covers, and its piece's bit."""

Reach = tuple[Bits, Bits, Bits, Bits, tuple[int, int, int, float, int, int, int]]
"""What a colour can get at: its corners, the cells within one step of them, those within three,
the horizon beyond which no piece changes any of this, and the sizes that `flood_fill` lists."""


def flood_fill(corners: Bits, free: Bits, stride: int) -> Reach:
    """Flood a colour's free cells from its corners. Most of the computer's time is spent here."""
    roomy = corners & (free << 1 | free >> 1 | free << stride | free >> stride)
    one = (corners | corners << 1 | corners >> 1 | corners << stride | corners >> stride) & free
    two = (one | one << 1 | one >> 1 | one << stride | one >> stride) & free
    across = two << 1 | two >> 1
    three = (two | across | two << stride | two >> stride) & free
    onward = (three | across << stride | across >> stride) & free
    wide = three | three << 1 | three >> 1
    four = (wide | three << stride | three >> stride) & free
    horizon = (wide | wide << stride | wide >> stride) & free
    wide = horizon | horizon << 1 | horizon >> 1
    horizon = (wide | wide << stride | wide >> stride) & free
    reach = three.bit_count()
    sizes = (
        corners.bit_count(),
        roomy.bit_count(),
        reach,
        sqrt(reach),
        four.bit_count(),
        onward.bit_count(),
        horizon.bit_count(),
    )
    return corners, one, three, horizon, sizes


NO_REACH = flood_fill(0, 0, 0)


class Position(NamedTuple):
    grid: Grid
    turn: Colour  # may turn out to have no move
    hands: list[Hand]
    frees: list[Bits]  # the cells that each colour may cover
    reaches: list[Reach]

    @classmethod
    def of(cls, state: State) -> "Position":
        grid, hands = state.variant.grid, [_hand(side) for side in state.sides]
        each_colour = [LegalMoves(state, colour) for colour in state.variant.colours]
        reaches = [
            flood_fill(legal.corners, legal.free, grid.stride) if legal.pieces else NO_REACH
            for legal in each_colour
        ]
        return cls(grid, state.turn or 0, hands, [legal.free for legal in each_colour], reaches)

    def after(self, play: BitMove) -> "Position":
        grid, turn, hands, frees, reaches = self
        (bits, piece), stride = play, grid.stride
        outside = grid.everywhere ^ bits
        frees, reaches = [free & outside for free in frees], reaches.copy()
        for colour, (corners, _, _, horizon, _) in enumerate(reaches):
            if colour != turn and bits & horizon:
                reaches[colour] = flood_fill(corners & outside, frees[colour], stride)

        across, free = bits << 1 | bits >> 1, frees[turn]
        frees[turn] = free = free ^ free & (across | bits << stride | bits >> stride)
        corners = across << stride | across >> stride
        if hands[turn] != FULL_HAND:  # a first piece gives up the other starting cells
            corners |= reaches[turn][0]
        hands = hands.copy()
        hands[turn] ^= piece
        if hands[turn]:
            reaches[turn] = flood_fill(corners & free, free, stride)
        else:
            reaches[turn], hands[turn] = NO_REACH, SINGLE_CAME_LAST if piece == 1 else 0
        return Position(grid, (turn + 1) % len(hands), hands, frees, reaches)

    def corners(self, colour: Colour) -> Bits:
        return self.reaches[colour][0]

    def allows(self, play: BitMove) -> bool:
        (bits, piece), turn = play, self.turn
        fits = piece & self.hands[turn] and bits & self.frees[turn] == bits
        return bool(fits and bits & self.corners(turn))

    def plays(self, colour: Colour) -> list[BitMove]:
        return _plays_over(self.corners(colour), self.frees[colour], self.hands[colour], self.grid)

    def future_plays(self, colour: Colour) -> list[BitMove]:
        """The colour's legal moves, those that they could open, and so on."""
        grid, free = self.grid, self.frees[colour]
        found: dict[BitMove, None] = {}
        seen = fresh = self.corners(colour)
        while fresh:
            opened = 0
            for play in _plays_over(fresh, free, self.hands[colour], grid):
                found[play] = None
                opened |= grid.tips(play[0])
            fresh = opened & free & ~seen
            seen |= fresh
        return list(found)

    def with_passes(self) -> tuple["Position", list[BitMove]]:
        """The position once colours that cannot move have passed, and its plays, if any."""
        position = self
        for _ in self.hands:
            if plays := position.plays(position.turn):
                return position, plays
            reaches = position.reaches.copy()
            reaches[position.turn] = NO_REACH
            turn = (position.turn + 1) % len(reaches)
            position = position._replace(turn=turn, reaches=reaches)
        return position, []


def _plays_over(targets: Bits, free: Bits, hand: Hand, grid: Grid) -> list[BitMove]:
    """Every way to lay a piece on free cells so that it covers a target, large pieces first."""
    if not targets:
        return []
    offsets, stencils = _stencils(grid)
    fits = [free >> offset for offset in offsets]
    hits = [targets >> offset for offset in offsets]
    plays = []
    for piece, shapes in stencils:
        if piece & hand:
            for bits, a, b, c, d, e in shapes:
                origins = hits[a] | hits[b] | hits[c] | hits[d] | hits[e]
                origins &= fits[a] & fits[b] & fits[c] & fits[d] & fits[e]
                while origins:
                    origin = origins.bit_length() - 1
                    origins ^= 1 << origin
                    plays.append((bits << origin, piece))
    return plays


@cache
def _stencils(grid: Grid) -> tuple[list[int], list[tuple[Hand, list[tuple[int, ...]]]]]:
    """The offsets that shapes use, and each shape as its bits and five indices into them.

    Small shapes repeat cells, so that one unrolled expression serves all.
    """
    cells = sorted({cell for piece in PIECES for shape in piece.shapes for cell in shape})
    stencils = [
        (1 << n, [(grid.bits(s), *map(cells.index, (s * LARGEST)[:LARGEST])) for s in piece.shapes])
        for n, piece in enumerate(PIECES)
    ]
    return [y * grid.stride + x for x, y in cells], stencils[::-1]


def _hand(side: Side) -> Hand:
    if score(side).bonus == SINGLE_LAST_BONUS:
        return SINGLE_CAME_LAST
    return sum(1 << PIECES.index(piece) for piece in side.left)
