"""Several searches take turns, until one of them finishes, or two of them meet."""

from collections.abc import Iterable, Iterator

from core.errors import InputError
from core.i18n import gettext
from core.jobs import Job, OutOfTimeError
from games.sokoban.bitboards import Maze
from games.sokoban.solver.directions import Backward, Forward
from games.sokoban.solver.features import ByFeatures
from games.sokoban.solver.greedy import Greedy
from games.sokoban.solver.route import Leg, joined
from games.sokoban.solver.search import Exploration, Search
from games.sokoban.solver.tree import Node, Tree

TURN = 600
"""The work in one turn."""

HEAD_START = 8_000
"""The best-first search goes first, since it finishes a small map before the others are ready."""

MOST_FLOOR, MOST_BOXES = 2_500, 500
"""On a larger map, one move of the search by features could hold everything up for too long."""

MOST_BYTES = 200_000_000


class UnsolvableError(InputError):
    """It is proven that the map cannot be finished."""

    def __init__(self, message: str = gettext("This map cannot be finished from here.")) -> None:
        super().__init__(message)


def find_legs(maze: Maze, *, needs_push: bool) -> Job[list[Leg]]:
    """A solution, as it is first found. Yields the number of positions seen."""
    if not needs_push and not maze.boxes & ~maze.goals:
        return []
    forward = Forward(maze)
    if forward.checker.blame(maze.boxes, maze.hero):
        raise UnsolvableError
    yield None
    return (yield from take_turns(forward, _searches(forward)))


def _searches(forward: Forward) -> Iterator[Search]:
    maze = forward.maze
    backward = Backward(maze)
    yield Greedy(backward, 0.7)
    if maze.floor.bit_count() > MOST_FLOOR or maze.boxes.bit_count() > MOST_BOXES:
        yield Greedy(forward)
        return
    for search in ByFeatures(forward, backward), ByFeatures(backward, forward):
        search.work = HEAD_START
        yield search


def take_turns(forward: Forward, searches: Iterable[Search]) -> Job[list[Leg]]:
    """Run searches side by side. When memory runs short, the largest is given up."""
    maze, starts = forward.maze, Tree()
    for root in forward.roots():
        starts.add(root)
        yield None
    running = {search: search.explore() for search in searches}
    entry_bytes = 800 + maze.floor.bit_length() // 3
    turn = TURN * 500 // max(500, maze.floor.bit_length())
    forgotten = 0
    while running:
        search = min(running, key=lambda search: search.work / search.share)
        pulling = search.direction.pulling
        opposite = [other.tree for other in running if other.direction.pulling != pulling]
        try:
            legs = _take_turn(search, running[search], opposite + [starts] * pulling, turn)
        except StopIteration:
            if search.direction.exhaustive:
                raise UnsolvableError from None
            del running[search]
            continue
        if legs:
            return joined(legs)
        yield forgotten + sum(search.tree.size for search in running)
        if sum(search.entries() for search in running) * entry_bytes > MOST_BYTES:
            search = max(running, key=lambda search: search.entries())
            forgotten += search.tree.size
            running.pop(search).close()
    raise OutOfTimeError("This map has more positions than the solver can keep in mind.")


def _take_turn(search: Search, nodes: Exploration, opposite: list[Tree], work: int) -> list[Leg]:
    """The solution, if this turn finds one."""
    maze, pulling = search.direction.maze, search.direction.pulling
    limit = search.work + work
    while search.work < limit:
        node = next(nodes)
        if isinstance(node, int):
            search.work += node
        elif not pulling and node.boxes & maze.goals == node.boxes:
            return _pushed(maze, node)
        else:
            for tree in opposite:
                if met := tree.find(node.boxes, node.reach):
                    ahead, behind = (met, node) if pulling else (node, met)
                    return _pushed(maze, ahead) + _unpulled(maze, behind)
    return []


def _pushed(maze: Maze, last: Node) -> list[Leg]:
    """The legs from the start to a node of a forward search."""
    legs = [
        Leg(source, node.moved, maze.beside(node.moved) & node.reach)
        for node, source, _ in last.ancestry()
    ]
    return legs[::-1]


def _unpulled(maze: Maze, first: Node) -> list[Leg]:
    """The legs from a node of a backward search to the finish."""
    return [
        Leg(node.moved, source, maze.beside(source) & parent.reach)
        for node, source, parent in first.ancestry()
    ]
