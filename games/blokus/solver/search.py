"""A best-first search: it spends its visits on the moves that look good or have had few."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, log, sqrt

from core.jobs import Job
from games.blokus.pieces import LARGEST
from games.blokus.solver.evaluation import Evaluator
from games.blokus.solver.position import BitMove, Position
from games.blokus.state import State

ROOT_WIDTH = 16  # moves that are followed at the root
EXPLORATION = 1.7  # squares; how much worse a move may look and still be visited
AVERAGING = 0.4  # the part of a position's lead that comes from all its replies, not just the best
GAIN_RATE = 0.4  # the weight of a move's latest gain in its running mean
SECOND_LOOK = 3  # the visit at which more moves are judged, as most positions get only one
_JUDGED_A_STEP = 64


@dataclass(slots=True, frozen=True)
class Look:
    """Which of a position's moves are judged, and how many of those are kept."""

    favourites: int  # that gained most elsewhere
    blocks: int  # the next best, of those that get in the way of a rival's new corners
    enough_large: float  # with this many moves of five squares, unknown smaller ones are left out
    kept: int


FIRST = Look(favourites=8, blocks=12, enough_large=30, kept=15)
SECOND = Look(favourites=32, blocks=48, enough_large=inf, kept=6)


@dataclass(slots=True)
class Line:
    """A play, where it leads, and the replies that are worth following."""

    play: BitMove
    position: Position
    glance: float  # the lead of the seat that searches, without looking ahead
    lead: float
    visits: int = 0
    replies: list["Line"] = field(default_factory=list)
    is_exhausted: bool = False  # followed to the end of the game
    bias: float = 0


class Search:
    """A search for the colour to move. `best` is its choice so far, whenever it is stopped."""

    def __init__(self, state: State) -> None:
        self._evaluator, position = Evaluator(state), Position.of(state)
        lead = self._evaluator.lead(position)
        self._root = Line((0, 0), position, lead, lead)
        self.lines: list[Line] = []
        """Every legal move, the best at a glance first."""
        # What each play has gained when it was judged. Most moves elsewhere leave that as it was.
        self._gains: list[dict[BitMove, float]] = [{} for _ in state.sides]

    def score_moves(self, bias: Callable[[BitMove], float] = lambda _: 0) -> Job[None]:
        """Judge every legal move, without looking ahead. Each keeps its bias in the search."""
        position = self._root.position
        plays = position.plays(position.turn)
        for first in range(0, len(plays), _JUDGED_A_STEP):
            self.lines += self._judged(self._root, plays[first : first + _JUDGED_A_STEP])
            yield None
        for line in self.lines:
            line.bias = bias(line.play)
        self.lines.sort(key=lambda line: -line.lead - line.bias)
        self._root.replies = self.lines[:ROOT_WIDTH]

    def deepen(self, visits: float, line: Line | None = None) -> Job[None]:
        """After `score_moves`, look ahead until the root, or one line, has had so many visits."""
        line = line or self._root
        while line.visits < visits and not line.is_exhausted:
            self._visit(line)
            yield None

    @property
    def best(self) -> Line:
        """A lead that rests on few visits is trusted less."""

        def worth(line: Line) -> float:
            return line.lead + line.bias - (0 if line.is_exhausted else 1 / sqrt(line.visits + 1))

        return max(self._root.replies, key=worth)

    def _visit(self, line: Line) -> None:
        line.visits += 1
        if not line.replies:
            self._add_replies(line, FIRST)
        elif line.visits == SECOND_LOOK and line is not self._root:
            self._add_replies(line, SECOND)
        else:
            self._visit(self._most_urgent(line))
        self._back_up(line)

    def _most_urgent(self, line: Line) -> Line:
        sign, doubt = self._mover_sign(line), EXPLORATION * sqrt(log(line.visits + 1))
        return max(
            (reply for reply in line.replies if not reply.is_exhausted),
            key=lambda reply: sign * reply.lead + reply.bias + doubt / sqrt(reply.visits + 1),
        )

    def _back_up(self, line: Line) -> None:
        replies = line.replies
        line.is_exhausted = all(reply.is_exhausted for reply in replies)
        if not replies:
            line.lead = self._evaluator.lead(line.position)
            return
        line.lead = (max if self._mover_sign(line) > 0 else min)([each.lead for each in replies])
        if not line.is_exhausted:
            # The best of many rough leads is too good to be true.
            total, visits = line.glance, 1
            for reply in replies:
                total += reply.visits * reply.lead
                visits += reply.visits
            line.lead += AVERAGING * (total / visits - line.lead)

    def _add_replies(self, line: Line, look: Look) -> None:
        line.position, plays = line.position.with_passes()
        if plays:
            followed, sign = {reply.play for reply in line.replies}, self._mover_sign(line)
            fresh = [play for play in self._shortlist(line, plays, look) if play not in followed]
            judged = sorted(self._judged(line, fresh), key=lambda reply: -sign * reply.lead)
            line.replies += judged[: look.kept]

    def _shortlist(self, line: Line, plays: list[BitMove], look: Look) -> list[BitMove]:
        position = line.position
        gains, in_the_way = self._gains[position.turn], 0
        for colour, before in enumerate(self._root.position.corners):
            if colour != position.turn:
                new = position.corners[colour] & ~before
                in_the_way |= new | position.grid.beside(new) & position.frees[colour]
        known = sorted(filter(gains.__contains__, plays), key=gains.__getitem__, reverse=True)
        blocks = [play for play in known[look.favourites :] if play[0] & in_the_way]
        unknown = [play for play in plays if play not in gains]
        # The plays come largest first.
        if len(plays) > look.enough_large and _is_large(plays[int(look.enough_large)]):
            unknown = [play for play in unknown if _is_large(play)]
        return known[: look.favourites] + blocks[: look.blocks] + unknown

    def _judged(self, line: Line, plays: list[BitMove]) -> list[Line]:
        if not plays:
            return []
        gains, sign = self._gains[line.position.turn], self._mover_sign(line)
        positions = [line.position.after(play) for play in plays]
        leads = self._evaluator.leads(positions)
        for play, lead in zip(plays, leads, strict=True):
            gain = sign * (lead - line.glance)
            gains[play] = gain + (1 - GAIN_RATE) * (gains.get(play, gain) - gain)
        return list(map(Line, plays, positions, leads, leads))

    def _mover_sign(self, line: Line) -> int:
        turn = line.position.turn
        return self._evaluator.objective.sign(turn, line.position.hands[turn])


def _is_large(play: BitMove) -> bool:
    return play[0].bit_count() == LARGEST
