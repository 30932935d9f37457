import pytest

from core.jobs import finish
from core.play.rules import play_out
from games.blokus import jobs, rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.review import MOMENTS_A_SEAT
from games.blokus.scoring import winners
from games.blokus.solver.bot import placement_of
from games.blokus.solver.endgame import Endgame
from games.blokus.state import Resign, Setup
from games.blokus.variants import DUO, THREE
from tests.games.blokus.samples import random_game, written


def played_out(setup, moves):
    """The moves, and then best play by both colours."""
    while move := finish(jobs.exact_move(setup, moves)):
        moves = [*moves, move]
    return moves


@pytest.fixture(scope="module")
def daily():
    """A puzzle, its winning first moves, and the others."""
    setup = finish(jobs.daily("2027-01-01"))
    state = play_out(rules, setup, [])
    endgame, sorted_out = Endgame(state), {True: [], False: []}
    for play in endgame.plays:
        word = rules.write_move(placement_of(play, state))
        sorted_out[finish(endgame.lead_after(play)) > 0].append(word)
    return setup, sorted_out[True], sorted_out[False]


def test_few_first_moves_win_the_daily_against_an_exact_defence(daily):
    setup, winning, others = daily
    assert 1 <= len(winning) <= 2
    assert len(others) >= 12
    for first in winning + others[:4]:
        end = play_out(rules, setup, played_out(setup, [first]))
        assert (winners(end) == [0]) == (first in winning)


def test_the_review_is_sure_of_a_thrown_win_and_finds_no_fault_in_best_play(daily):
    setup, winning, others = daily
    assert finish(jobs.review(setup, played_out(setup, []))) == []
    [moment] = finish(jobs.review(setup, played_out(setup, others[:1])))
    assert (moment["move"], moment["sure"]) == (0, True)
    assert "Red’s move gave up a forced win" in moment["text"]
    assert rules.write_move(moment["played"]) == others[0]
    assert rules.write_move(moment["better"]) in winning


def test_the_review_is_unsure_of_a_poor_opening():
    setup, moves = written(Setup(DUO), [Resign(1), ((4, 4),)])
    [moment] = finish(jobs.review(setup, moves))
    assert (moment["move"], moment["sure"], len(moment["better"])) == (1, False, 5)
    assert "cannot be sure" in moment["text"]


def test_the_review_offers_a_few_legal_moves_for_each_seat():
    states, moves = random_game(Setup(THREE), seed=1)
    moments = finish(jobs.review(*written(Setup(THREE), moves[:14])))
    seats = [states[moment["move"]].seat for moment in moments]
    assert all(1 <= seats.count(seat) <= MOMENTS_A_SEAT for seat in THREE.seats)
    for moment in moments:
        state = states[moment["move"]]
        assert tuple(moment["played"]) == moves[moment["move"]] != tuple(moment["better"])
        assert tuple(moment["better"]) in LegalMoves(state, state.turn).placements()
