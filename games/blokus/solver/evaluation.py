"""An estimate, without looking ahead, of the lead that a position will end in."""

from collections.abc import Sequence
from functools import cache

from games.blokus.grid import Grid
from games.blokus.pieces import PIECES
from games.blokus.scoring import ALL_PLACED_BONUS, SINGLE_LAST_BONUS
from games.blokus.solver.features import features
from games.blokus.solver.network import Network, Sums, answer
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import SINGLE_CAME_LAST, Hand, Position
from games.blokus.solver.weights import WEIGHTS
from games.blokus.state import State

POINTS_A_SQUARE = 2  # one for placing it, and one for not being left with it


class Evaluator:
    """Values positions, in squares, for the seat that is to move in `state`."""

    def __init__(self, state: State) -> None:
        self.objective, self._variant = Objective(state), state.variant
        self._network = _network(state.variant.grid)
        self._of_hand = cache(self._weigh_hand)

    def leads(self, positions: Sequence[Position]) -> list[float]:
        """Many positions at once take far less time than one by one."""
        batch, found = features(self._variant, positions)
        of_sizes = iter(self._network.of_sizes([batch.counts(cells) for cells in found]))
        leads = [0.0] * len(positions)
        for colour, share in enumerate(self.objective.shares):
            share_of_one = share / self.objective.rivals
            for at, (_, turn, hands, _, corners) in enumerate(positions):
                worth, of_hand = self._of_hand(hands[colour], (colour - turn) % len(hands))
                sums = next(of_sizes)
                if corners[colour]:
                    worth += answer(sums + of_hand)
                leads[at] += share_of_one * worth
        return leads

    def lead(self, position: Position) -> float:
        return self.leads([position])[0]

    def _weigh_hand(self, hand: Hand, wait: int) -> tuple[float, Sums]:
        return worth_if_out(hand), self._network.of_hand(hand, wait / self._variant.colours[-1])


def worth_if_out(hand: Hand) -> float:
    """In squares, and counted from the 89 of a whole set."""
    if left := sum(piece.size for number, piece in enumerate(PIECES) if hand >> number & 1):
        return -left
    return (SINGLE_LAST_BONUS if hand == SINGLE_CAME_LAST else ALL_PLACED_BONUS) / POINTS_A_SQUARE


@cache
def _network(grid: Grid) -> Network:
    return Network([int(weight) for weight in WEIGHTS[grid.size].split()], grid.size**2)
