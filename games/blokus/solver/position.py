"""A position as the search sees it: nothing but integers, and quick to move on from."""

from functools import cache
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


class Position(NamedTuple):
    grid: Grid
    turn: Colour  # may turn out to have no move
    hands: list[Hand]
    frees: list[Bits]  # the cells that each colour may cover
    corners: list[Bits]  # those of which its next piece must cover one; none once it is out

    @classmethod
    def of(cls, state: State) -> "Position":
        each_colour = [LegalMoves(state, colour) for colour in state.variant.colours]
        return cls(
            state.variant.grid,
            state.turn or 0,
            [_hand(side) for side in state.sides],
            [legal.free for legal in each_colour],
            [legal.corners if legal.pieces else 0 for legal in each_colour],
        )

    def after(self, play: BitMove) -> "Position":
        grid, turn, hands, frees, corners = self
        (bits, piece), stride = play, grid.stride
        outside = grid.everywhere ^ bits
        frees, corners = [free & outside for free in frees], [each & outside for each in corners]
        across, free = bits << 1 | bits >> 1, frees[turn]
        frees[turn] = free = free ^ free & (across | bits << stride | bits >> stride)
        # A first piece gives up the other starting cells.
        kept = 0 if hands[turn] == FULL_HAND else corners[turn]
        corners[turn] = (kept | across << stride | across >> stride) & free
        hands = hands.copy()
        hands[turn] ^= piece
        if not hands[turn]:
            corners[turn], hands[turn] = 0, SINGLE_CAME_LAST if piece == 1 else 0
        return Position(grid, (turn + 1) % len(hands), hands, frees, corners)

    def plays(self, colour: Colour) -> list[BitMove]:
        return _plays_over(self.corners[colour], self.frees[colour], self.hands[colour], self.grid)

    def future_plays(self, colour: Colour) -> list[BitMove]:
        """The colour's legal moves, those that they could open, and so on."""
        grid, free = self.grid, self.frees[colour]
        found: dict[BitMove, None] = {}
        seen = fresh = self.corners[colour]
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
            corners = position.corners.copy()
            corners[position.turn] = 0
            position = position._replace(turn=(position.turn + 1) % len(corners), corners=corners)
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
