from statistics import median

import pytest

from core.errors import InputError
from core.jobs import finish
from games.sokoban import api, daily
from games.sokoban.bitboards import Maze
from games.sokoban.maps.generator import GRADES, generate, search_effort
from games.sokoban.solver import solve


@pytest.mark.parametrize("difficulty", range(3))
def test_maps_differ_can_be_solved_and_are_as_hard_as_their_grade(difficulty):
    grade = GRADES[difficulty]
    boards = {finish(generate(difficulty, seed)) for seed in range(5)}
    assert len(boards) == 5
    for board in boards:
        played = api.replay(board, finish(solve(board)))
        assert played["solved"]
        assert played["pushes"] >= grade.pushes.start
    assert median(finish(search_effort(Maze.read(board))) for board in boards) in grade.effort


@pytest.mark.parametrize(
    ("job", "cause"),
    [(generate(3, 0), "difficulty"), (generate(-1, 0), "difficulty"), (daily.daily("soon"), "day")],
)
def test_nonsense_is_refused(job, cause):
    with pytest.raises(InputError, match=cause):
        finish(job)
