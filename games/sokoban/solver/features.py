"""Search by features, after Shoham and Schaeffer's FESS. It follows a packing order.

A move here takes one box on a whole journey. Positions are sorted by a few features, and every
kind gets some of the time.
"""

from functools import partial
from typing import NamedTuple

from games.sokoban.bitboards import Square, Squares, each
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.frontier import Frontier
from games.sokoban.solver.journeys import Journeys, move_number
from games.sokoban.solver.packing import Packer
from games.sokoban.solver.parking import Parking
from games.sokoban.solver.search import Chore, Exploration, Search
from games.sokoban.solver.stages import Stage, Stages
from games.sokoban.solver.tree import Node

SINGLE_STEP, PUT_OFF, UNPACKING, PER_COST = 0.7, 0.2, 0.2, 0.03
"""What adds to the weight of a move, where offering it for the second time adds 1."""

NEAR = 5
"""How many steps from the last move a box counts as following it up."""

Features = tuple[int, int, float]
"""The stages that are left, the corrals, and the clutter."""


class Ranks(NamedTuple):
    """What each of these adds to the rank of a position."""

    stage_left: float
    corral: float
    box_in_doorway: float
    stranded_box: float
    early_box: float
    """One that is on a target before its turn."""

    def of(self, features: Features) -> float:
        left, corrals, clutter = features
        return self.stage_left * left + self.corral * corrals + clutter


PUSHING = Ranks(stage_left=0.7, corral=0.7, box_in_doorway=0.15, stranded_box=4, early_box=0)
PULLING = Ranks(stage_left=1, corral=0.5, box_in_doorway=1.25, stranded_box=8, early_box=-0.5)


class Visit(NamedTuple):
    """A position whose moves are being tried."""

    node: Node
    stage: Stage
    corrals: list[Squares]
    features: Features


Task = tuple[Visit, Squares, Square, Squares]
"""A box, where it goes, and the hero's reach there. Or, with no end, boxes that were put off."""


class ByFeatures(Search):
    def __init__(self, direction: Direction, opposite: Direction, share: float = 1) -> None:
        super().__init__(direction, share)
        self._opposite = opposite
        self._ranks = PULLING if direction.pulling else PUSHING
        self._frontier: Frontier[Features, Task] = Frontier(self._ranks.of)

    def waiting(self) -> int:
        return self._frontier.size

    def explore(self) -> Exploration:
        direction, frontier, tree = self.direction, self._frontier, self.tree
        self._parking = Parking(direction)
        yield from self._parking.prepare()
        self._stages = Stages(direction, (yield from Packer(direction, self._opposite).layouts()))
        for root in direction.roots():
            yield tree.add(root)
            yield from self._visit(root)
        before = self.work
        while frontier.size:
            visit, moving, end, reach = frontier.take(self.work - before)
            before = self.work
            self.work += 3
            if not end:
                yield from self._expand(visit, moving)
            elif not tree.find(boxes := visit.node.boxes ^ moving ^ end, reach):
                yield (node := tree.add(Node(boxes, reach, end, visit.node)))
                yield from self._visit(node)

    def _visit(self, node: Node) -> Chore[None]:
        """Listing every journey is slow, so boxes that look less promising are put off."""
        direction, maze, boxes, reach = self.direction, self.direction.maze, node.boxes, node.reach
        self.work += 10
        if direction.stuck(node):
            return
        corrals = list(maze.areas(maze.floor ^ boxes ^ reach))
        lost, work = direction.shut_for_good(node, corrals)
        self.work += 25 + 5 * len(corrals) + work
        if lost:
            return
        movers = direction.movable(direction.movers(node, corrals), reach, direction.live & ~boxes)
        if not movers:
            return
        stage = self._stages[boxes & self._stages.squares]
        visit = Visit(node, stage, corrals, self._features(stage, boxes, len(corrals)))
        self._put_off(visit, movers & stage.settled, PUT_OFF + UNPACKING)
        movers &= ~stage.settled
        runs = direction.runs(stage.wanted & ~boxes, maze.floor ^ boxes)
        runners = each(direction.movable(movers, reach, runs))
        for box in sorted(runners, key=partial(maze.distance, stage.wanted)):
            movers ^= box
            if self._queue_journeys(visit, box):
                self._put_off(visit, movers, 0)
                return
            yield 20
        if node.parent:
            near = boxes ^ node.parent.boxes
            for _ in range(NEAR):
                near |= maze.beside(near) & maze.floor
            near |= maze.beside(reach & ~node.parent.reach)
            self._put_off(visit, movers & ~near, PUT_OFF)
            movers &= near
        yield from self._expand(visit, movers)

    def _put_off(self, visit: Visit, boxes: Squares, weight: float) -> None:
        if boxes:
            self._frontier.add(visit.features, weight, (visit, boxes, 0, 0))

    def _expand(self, visit: Visit, boxes: Squares) -> Chore[None]:
        for box in each(boxes):
            self._queue_journeys(visit, box)
            yield 20

    def _queue_journeys(self, visit: Visit, box: Square) -> bool:
        """Queue a box's single steps, its packing and its best parking, each under the features
        that it leads to. Says whether one of them is a clear gain."""
        direction, maze, stages = self.direction, self.direction.maze, self._stages
        node, stage, corrals, before = visit
        trips = Journeys(
            maze, (node.boxes, node.reach), box, direction.live, pulling=direction.pulling
        )
        steps = maze.beside(box) | box
        places = trips.clear or trips.ends ^ box
        awkward = stage.doorways | (stage.deadlines[-1][0] if stage.deadlines else 0)
        chosen = steps | stage.wanted | self._parking.best(places & ~awkward or places)
        if empty := trips.ends & direction.targets & ~node.boxes:
            chosen |= stages.soonest(empty)
        shut = sum(not corral & trips.area for corral in corrals) if corrals else 0
        others, costs, gain = node.boxes ^ box, self._parking.costs, False
        for end, reach in trips.landings(chosen):
            self.work += 8
            boxes = others | end
            features = self._features(
                stages[boxes & stages.squares], boxes, shut + (reach | end != trips.area)
            )
            weight = PER_COST * (costs[end.bit_length()] - costs[box.bit_length()])
            if features[0] < stage.left:
                gain = gain or self._ranks.of(features) < self._ranks.of(before)
            elif end & steps:
                weight += SINGLE_STEP
            self._frontier.add(features, weight, (visit, box, end, reach), move_number(box, end))
        self.work += 8 * trips.floods
        return gain

    def _features(self, stage: Stage, boxes: Squares, corrals: int) -> Features:
        left, packed, _, _, doorways, deadlines = stage
        _, _, in_doorway, stranded_box, early_box = self._ranks
        stranded = 0
        for zone, allowed in deadlines:
            if (too_many := (boxes & zone).bit_count() - allowed) > stranded:
                stranded = too_many
        early = (boxes & self.direction.targets & ~packed).bit_count()
        clutter = in_doorway * (boxes & doorways).bit_count() + stranded_box * stranded
        return left, corrals, clutter + early_box * early
