"""Whatever is called impossible really is: checked against brute force on small random maps."""

from functools import cache
from itertools import combinations, count

import pytest

from core.dice import Dice
from core.jobs import OutOfTimeError, finish
from games.sokoban import api
from games.sokoban.bitboards import Maze, each
from games.sokoban.deadlock import DeadlockChecker, Deadlocks
from games.sokoban.level import neighbours, region, symbol_for
from games.sokoban.review import first_lost_push
from games.sokoban.solver import UnsolvableError, solve
from games.sokoban.solver.corrals import CorralSearch
from games.sokoban.solver.directions import Backward, Forward
from games.sokoban.solver.features import ByFeatures
from games.sokoban.solver.greedy import Greedy
from games.sokoban.solver.journeys import Journeys
from games.sokoban.solver.portfolio import take_turns
from games.sokoban.solver.shortening import Shortener

ROOMS = 40
WIDTH, HEIGHT = 5, 4


def drawn(floor, portals, boxes, hero):
    return "\n".join(
        "".join(
            symbol_for(portal=cell in portals, box=cell in boxes, hero=cell == hero)
            if cell in floor
            else "#"
            for cell in ((x, y) for x in range(WIDTH + 2))
        )
        for y in range(HEIGHT + 2)
    )


def steps_from(floor, boxes, hero):
    for cell in neighbours(hero):
        beyond = (2 * cell[0] - hero[0], 2 * cell[1] - hero[1])
        if cell in boxes:
            if beyond in floor and beyond not in boxes:
                yield boxes - {cell} | {beyond}, cell
        elif cell in floor:
            yield boxes, cell


@cache
def room(seed):
    """A floor, its portals, and for every position whether it can be won with a push or more."""
    dice = Dice(seed)
    cells = dice.shuffled((x + 1, y + 1) for x in range(WIDTH) for y in range(HEIGHT))
    floor = max((region(cell, cells[3:]) for cell in cells[3:6]), key=len)
    number = 2 + seed % 2
    portals = frozenset(dice.shuffled(sorted(floor))[: number + dice.choice([0, 0, 1, 3])])
    positions = [
        (frozenset(boxes), hero)
        for boxes in combinations(sorted(floor), number)
        for hero in sorted(floor.difference(boxes))
    ]
    before, winners = {position: [] for position in positions}, []
    for position in positions:
        for after in steps_from(floor, *position):
            before[after].append(position)
            if after[0] != position[0] and after[0] <= portals:
                winners.append(position)
    winnable = dict.fromkeys(positions, False)
    for position in winners:
        if not winnable[position]:
            winnable[position] = True
            winners += before[position]
    return floor, portals, winnable


def samples(seed):
    """Boards of one room with their truth: winnable, subtly lost, and starting solved."""
    floor, portals, winnable = room(seed)
    positions = Dice(seed).shuffled(winnable)
    deadlocks = Deadlocks(drawn(floor, portals, *positions[0]))
    kinds = (
        (position for position in positions if winnable[position]),
        (each for each in positions if not winnable[each] and not deadlocks.stuck(*each)),
        (position for position in positions if position[0] <= portals),
    )
    for kind in kinds:
        for position, _ in zip(kind, range(4), strict=False):
            yield drawn(floor, portals, *position), winnable[position]


def answer(job):
    try:
        return finish(job)
    except UnsolvableError:
        return None


def test_the_deadlock_tests_never_condemn_a_winnable_position():
    checked = 0
    for seed in range(ROOMS):
        floor, portals, winnable = room(seed)
        board = drawn(floor, portals, *next(iter(winnable)))
        deadlocks, maze = Deadlocks(board), Maze.read(board)
        corral_search = CorralSearch(DeadlockChecker(maze))
        for (boxes, hero), can_win in winnable.items():
            if can_win:
                checked += 1
                assert not deadlocks.stuck(boxes, hero), drawn(floor, portals, boxes, hero)
                position = maze.position(maze.squares(boxes), maze.squares([hero]))
                for area in maze.areas(maze.floor ^ position[0] ^ position[1]):
                    assert not corral_search.hopeless(position, area)
    assert checked > 5_000


def test_the_solver_agrees_with_brute_force():
    truths = []
    for seed in range(ROOMS):
        for board, winnable in samples(seed):
            lurd = answer(solve(board))
            assert bool(lurd) == winnable, board
            if lurd:
                pushes = sum(map(str.isupper, lurd))
                assert api.replay(board, lurd) == {
                    "solved": True,
                    "moves": len(lurd),
                    "pushes": pushes,
                }
            truths.append(winnable)
    assert min(truths.count(True), truths.count(False)) > 100


def test_the_review_finds_the_very_step_that_lost_a_random_game():
    unseen_losses = 0
    for seed in range(ROOMS):
        floor, portals, winnable = room(seed)
        dice = Dice(seed)
        starts = [each for each in winnable if winnable[each] and not each[0] <= portals]
        for start in dice.shuffled(starts)[:10]:
            game, lurd = [start], ""
            while len(lurd) < 25 and not game[-1][0] <= portals:
                boxes, hero = dice.choice(list(steps_from(floor, *game[-1])))
                lurd += "lurd"[list(neighbours(game[-1][1])).index(hero)]
                game.append((boxes, hero))
            good = sum(winnable[each] or each[0] <= portals for each in game) - 1
            lost = good if good < len(lurd) else None
            board = drawn(floor, portals, *start)
            verdict = finish(first_lost_push(board, lurd, 100_000, count().__next__))
            assert verdict == {"lost": lost, "solvable": good, "sure": True}
            unseen_losses += lost is not None and not Deadlocks(board).stuck(*game[good + 1])
    assert unseen_losses > 10


SEARCHES = {
    "forward": Greedy,
    "backward": lambda forward: Greedy(Backward(forward.maze)),
    "pushing by features": lambda forward: ByFeatures(forward, Backward(forward.maze)),
    "pulling by features": lambda forward: ByFeatures(Backward(forward.maze), forward),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_each_search_alone_agrees_with_brute_force(name):
    for seed in range(ROOMS):
        for board, winnable in samples(seed):
            forward = Forward(Maze.read(board))
            search = SEARCHES[name](forward)
            try:
                legs = answer(take_turns(forward, [search]))
            except OutOfTimeError:
                assert not search.direction.exhaustive
                continue
            assert bool(legs) == winnable, board
            if legs:
                shortener = Shortener(forward.maze)
                assert finish(shortener.offer(legs))
                assert api.replay(board, finish(shortener.lurd()))["solved"]


@pytest.mark.parametrize("pulling", [False, True])
def test_journeys_are_possible_and_hold_every_single_step_and_nearly_every_end(pulling):
    possible = missed = 0
    for seed in range(ROOMS):
        for board, _ in samples(seed):
            maze = Maze.read(board)
            direction = Backward(maze) if pulling else Forward(maze)
            start = maze.position(maze.boxes, maze.hero)
            room = direction.live & ~maze.boxes
            for box in each(maze.boxes):
                others, reached = maze.boxes ^ box, [start]
                for boxes, reach in reached:
                    for _, end, hero in direction.steps(boxes, reach, boxes ^ others):
                        if maze.position(others | end, hero) not in reached:
                            reached.append(maze.position(others | end, hero))
                trips = Journeys(maze, start, box, direction.live, pulling=pulling)
                found = [(others | end, side) for end, side in trips.landings(maze.floor)]
                steps = {
                    maze.position(others | end, hero)
                    for _, end, hero in direction.steps(*start, box)
                }
                assert steps <= set(found) <= set(reached[1:]), board
                assert len(found) == len(set(found))
                assert bool(steps) == bool(direction.movable(box, start[1], room))
                ends = sum({boxes ^ others for boxes, _ in reached}) ^ box
                assert all(direction.runs(end, maze.floor ^ others) & box for end in each(ends))
                possible += ends.bit_count()
                missed += (ends & ~trips.ends).bit_count()
    assert missed < possible / 100
