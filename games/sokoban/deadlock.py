"""Positions that are certainly lost, recognised without any search.

Every test here gives the player the benefit of the doubt, so none of them is ever a false alarm.
"""

from core.play.rules import Cell
from games.sokoban.bitboards import Maze, Square, Squares

MOST_REMEMBERED = 500

Pen = tuple[Squares, Squares]
"""Everywhere that a box could be pushed to, and the part from which it could be pushed back."""


class DeadlockChecker:
    """The tests themselves, over bitboards. Each returns the boxes to blame."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.live = live = maze.spread(maze.goals, maze.floor, pulling=True)
        """The squares from which a lone box can still be pushed to a portal."""
        self._live_across = live << 1 | live >> 1
        self._live_along = live << maze.row | live >> maze.row
        self._pens: dict[Squares, list[Pen]] = {}

    def frozen(self, boxes: Squares) -> Squares:
        """Boxes, on portals or not, that hold each other fast wherever the hero is."""
        floor, row = self.maze.floor, self.maze.row
        across, along = self._live_across, self._live_along
        while boxes:
            free = floor ^ boxes
            loose = boxes & (free << 1 & free >> 1 & across | free << row & free >> row & along)
            if not loose:
                break
            boxes ^= loose
        return boxes

    def sealed(self, boxes: Squares, reach: Squares) -> Squares:
        """Boxes that the hero could never push, even if every box that he pushed vanished."""
        maze, row = self.maze, self.maze.row
        while boxes:
            room = self.live & ~boxes
            loose = boxes & (
                reach << 1 & room >> 1
                | reach >> 1 & room << 1
                | reach << row & room >> row
                | reach >> row & room << row
            )
            if not loose:
                break
            boxes ^= loose
            reach = maze.flood(reach | loose, maze.floor ^ boxes)
        return boxes

    def crowded(self, boxes: Squares, suspects: Squares, fixed: Squares) -> Squares:
        """The boxes that share a pen with a suspect, if the pen has too few portals for them.

        A box's pen is everywhere that it could be pushed to, such as the length of a wall, when
        the `fixed` boxes count as walls. No box that is in a pen can ever leave it.
        """
        suspects &= ~fixed
        while suspects:
            pen, alike = self._pen(suspects & -suspects, fixed)
            if (boxes & pen).bit_count() > (self.maze.goals & pen).bit_count():
                return boxes & pen
            suspects &= ~alike
        return 0

    def _pen(self, box: Square, fixed: Squares) -> Pen:
        if len(self._pens) > MOST_REMEMBERED:
            self._pens.clear()
        pens = self._pens.setdefault(fixed, [])
        for pen in pens:
            if pen[1] & box:
                return pen
        free = self.maze.floor ^ fixed
        onward = self.maze.spread(box, free, pulling=False)
        pens.append((onward, onward & self.maze.spread(box, free, pulling=True)))
        return pens[-1]

    def blame(self, boxes: Squares, hero: Square) -> Squares:
        """The verdict of the first test that finds fault, the plainest first."""
        maze = self.maze
        if dead := boxes & ~self.live:
            return dead
        if frozen := self.frozen(boxes) & ~maze.goals:
            return frozen
        fixed = self.sealed(*maze.position(boxes, hero))
        return fixed & ~maze.goals or self.crowded(boxes, boxes, fixed)


class Deadlocks:
    """The warning that a player sees, for one XSB board.

    >>> deadlocks = Deadlocks("######\\n# $@.#\\n######")
    >>> deadlocks.stuck(frozenset({(1, 1)}), (2, 1))
    frozenset({(1, 1)})
    """

    def __init__(self, board: str) -> None:
        self._checker = DeadlockChecker(Maze.read(board))

    def stuck(self, boxes: frozenset[Cell], hero: Cell) -> frozenset[Cell]:
        """The boxes to blame if the position is certainly hopeless, or else none."""
        maze = self._checker.maze
        blamed = self._checker.blame(maze.squares(boxes) & maze.floor, maze.squares([hero]))
        return frozenset(maze.cells(blamed))
