"""Several searches take turns, until one of them finishes, or two of them meet."""

from collections.abc import Iterator

from core.errors import InputError
from core.jobs import Job, OutOfTimeError
from games.sokoban.maze import Maze, Position
from games.sokoban.solver.directions import Backward, Forward
from games.sokoban.solver.greedy import Greedy
from games.sokoban.solver.search import Search
from games.sokoban.solver.tree import Node

TURN = 1_000
"""The work in one turn."""

MOST_BYTES = 200_000_000


class UnsolvableError(InputError):
    """It is proven that the map cannot be finished."""

    def __init__(self, message: str = "This map cannot be finished from here.") -> None:
        super().__init__(message)


def race(maze: Maze, *, needs_push: bool) -> Job[list[Position]]:
    """Positions from the start to a finish. From each to the next, one box moves."""
    start = maze.position(maze.boxes, maze.hero)
    if not needs_push and not maze.boxes & ~maze.goals:
        return [start]
    forward = Forward(maze, needs_push=needs_push)
    if not maze.boxes or maze.spare_goals < 0 or forward.judge.blame(maze.boxes, maze.hero):
        raise UnsolvableError
    yield None
    searches: list[Search] = [Greedy(forward), Greedy(Backward(maze))]
    running = {search: search.explore() for search in searches}
    entry_bytes = 200 + maze.floor.bit_length() // 3
    while running:
        search = min(running, key=lambda search: search.work)
        try:
            path = _take_turn(search, running[search], searches)
        except StopIteration:
            if search.direction.exhaustive:
                raise UnsolvableError from None
            del running[search]
            continue
        if path:
            return path if path[0] == start else [start, *path]
        if sum(each.tree.size + each.waiting for each in searches) * entry_bytes > MOST_BYTES:
            break
        yield sum(each.tree.size for each in searches)
    raise OutOfTimeError("This map has more positions than the solver can keep in mind.")


def _take_turn(
    search: Search, nodes: Iterator[Node | None], searches: list[Search]
) -> list[Position] | None:
    pulling, goals = search.direction.pulling, search.direction.maze.goals
    opposite = [other.tree for other in searches if other.direction.pulling != pulling]
    limit = search.work + TURN
    while search.work < limit and (node := next(nodes)):
        if not pulling and node.boxes & goals == node.boxes:
            return node.history()
        for tree in opposite:
            if met := tree.find(node.boxes, node.reach):
                pushed, pulled = (met, node) if pulling else (node, met)
                return pushed.history() + pulled.history()[-2::-1]
    return None
