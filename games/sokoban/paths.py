"""Path-finding for taps: where the hero can walk, and where one box can be pushed."""

from collections.abc import Set

from core.jobs import Job
from core.play.rules import Cell
from games.sokoban.level import neighbours
from games.sokoban.rules import STEPS, State

Stance = tuple[Cell, Cell]
"""Where the box is, and where beside it the hero stands."""
Trails = dict[Stance, Stance | None]
"""For each stance that can be reached, the one a push before it."""

_LETTERS = {offset: letter for letter, offset in STEPS.items()}


def walk(state: State, target: Cell) -> str | None:
    """The shortest walk to `target` that pushes nothing, if there is one."""
    return _walk(state.free, state.hero, target)


def explore(free: Set[Cell], hero: Cell, box: Cell) -> Job[Trails]:
    """Push one box every way that it can go while the others stay put, the fewest pushes first."""
    floor = free | {box}
    loops = _Loops(floor, hero)
    if box not in loops.parent:
        return {}
    queue = [(box, loops.parent[box])]
    trails: Trails = {queue[0]: None}
    for stance in queue:
        box, hero = stance
        loop = loops.through(box, hero)
        # Straight on comes first, so that a route turns no more than it has to.
        for behind in (hero, *neighbours(box)):
            ahead = _opposite(behind, box)
            is_new = behind in floor and ahead in floor and (ahead, box) not in trails
            if is_new and loops.through(box, behind) == loop:
                trails[ahead, box] = stance
                queue.append((ahead, box))
        yield None
    return trails


class Pushes:
    """Where one box can be pushed to, and how."""

    def __init__(self, state: State, box: Cell, trails: Trails) -> None:
        self.box = box
        self._state = state
        self._trails = trails
        self._arrivals = {stance[0]: stance for stance in reversed(trails)}
        self.targets = frozenset(self._arrivals) - {box}

    def route(self, target: Cell) -> str:
        """The steps that take the box to one of the targets."""
        trail = []
        stance: Stance | None = self._arrivals[target]
        while stance:
            trail.append(stance[0])
            stance = self._trails[stance]
        box, hero, steps = trail.pop(), self._state.hero, ""
        floor = self._state.free | {box}
        for ahead in reversed(trail):
            behind = _opposite(ahead, box)
            steps += (_walk(floor, hero, behind, avoid=box) or "") + _letter(box, ahead)
            box, hero = ahead, box
        return steps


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
