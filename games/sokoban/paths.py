"""Path-finding for taps: where the hero can walk, and where one box can be pushed."""

from collections.abc import Set

from core.rules import Cell
from games.sokoban.level import neighbours
from games.sokoban.rules import STEPS, State

Stance = tuple[Cell, Cell]
"""Where the box is, and where beside it the hero stands."""

_LETTERS = {offset: letter for letter, offset in STEPS.items()}


def walk(state: State, target: Cell) -> str | None:
    """The shortest walk to `target` that pushes nothing, if there is one."""
    return _walk(state.level.floor - state.boxes, state.hero, target)


class Pushes:
    """Everywhere that one box can be pushed while the others stay put, by the fewest pushes."""

    def __init__(self, state: State, box: Cell) -> None:
        self.box = box
        self._hero = state.hero
        self._open = state.level.floor - (state.boxes - {box})
        self._before: dict[Stance, Stance | None] = {}
        self._first: dict[Cell, Stance] = {}  # the stance in which the box first gets to a cell
        self._search()

    @property
    def targets(self) -> frozenset[Cell]:
        return frozenset(self._first) - {self.box}

    def route(self, target: Cell) -> str:
        """The steps that take the box to one of the targets."""
        trail = []
        stance: Stance | None = self._first[target]
        while stance:
            trail.append(stance[0])
            stance = self._before[stance]
        box, hero, steps = trail.pop(), self._hero, ""
        for ahead in reversed(trail):
            behind = _opposite(ahead, box)
            steps += (_walk(self._open, hero, behind, avoid=box) or "") + _letter(box, ahead)
            box, hero = ahead, box
        return steps

    def _search(self) -> None:
        loops = _Loops(self._open, self._hero)
        # The hero may be anywhere, so at first only the side that the walk arrives at is known.
        if self.box not in loops.parent:
            return
        queue = [(self.box, loops.parent[self.box])]
        self._before[queue[0]] = None
        for stance in queue:
            box, hero = stance
            self._first.setdefault(box, stance)
            loop = loops.through(box, hero)
            # Straight on comes first, so that a route turns no more than it has to.
            for behind in (hero, *neighbours(box)):
                ahead = _opposite(behind, box)
                if behind not in self._open or ahead not in self._open:
                    continue
                if (ahead, box) not in self._before and loops.through(box, behind) == loop:
                    self._before[ahead, box] = stance
                    queue.append((ahead, box))


class _Loops:
    """The biconnected components of the floor, after Hopcroft and Tarjan.

    The hero can get round a box from one side to another exactly when the two edges from the box
    to those sides are in one component. That spares a search for every push that is tried.
    """

    def __init__(self, floor: Set[Cell], root: Cell) -> None:
        self.parent: dict[Cell, Cell] = {}
        self._order = order = {root: 0}
        lowest = {root: 0}  # the earliest cell that each subtree has an edge to
        stack = [(root, neighbours(root))]
        while stack:
            cell, rest = stack[-1]
            for beside in rest:
                if beside in order:
                    lowest[cell] = min(lowest[cell], order[beside])
                elif beside in floor:
                    order[beside] = lowest[beside] = len(order)
                    self.parent[beside] = cell
                    stack.append((beside, neighbours(beside)))
                    break
            else:
                stack.pop()
                if stack:
                    lowest[stack[-1][0]] = min(lowest[stack[-1][0]], lowest[cell])
        self._component: dict[Cell, Cell] = {}  # of the edge from each cell up to its parent
        for cell, parent in self.parent.items():
            cut_off = lowest[cell] >= order[parent]
            self._component[cell] = cell if cut_off else self._component[parent]

    def through(self, one: Cell, other: Cell) -> Cell:
        """A name for the component that holds the edge between two neighbours."""
        return self._component[one if self._order[one] > self._order[other] else other]


def _walk(floor: Set[Cell], start: Cell, target: Cell, avoid: Cell | None = None) -> str | None:
    if target not in floor:
        return None
    towards_target = {target: target}
    queue = [target]
    for cell in queue:
        if cell == start:
            break
        for beside in neighbours(cell):
            if beside in floor and beside not in towards_target and beside != avoid:
                towards_target[beside] = cell
                queue.append(beside)
    else:
        return None
    steps = ""
    while start != target:
        steps += _letter(start, towards_target[start])
        start = towards_target[start]
    return steps


def _letter(cell: Cell, beside: Cell) -> str:
    return _LETTERS[beside[0] - cell[0], beside[1] - cell[1]]


def _opposite(cell: Cell, centre: Cell) -> Cell:
    return 2 * centre[0] - cell[0], 2 * centre[1] - cell[1]
