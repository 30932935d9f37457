"""What counts as progress, and what is in the way, for the search by features."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence

from core.dice import Dice
from games.sokoban.bitboards import Maze, Square, Squares, each
from games.sokoban.solver.box_moves import narrows
from games.sokoban.solver.distances import measure
from games.sokoban.solver.packing import Packer, Stage
from games.sokoban.solver.search import Chore

NOISE = 6

FORESIGHT = 5
"""How many stages ahead to look for boxes that the packing would strand."""

STRANDED = 4
"""The clutter that one such box counts for, where a box in a doorway counts for 1."""


class Heuristic(ABC):
    costs: Sequence[int]
    """By square number: how bad a place it is for a box, far from a portal or in others' way."""
    out_of_turn = 0
    """What is added to the cost of a portal, as a place to park."""
    work = 8
    """What it takes to tell the features of a position."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._true_costs: list[int] = []
        self._squares_by_cost: list[Squares] = []

    def prepare(self) -> Chore[None]:
        maze = self.maze
        self._true_costs = costs = measure(maze, maze.goals, pulling=False)
        live = maze.spread(maze.goals, maze.floor, pulling=True)
        for square in each(live):
            if not square & maze.goals:
                cut_off = live ^ square ^ maze.spread(maze.goals, maze.floor ^ square, pulling=True)
                harm = min(3, cut_off.bit_count()) + min(3, (cut_off & maze.boxes).bit_count())
                costs[square.bit_length()] += 2 * harm
                yield None
            else:
                costs[square.bit_length()] += self.out_of_turn
        self._adopt(costs)

    def shake(self, dice: Dice) -> None:
        """Blur the costs a little, so that another attempt takes other turnings."""
        self._adopt([cost + dice.below(NOISE) for cost in self._true_costs])

    def _adopt(self, costs: list[int]) -> None:
        by_cost: defaultdict[int, Squares] = defaultdict(int)
        for square in each(self.maze.floor):
            by_cost[costs[square.bit_length()]] |= square
        self.costs = costs
        self._squares_by_cost = [by_cost[cost] for cost in sorted(by_cost)]

    def best(self, squares: Squares, packed: int) -> Square:
        """The best of these squares to leave a box on."""
        squares = squares & ~self.awkward(packed) or squares
        for equals in self._squares_by_cost:
            if best := equals & squares:
                return best & -best
        return 0

    @abstractmethod
    def packed(self, boxes: Squares) -> int:
        """How far the packing has got."""

    @abstractmethod
    def wanted(self, boxes: Squares, packed: int) -> Squares:
        """Where a box would take the packing further."""

    def settled(self, packed: int) -> Squares:
        """The boxes that should not need to move again."""
        return 0

    def awkward(self, packed: int) -> Squares:
        """Where a box may count as clutter."""
        return 0

    def clutter(self, boxes: Squares, reach: Squares, packed: int) -> int:
        """How much is in the way."""
        return 0


class AnyOrder(Heuristic):
    """Every box on a portal is progress. This suits portals that are scattered."""

    work = 30

    def packed(self, boxes: Squares) -> int:
        return (boxes & self.maze.goals).bit_count()

    def wanted(self, boxes: Squares, packed: int) -> Squares:
        return self.maze.goals

    def clutter(self, boxes: Squares, reach: Squares, packed: int) -> int:
        """The boxes that have no clear run to an empty portal, even once those that do are gone."""
        maze, row = self.maze, self.maze.row
        loose, free = boxes & ~maze.goals, maze.floor ^ boxes
        runs = maze.goals & free
        while loose:
            while (longer := runs | maze.pulled(runs, free)) != runs:
                runs = longer
            gone = loose & (
                runs >> 1 & reach << 1
                | runs << 1 & reach >> 1
                | runs >> row & reach << row
                | runs << row & reach >> row
            )
            if not gone:
                break
            loose, free, runs = loose ^ gone, free | gone, runs | gone
            reach = maze.flood(reach | gone, free)
        return loose.bit_count()


class InOrder(Heuristic):
    """Only the next stage of a packing order is progress. This suits rooms full of portals."""

    out_of_turn = 8

    def __init__(self, maze: Maze, *, snug: bool) -> None:
        super().__init__(maze)
        self._snug = snug
        self._plan: list[Stage] = []
        self._stages: list[Squares] = []

    def prepare(self) -> Chore[None]:
        yield from super().prepare()
        self._plan = yield from Packer(self.maze, snug=self._snug).plan()
        self._stages = [stage.boxes for stage in self._plan]

    def packed(self, boxes: Squares) -> int:
        stages, packed = self._stages, len(self._stages) - 1
        while stages[packed] & boxes != stages[packed]:
            packed -= 1
        return packed

    def settled(self, packed: int) -> Squares:
        return self._stages[packed] & self._following(packed) & self.maze.goals

    def wanted(self, boxes: Squares, packed: int) -> Squares:
        return self._following(packed) & ~boxes

    def _following(self, packed: int) -> Squares:
        return self._stages[min(packed + 1, len(self._stages) - 1)]


class Tidy(InOrder):
    """Also minds boxes that stand in doorways, and boxes that the packing is about to strand."""

    def __init__(self, maze: Maze, *, snug: bool) -> None:
        super().__init__(maze, snug=snug)
        self._doors = narrows(maze.floor, maze.row) & ~maze.goals
        self._deadlines: list[list[tuple[Squares, int]]] = []

    def prepare(self) -> Chore[None]:
        yield from super().prepare()
        self._deadlines = _deadlines(self.maze, self._plan)

    def awkward(self, packed: int) -> Squares:
        deadlines = self._deadlines[packed]
        return self._doors | deadlines[-1][0] if deadlines else self._doors

    def clutter(self, boxes: Squares, reach: Squares, packed: int) -> int:
        stranded = 0
        for zone, allowed in self._deadlines[packed]:
            stranded = max(stranded, (boxes & zone).bit_count() - allowed)
        return (boxes & self._doors & ~self._stages[packed]).bit_count() + STRANDED * stranded


def _deadlines(maze: Maze, plan: list[Stage]) -> list[list[tuple[Squares, int]]]:
    """For each stage, the zones that the next few will cut off from all the empty portals, and
    how many boxes can still be packed before that happens."""
    cut_off = [maze.floor] * len(plan)
    for number in reversed(range(len(plan) - 1)):
        cut_off[number] = cut_off[number + 1] & ~plan[number].supply
    return [
        [
            (cut_off[later] & ~boxes, plan[later].boxes.bit_count() - boxes.bit_count())
            for later in range(now, min(now + FORESIGHT, len(plan) - 1))
            if later == now or cut_off[later] & ~cut_off[later - 1] & ~plan[later].boxes
        ]
        for now, (boxes, _) in enumerate(plan)
    ]
