"""What a packing order asks of a position: which box comes next, and which are in the way."""

from typing import NamedTuple

from games.sokoban.bitboards import Squares
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.journeys import narrows
from games.sokoban.solver.packing import Layout

FORESIGHT = 6
"""How many stages ahead to look for boxes that the packing would strand."""

MOST_REMEMBERED = 20_000


class Stage(NamedTuple):
    left: int
    """The stages after this one."""
    packed: Squares
    settled: Squares
    """The packed boxes that should not need to move again."""
    wanted: Squares
    """Where a box would take the packing further."""
    doorways: Squares
    deadlines: tuple[tuple[Squares, int], ...]
    """Zones that the next stages cut off from every empty target, each with the number of boxes
    that can still be packed before that happens."""


class Stages(dict[Squares, Stage]):
    """For the boxes that are on the order's `squares`, the furthest stage that they make."""

    def __init__(self, direction: Direction, layouts: list[Layout]) -> None:
        maze, last = direction.maze, len(layouts) - 1
        doorways = narrows(maze.floor, maze.row) & ~direction.targets
        cut_off = [maze.floor] * len(layouts)
        for number in reversed(range(last)):
            cut_off[number] = cut_off[number + 1] & ~layouts[number].supply
        self.squares = 0
        self._stages: list[Stage] = []
        for now, (boxes, _) in enumerate(layouts):
            following = layouts[min(now + 1, last)].boxes
            deadlines = tuple(
                (cut_off[later] & ~boxes, layouts[later].boxes.bit_count() - boxes.bit_count())
                for later in range(now, min(now + FORESIGHT, last))
                if later == now or cut_off[later] & ~cut_off[later - 1] & ~layouts[later].boxes
            )
            settled, wanted = boxes & following & direction.targets, following & ~boxes
            stage = Stage(last - now, boxes, settled, wanted, doorways & ~boxes, deadlines)
            self._stages.insert(0, stage)
            self.squares |= boxes
        self._order = [stage.wanted & direction.targets for stage in reversed(self._stages)]

    def soonest(self, targets: Squares) -> Squares:
        """Of these targets, the one that is filled first."""
        for target in self._order:
            if target & targets:
                return target
        return 0

    def __missing__(self, boxes: Squares) -> Stage:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        self[boxes] = next(each for each in self._stages if each.packed & boxes == each.packed)
        return self[boxes]
