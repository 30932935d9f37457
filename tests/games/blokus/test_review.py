import re

import pytest

from core.jobs import finish
from core.play.occasion import Occasion
from core.play.replay import Replay
from core.play.rules import play_out
from games.blokus import jobs, review, rules, view
from games.blokus.estimates import lead_limits
from games.blokus.legal_moves import LegalMoves
from games.blokus.play import BlokusPlay
from games.blokus.review import MOMENTS_A_SEAT
from games.blokus.scoring import seat_totals, winners
from games.blokus.solver.bot import placement_of
from games.blokus.solver.endgame import Endgame
from games.blokus.solver.evaluation import Evaluator
from games.blokus.state import Setup
from games.blokus.variants import DUO, FOUR, THREE, VARIANTS
from tests.games.blokus.samples import random_game, written
from tests.games.blokus.test_seats import record_of
from tests.support import play_of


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
    assert re.fullmatch(
        r"Red’s \w+.square( .)? gave up a forced win, .* Best was the \w+.square( .)? at \w+\.",
        moment["text"],
    )
    assert rules.write_move(moment["played"]) == others[0]
    assert rules.write_move(moment["better"]) in winning


def test_a_hint_says_when_the_win_is_gone(daily):
    setup, winning, others = daily

    def hint_after(first):
        moves = [first, finish(jobs.exact_move(setup, [first]))]
        play = play_of(BlokusPlay, record_of(setup, moves, "person exact"))
        play.thinking.start(play.hint())
        return play.message.get().text

    assert hint_after(winning[0]).startswith("Try the")
    assert hint_after(others[0]).startswith("The win is gone")


def test_both_moves_of_a_moment_are_drawn_whole_where_they_overlap():
    played, better = [(4, y) for y in range(5)], [(4, 2), (4, 3), (4, 4), (5, 4)]
    play = play_of(BlokusPlay, record_of("duo:fixed", [], ""), occasion=Occasion.REPLAY)
    Replay(play).moments.put([{"move": 0, "text": "", "played": played, "better": better}])
    drawn = [
        [(sprite.x + x, sprite.y + y) for x, y in sprite.look.shape]
        for sprite in view.reviewed_pieces(play.marks.get(), 0)
    ]
    assert drawn == [played, better]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_game_ends_within_the_limits_of_each_position_and_the_chart_on_its_score(variant):
    states, moves = random_game(Setup(variant), seed=4)
    totals = seat_totals(states[-1])
    others = [totals[:seat] + totals[seat + 1 :] for seat in variant.seats]
    for state in states:
        for total, rest, limits in zip(totals, others, lead_limits(state), strict=True):
            lead = total - sum(rest) / len(rest)
            assert limits.clamp(lead) == pytest.approx(lead)
    leads = finish(jobs.leads(*written(Setup(variant), moves)))
    assert len(leads) == len(states)
    assert leads[-1] == [total - max(rest) for total, rest in zip(totals, others, strict=True)]


def test_no_estimated_cost_is_more_than_is_left_to_play_for(monkeypatch):
    def far_off(_, positions):
        return [1000 * (sum(position.frees) % 11 - 5) for position in positions]

    monkeypatch.setattr(Evaluator, "leads", far_off)
    states, moves = random_game(Setup(FOUR), seed=4)
    costs = []
    for at in range(len(moves) - 12, len(moves)):
        least, most = lead_limits(states[at])[states[at].seat]
        costs.append(finish(review._estimated(review.Turn(at, states[at], moves[at]), 0)).cost)
        assert costs[-1] <= most - least
    assert max(costs) > 0


def test_the_review_is_unsure_of_a_poor_opening():
    setup, moves = written(Setup(DUO), [((4, 4),)])
    [moment] = finish(jobs.review(setup, moves))
    assert (moment["move"], moment["sure"], len(moment["better"])) == (0, False, 5)
    assert "Red’s single square may have cost about" in moment["text"]


def test_the_review_offers_a_few_legal_moves_for_each_seat():
    states, moves = random_game(Setup(THREE), seed=1)
    moments = finish(jobs.review(*written(Setup(THREE), moves[:24])))
    seats = [states[moment["move"]].seat for moment in moments]
    assert all(1 <= seats.count(seat) <= MOMENTS_A_SEAT for seat in THREE.seats)
    for moment in moments:
        state = states[moment["move"]]
        assert tuple(moment["played"]) == moves[moment["move"]] != tuple(moment["better"])
        assert tuple(moment["better"]) in LegalMoves(state, state.turn).placements()
