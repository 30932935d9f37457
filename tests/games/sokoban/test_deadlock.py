from core.jobs import finish
from games.sokoban.bitboards import Maze
from games.sokoban.deadlock import DeadlockChecker, Deadlocks
from games.sokoban.formats.levels import read_board
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.level import make_level, write_board
from games.sokoban.review import stages_of


def blamed(*rows):
    level = make_level(rows)
    return Deadlocks("\n".join(rows)).stuck(level.boxes, level.hero)


def test_a_box_in_a_corner_is_stuck_unless_a_portal_is_there():
    assert blamed("#####", "#$ .#", "# @ #", "#####") == {(1, 1)}
    assert not blamed("######", "#*   #", "# @$.#", "######")


def test_boxes_that_hold_each_other_are_blamed_and_no_others():
    assert blamed(
        "########",
        "#. $$ .#",
        "#      #",
        "# @ $ .#",
        "########",
    ) == {(3, 1), (4, 1)}


def test_a_wall_may_have_too_few_portals_for_the_boxes_along_it():
    assert blamed(
        "#########",
        "#. $  $ #",
        "#   .   #",
        "#   @   #",
        "#########",
    ) == {(3, 1), (6, 1)}


def test_it_matters_on_which_side_the_hero_is():
    assert blamed("######", "#.@$ #", "######") == {(3, 1)}
    assert not blamed("######", "#. $@#", "######")


def test_a_box_that_is_stuck_on_a_portal_can_cut_another_off():
    assert blamed(
        "#########",
        "#.**  $ #",
        "####   @#",
        "#########",
    ) == {(6, 1)}


def test_scenery_is_never_blamed():
    rows = ["#######", "#@$.#$#", "#######"]
    assert not Deadlocks("\n".join(rows)).stuck(frozenset({(2, 1), (5, 1)}), (1, 1))


def test_no_position_of_any_cavepacker_solution_raises_the_alarm(cavepacker_maps):
    solutions = sorted(cavepacker_maps.glob("*.sol"))
    for path in solutions:
        level = read_board(path.with_suffix(".sok").read_text("latin-1"))
        maze = Maze.read(write_board(level.rows))
        checker = DeadlockChecker(maze)
        # Walking changes nothing for the checker, so the position after each push stands for all.
        for steps, boxes, hero in finish(stages_of(maze, "".join(read_lurd(path.read_text())))):
            assert not checker.blame(boxes, hero), (path.name, steps)
    assert len(solutions) == 1011
