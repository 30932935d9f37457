from itertools import count
from pathlib import Path

import pytest

from core.errors import MalformedError
from core.jobs import OutOfTimeError, finish
from games.sokoban import api
from games.sokoban.bitboards import Maze
from games.sokoban.solver import UnsolvableError, portfolio, solve, solve_within
from games.sokoban.solver.directions import Backward, Forward
from games.sokoban.solver.distances import Choices
from games.sokoban.solver.frontier import Frontier
from games.sokoban.solver.packing import Packer
from games.sokoban.solver.route import Leg
from games.sokoban.solver.shortening import Shortener

SHIPPED = Path(__file__).parents[3] / "static" / "sokoban"
WAREHOUSE = """\
###############
#    #   #....#
# $$   $ #....#
#  $ # $  ....#
## # #$$ #    #
#  $ #   ######
# $$ ## ##
#      $ #
## @ # $ #
 #   #   #
 #########"""
HALL = "########\n#      #\n#@$   .#\n#      #\n# $   .#\n#      #\n########"


def shipped(name):
    return [level["board"] for level in api.read_levels((SHIPPED / name).read_bytes())]


def wins(board, lurd):
    pushes = sum(map(str.isupper, lurd))
    return api.replay(board, lurd) == {"solved": True, "moves": len(lurd), "pushes": pushes}


def after_turns(turns, board):
    """Solving against a clock that ticks each time it is read."""
    return finish(solve_within(board, turns, timer=count().__next__))


def test_the_first_sixty_of_microban_and_the_one_with_scenery():
    boards = shipped("microban-1.txt")
    for board in [*boards[:60], boards[154]]:
        assert wins(board, finish(solve(board)))


def test_a_room_of_twelve_portals_is_solved_the_same_way_each_time():
    lurd = after_turns(20_000, WAREHOUSE)
    assert wins(WAREHOUSE, lurd)
    assert after_turns(20_000, WAREHOUSE) == lurd


def test_a_corridor_of_portals_is_packed_from_its_far_end():
    maze = Maze.read("###########\n#     #####\n#@$ $  ...#\n#  $  #####\n#     #\n#######")
    stages = finish(Packer(Forward(maze), Backward(maze)).layouts())
    assert [sorted(x for x, _ in maze.cells(stage.boxes)) for stage in stages] == [
        [],
        [9],
        [8, 9],
        [7, 8, 9],
    ]


def test_a_box_that_bars_the_way_is_parked_in_the_packing_order():
    maze = Maze.read(shipped("microban-1.txt")[10])
    layouts = finish(Packer(Forward(maze), Backward(maze)).layouts())
    assert [layout.boxes.bit_count() for layout in layouts] == [0, 1, 2, 2]
    assert [bool(layout.boxes & ~maze.goals) for layout in layouts] == [False, True, True, False]


def test_a_move_that_is_offered_again_waits_for_new_ones():
    frontier = Frontier(float)
    for task, move in ("first", 1), ("new", 2), ("again", 1):
        frontier.add(0, 0, task, move)
    assert [frontier.take(0) for _ in range(3)] == ["new", "first", "again"]


def test_each_point_of_rank_halves_a_share_of_the_work():
    frontier = Frontier(float)
    for rank in [0, 1, 2] * 700:
        frontier.add(rank, 0, rank)
    taken = [frontier.take(1_000) for _ in range(700)]
    assert [round(taken.count(rank), -1) for rank in range(3)] == [400, 200, 100]


def test_a_map_that_starts_solved_needs_a_push_but_a_finished_game_does_not():
    board = "#######\n#     #\n# @*  #\n#     #\n#######"
    assert wins(board, finish(solve(board)))
    assert finish(solve(board, needs_push=False)) == ""
    with pytest.raises(UnsolvableError):
        finish(solve("#####\n#@* #\n#####"))


def test_a_solution_stops_at_the_first_spare_portal():
    assert finish(solve("########\n#@$ ...#\n########")) == "RR"


def test_a_board_that_cannot_be_played_is_refused_with_the_reason():
    with pytest.raises(MalformedError, match="no hero"):
        finish(solve("#####\n# $.#\n#####"))


def test_shortening_removes_detours():
    maze = Maze.read(HALL)

    def leg(source, target):
        return Leg(maze.squares([source]), maze.squares([target]), 0)

    shortener = Shortener(maze)
    dithering = [leg((2, 2), (3, 3)), leg((2, 4), (4, 4)), leg((3, 3), (6, 2)), leg((4, 4), (6, 4))]
    assert finish(shortener.offer(dithering))
    assert len(finish(shortener.lurd())) > 20
    finish(shortener.shorten())
    lurd = finish(shortener.lurd())
    assert wins(HALL, lurd)
    assert len(lurd) == 14


def test_more_time_never_loses_a_solution():
    answers = [after_turns(turns, HALL) for turns in range(1, 30)]
    solved = [lurd is not None for lurd in answers]
    assert not solved[0]
    assert solved[-1]
    assert solved == sorted(solved)
    assert all(wins(HALL, lurd) for lurd in answers if lurd)


def test_running_out_of_memory_is_never_taken_for_a_proof(monkeypatch):
    monkeypatch.setattr(portfolio, "MOST_BYTES", 20_000)
    with pytest.raises(OutOfTimeError, match="keep in mind"):
        finish(solve(WAREHOUSE))


def test_progress_is_a_count_that_only_grows():
    counts = [progress for progress in solve(WAREHOUSE) if progress is not None]
    assert counts == sorted(counts)
    assert counts[-1] > counts[0]


@pytest.mark.parametrize("boxes", [2, 120])
def test_a_large_open_floor(boxes):
    rows = [[" "] * 40 for _ in range(40)]
    for number in range(boxes):
        y, x = divmod(number, 10)
        rows[2 * y + 1][4 * x + 1], rows[2 * y + 1][4 * x + 3] = "$", "."
    rows[39][39] = "@"
    board = "\n".join(["#" * 42, *(f"#{''.join(row)}#" for row in rows), "#" * 42])
    lurd = after_turns(50_000, board)
    assert wins(board, lurd)
    assert len(lurd) < 100 + 20 * boxes


@pytest.mark.parametrize("seconds", [float("nan"), None, "3"])
def test_a_time_that_is_no_number_is_refused(seconds):
    board = "#####\n#@$.#\n#####"
    with pytest.raises(ValueError, match="number of seconds"):
        api.solve(board, seconds)
    with pytest.raises(ValueError, match="number of seconds"):
        api.optimise(board, "r", seconds)


def test_an_argument_of_the_wrong_type_is_named():
    with pytest.raises(ValueError, match="“board” must be of type str, not bytes"):
        api.solve(b"5#|#@$.#|5#", 1)
    with pytest.raises(ValueError, match="“lurd” must be of type str, not NoneType"):
        api.optimise("5#|#@$.#|5#", None, 1)
    with pytest.raises(ValueError, match="“data” must be of type bytes, not str"):
        api.read_levels("levels.sok")


def test_the_two_directions_hold_one_copy_of_a_square():
    maze = Maze.read("######\n#@ $.#\n######")
    pushes = Choices(maze, maze.goals, pulling=False)
    pulls = Choices(maze, maze.boxes, pulling=True)
    ((_, portal),), ((_, box),) = pushes[maze.boxes], pulls[maze.goals]
    assert next(iter(pushes)) is box
    assert next(iter(pulls)) is portal
