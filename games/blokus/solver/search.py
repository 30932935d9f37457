"""Alpha-beta over the few moves that look best. With hundreds to choose from, depth needs that."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from core.jobs import Job
from games.blokus.solver.evaluation import Evaluator
from games.blokus.solver.position import BitMove, Position
from games.blokus.state import State

ROOT_WIDTH = 16  # moves that are searched at the root
WIDTH = 3  # and elsewhere, plus one for each move that is left to look ahead
TRIED = 40  # moves that are judged to find those: this many old favourites, and as many answers
MAX_DEPTH = 12
_JUDGED_A_STEP = 50


@dataclass(slots=True)
class Line:
    """A play, where it leads, and the replies that are worth following."""

    play: BitMove
    position: Position
    lead: float  # for the seat that searches
    replies: list["Line"] | None = None  # best first; None until they are needed
    bias: float = 0


class Search:
    """A search for the colour to move. `lines[0]` is its choice so far, whenever it is stopped."""

    def __init__(self, state: State) -> None:
        self.root = Position.of(state)
        self.lines: list[Line] = []
        self._evaluator = Evaluator(state)
        self._sign = self._evaluator.objective.sign
        # What each play gained when it was last judged. Most moves elsewhere leave that as it was.
        self._gains: list[dict[BitMove, float]] = [{} for _ in state.sides]
        self._refutations: list[BitMove] = [(0, 0)] * len(state.sides)

    def score_moves(self, bias: Callable[[], float] = lambda: 0) -> Job[None]:
        """Judge every legal move, without looking ahead. Each keeps its bias in later searches."""
        plays = self.root.plays(self.root.turn)
        for first in range(0, len(plays), _JUDGED_A_STEP):
            self.lines += self._judged(self.root, plays[first : first + _JUDGED_A_STEP])
            yield None
        for line in self.lines:
            line.bias = bias()
        self.lines.sort(key=lambda line: -line.lead - line.bias)

    def deepen(self, depth: int) -> Job[None]:
        """After `score_moves`, look ever further ahead, up to `depth` moves with the first."""
        for ahead in range(1, depth):
            best = -inf
            for rank, line in enumerate(self.lines[:ROOT_WIDTH]):
                lead = line.bias + (yield from self.lead_after(line, ahead, best - line.bias))
                if lead > best:
                    best = lead
                    self.lines.insert(0, self.lines.pop(rank))

    def lead_after(
        self, line: Line, depth: int, floor: float = -inf, ceiling: float = inf
    ) -> Job[float]:
        """The lead `depth` moves after a line's play. Outside the two limits it is only a bound."""
        if line.replies is None:
            if depth == 1:
                yield None
                return self._lead_after_reply(line, floor, ceiling)
            line.replies = self._replies(line)
            yield None
        if not line.replies:
            return self._evaluator.lead(line.position)
        sign, best = self._mover_sign(line.position), -inf
        for rank, reply in enumerate(line.replies[: WIDTH + depth]):
            lead = reply.lead
            if depth > 1:
                lead = yield from self.lead_after(reply, depth - 1, floor, ceiling)
            if sign * lead > best:
                best = sign * lead
                line.replies.insert(0, line.replies.pop(rank))
                floor, ceiling = (
                    (max(floor, lead), ceiling) if sign > 0 else (floor, min(ceiling, lead))
                )
                if floor >= ceiling:
                    break
        return sign * best

    def _replies(self, line: Line) -> list[Line]:
        line.position, plays = line.position.with_passes()
        sign = self._mover_sign(line.position)
        replies = self._judged(line.position, self._shortlist(line, plays))
        return sorted(replies, key=lambda reply: -sign * reply.lead)[: WIDTH + MAX_DEPTH]

    def _lead_after_reply(self, line: Line, floor: float, ceiling: float) -> float:
        """The last step of a search, which often needs no list of moves: one refutation will do."""
        position = line.position
        if position.allows(refutation := self._refutations[position.turn]):
            lead = self._evaluator.lead(position.after(refutation))
            if lead >= ceiling if self._mover_sign(position) > 0 else lead <= floor:
                return lead
        position, plays = position.with_passes()
        line.position, sign = position, self._mover_sign(position)
        enough = ceiling if sign > 0 else -floor
        replies = self._judged(position, self._shortlist(line, plays), enough)
        if not replies:
            return self._evaluator.lead(position)
        best = max(replies, key=lambda reply: sign * reply.lead)
        self._refutations[position.turn] = best.play
        if sign * best.lead < enough:
            replies.sort(key=lambda reply: -sign * reply.lead)
            line.replies = replies[: WIDTH + MAX_DEPTH]
        return best.lead

    def _shortlist(self, line: Line, plays: list[BitMove]) -> list[BitMove]:
        """Plays that gained most before, those never judged, and those that block the last one."""
        gains = self._gains[line.position.turn]
        known = sorted(filter(gains.__contains__, plays), key=gains.__getitem__, reverse=True)
        opened = line.position.grid.tips(line.play[0])
        answers = [play for play in known[TRIED:] if play[0] & opened]
        return known[:TRIED] + answers[:TRIED] + [play for play in plays if play not in gains]

    def _judged(self, position: Position, plays: list[BitMove], enough: float = inf) -> list[Line]:
        """A line for each play, up to the first that gives its mover `enough`."""
        judge, gains, sign = (
            self._evaluator.lead,
            self._gains[position.turn],
            self._mover_sign(position),
        )
        before, lines = judge(position), []
        for play in plays:
            following = position.after(play)
            lead = judge(following)
            gains[play] = sign * (lead - before)
            lines.append(Line(play, following, lead))
            if sign * lead >= enough:
                break
        return lines

    def _mover_sign(self, position: Position) -> int:
        return self._sign(position.turn, position.hands[position.turn])
