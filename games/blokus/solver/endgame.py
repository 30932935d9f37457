"""Exact play once few moves are left.

Every placement that could still be made gets a number. A position is then two sets of numbers,
the placements that are still possible and those that touch a corner, and a move is one AND and
one OR. Move orders that leave the same choices meet in one entry of the table.
"""

from collections import defaultdict

from core.jobs import Job
from games.blokus.grid import Bits, set_bits
from games.blokus.pieces import PIECES
from games.blokus.scoring import ALL_PLACED_BONUS, SINGLE_LAST_BONUS, score
from games.blokus.solver.evaluation import POINTS_A_SQUARE
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import FULL_HAND, BitMove, Position
from games.blokus.state import State
from games.blokus.variants import Colour

Numbers = int
"""A set of placements, a bit for each. Its lowest bits hold every colour's hand."""

_UNBOUNDED = 10_000
_NODES_A_STEP = 40
_POINTS = {1 << number: POINTS_A_SQUARE * piece.size for number, piece in enumerate(PIECES)}


def breadth(state: State) -> int:
    """The number of legal moves of all colours together, which tells how hard solving will be."""
    position = Position.of(state)
    return sum(len(position.plays(colour)) for colour in state.variant.colours)


class Endgame:
    """Final leads, in points as `Objective` counts them, for the seat to move in `state`."""

    def __init__(self, state: State) -> None:
        position, self._objective = Position.of(state), Objective(state)
        shares, colours = self._objective.shares, state.variant.colours
        self._grid, self._turn = position.grid, position.turn
        self._lead = sum(shares[colour] * score(state.sides[colour]).total for colour in colours)
        self._next = [[(first + n) % len(colours) for n in colours] for first in colours]
        self._plays: dict[int, tuple[Colour, BitMove]] = {}
        self._of_colour: list[Numbers] = [0] * len(colours)
        self._of_piece: list[dict[int, Numbers]] = [defaultdict(int) for _ in colours]
        self._over_cell: dict[int, Numbers] = defaultdict(int)
        self._effects: dict[int, tuple[Numbers, Numbers, Numbers, int]] = {}
        self._bounds: dict[tuple[Numbers, Numbers, Colour], tuple[int, int, int]] = {}
        self._possible = self._touching = self._nodes = 0
        for colour in colours:
            self._possible |= (position.hands[colour] & FULL_HAND) << colour * len(PIECES)
            for play in position.future_plays(colour):
                self._add(colour, play, position.corners[colour])
        legal = self._touching & self._of_colour[self._turn]
        self._first = {
            self._plays[number][1]: number
            for number in self._ordered(legal, self._possible, self._touching)
        }

    @property
    def plays(self) -> list[BitMove]:
        """The legal moves, the most promising first."""
        return list(self._first)

    def best(self) -> Job[tuple[BitMove, int]]:
        """A best move, and the final lead that it secures."""
        best, lead = self.plays[0], -_UNBOUNDED
        for play in self.plays:
            if (yield from self.secures(play, lead + 1)):
                best, lead = play, (yield from self.lead_after(play, lead))
        return best, lead

    def secures(self, play: BitMove, lead: int) -> Job[bool]:
        """Whether a move ends in at least this lead. That is far quicker to tell than the lead."""
        return (yield from self.lead_after(play, lead - 1, lead)) >= lead

    def lead_after(
        self, play: BitMove, floor: int = -_UNBOUNDED, ceiling: int = _UNBOUNDED
    ) -> Job[int]:
        """The final lead after a move. Outside the two limits it is only a bound."""
        now = self._lead
        gain = yield from self._gain_by(
            self._first[play], self._possible, self._touching, floor - now, ceiling - now
        )
        return now + gain

    def _add(self, colour: Colour, play: BitMove, corners: Bits) -> None:
        number = len(self._of_colour) * len(PIECES) + len(self._plays)
        (bits, piece), member = play, 1 << number
        self._plays[number] = colour, play
        self._possible |= member
        self._touching |= member if bits & corners else 0
        self._of_colour[colour] |= member
        self._of_piece[colour][piece] |= member
        for cell in set_bits(bits):
            self._over_cell[cell] |= member

    def _over(self, bits: Bits) -> Numbers:
        found = 0
        for cell in set_bits(bits):
            found |= self._over_cell[cell]
        return found

    def _effect(self, number: int) -> tuple[Numbers, Numbers, Numbers, int]:
        """What a move leaves possible, opens to its colour and takes from others, and its size."""
        colour, (bits, piece) = self._plays[number]
        own, covered = self._of_colour[colour], self._over(bits)
        lost = covered | own & self._over(self._grid.beside(bits))
        lost |= self._of_piece[colour][piece] | piece << colour * len(PIECES)
        opened = own & self._over(self._grid.diagonal(bits)) & ~lost
        effect = self._possible & ~lost, opened, covered & ~own, bits.bit_count()
        self._effects[number] = effect
        return effect

    def _ordered(self, legal: Numbers, possible: Numbers, touching: Numbers) -> list[int]:
        """Large pieces first, and those that take moves from others or open new ones."""
        playable, unopened = possible & touching, possible & ~touching

        def promise(number: int) -> int:
            _, opened, taken, size = self._effects.get(number) or self._effect(number)
            return 4 * size + 2 * (taken & playable).bit_count() + (opened & unopened).bit_count()

        return sorted(set_bits(legal), key=promise, reverse=True)

    def _gain_by(
        self, number: int, possible: Numbers, touching: Numbers, floor: int, ceiling: int
    ) -> Job[int]:
        """What a move and best play after it add to the lead."""
        colour = self._plays[number][0]
        kept, opened, _, size = self._effects[number]
        possible &= kept
        points = POINTS_A_SQUARE * size
        if not possible >> colour * len(PIECES) & FULL_HAND:
            points += SINGLE_LAST_BONUS if size == 1 else ALL_PLACED_BONUS
        gain = points * self._objective.shares[colour]
        touching = (touching | opened) & possible
        for turn in self._next[(colour + 1) % len(self._next)]:
            if touching & self._of_colour[turn]:
                rest = self._gain(possible, touching, turn, floor - gain, ceiling - gain)
                return gain + (yield from rest)
        return gain

    def _gain(
        self, possible: Numbers, touching: Numbers, turn: Colour, floor: int, ceiling: int
    ) -> Job[int]:
        """What best play adds to the lead, with `turn` to move."""
        key = possible, touching, turn
        least, most, favourite = self._bounds.get(key) or self._limits(possible, touching)
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most
        self._nodes += 1
        if self._nodes % _NODES_A_STEP == 0:
            yield None
        floor, ceiling = low, high = max(floor, least), min(ceiling, most)
        sign, best = self._objective.sign(turn, possible >> turn * len(PIECES)), -_UNBOUNDED
        numbers = self._ordered(touching & self._of_colour[turn], possible, touching)
        if favourite:
            numbers.insert(0, numbers.pop(numbers.index(favourite)))
        for number in numbers:
            gain = yield from self._gain_by(number, possible, touching, low, high)
            if sign * gain > best:
                best, favourite = sign * gain, number
                low, high = (max(low, gain), high) if sign > 0 else (low, min(high, gain))
                if low >= high:
                    break
        gain = sign * best
        least, most = gain if gain > floor else least, gain if gain < ceiling else most
        self._bounds[key] = least, most, favourite
        return gain

    def _limits(self, possible: Numbers, touching: Numbers) -> tuple[int, int, int]:
        """The gain if only the rivals, or only the seat, placed every piece that has a space."""
        least = most = 0
        for colour, share in enumerate(self._objective.shares):
            if touching & self._of_colour[colour]:
                points, hand = 0, possible >> colour * len(PIECES) & FULL_HAND
                for piece, numbers in self._of_piece[colour].items():
                    if numbers & possible:
                        points += _POINTS[piece]
                        hand ^= piece
                points += 0 if hand else SINGLE_LAST_BONUS
                if share > 0:
                    most += share * points
                else:
                    least += share * points
        return least, most, 0
