from core.dice import Dice
from core.jobs import finish
from games.slide import jobs, review, rules
from games.slide.position import Size, shuffled
from games.slide.solver import method
from tests.games.slide.samples import slides_of


def moments_of(setup, moves):
    return finish(jobs.review(setup, moves.split()))


def test_a_perfect_game_is_told_so():
    [moment] = moments_of("1 2 3/0 5 6/4 7 8", "U L2")
    assert moment["text"] == "You slid 3 tiles, and no solution is shorter: that is proven."
    assert moment["sure"]


def test_going_there_and_back_is_marked():
    verdict, loop = moments_of("0 2 3/1 5 6/4 7 8", "U L2 R2 U L2")
    assert verdict["text"] == "You slid 8 tiles. The shortest solution takes 4: that is proven."
    assert (loop["move"], loop["end"], loop["played"]) == (1, 3, [(2, 1)])
    assert loop["text"] == "Moves 2 to 3 slid 4 tiles and changed nothing."


def test_the_long_way_round_shows_the_better_tile():
    [moment] = moments_of("1 2/0 3", "D L U R D L U R D L U")
    assert "Moves 1 to 11 slid 11 tiles, where 1 would have done." in moment["text"]
    assert (moment["played"], moment["better"]) == ([(0, 0)], [(1, 1)])


def test_an_unfinished_game_has_no_verdict():
    assert moments_of("0 2 3/1 5 6/4 7 8", "U") == []


def test_a_large_game_is_not_called_proven_and_never_loses_to_its_review():
    position = shuffled(Size(5, 5), Dice(1))
    tiles = finish(method.solve(position))
    start = rules.start(rules.Puzzle(position))
    verdict, *stretches = finish(review.review(start, slides_of(position, tiles), 0))
    found = int(verdict["text"].partition("found takes ")[2].partition(",")[0])
    assert found < len(tiles)
    assert "not proven" in verdict["text"]
    assert not verdict["sure"]
    assert stretches
