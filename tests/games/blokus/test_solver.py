from functools import cache, partial
from itertools import count
from math import inf

import pytest

from core.dice import Dice
from core.errors import InputError
from core.jobs import finish
from games.blokus import jobs, rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.levels import LEVELS, STRONGEST
from games.blokus.scoring import seat_totals
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame, breadth
from games.blokus.solver.evaluation import POINTS_A_SQUARE, Evaluator
from games.blokus.solver.position import Position
from games.blokus.solver.search import Search
from games.blokus.state import Resign, Setup
from games.blokus.variants import DUO, FOUR, VARIANTS
from tests.games.blokus.samples import after, all_but, random_game, written

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def choose(state, level, seed=0, steps=40):
    """With time counted in steps of work, so that no result depends on the machine."""
    return finish(bot.choose(state, LEVELS[level], Dice(seed), steps, count().__next__))


def plain_minimax(root):
    """The final lead after each move, by nothing but the rules."""

    @cache
    def lead(state):
        if state.turn is None:
            totals = seat_totals(state)
            return len(totals) * totals[root.seat] - sum(totals)
        return (max if state.seat == root.seat else min)(leads(state).values())

    def leads(state):
        return {
            move: lead(rules.apply(state, move))
            for move in LegalMoves(state, state.turn).placements()
        }

    return leads(root)


def small_endgames(variant, games):
    for seed in range(games):
        states = random_game(Setup(variant), seed)[0]
        yield next(state for state in states[-7:] if breadth(state) <= 11)


@every_variant
def test_the_searchs_position_keeps_step_with_the_rules(variant):
    states, moves = random_game(Setup(variant, free_corners=True), seed=4)
    position = Position.of(states[0])
    for state, move in zip(states, moves, strict=False):
        position, plays = position.with_passes()
        assert position == Position.of(state)
        placements = {bot.placement_of(play, state): play for play in plays}
        assert sorted(placements) == sorted(LegalMoves(state, state.turn).placements())
        position = position.after(placements[move])
    position, plays = position.with_passes()
    totals = seat_totals(states[-1])
    lead = totals[0] - sum(totals[1:]) / len(totals[1:])
    assert not plays
    assert POINTS_A_SQUARE * Evaluator(states[0]).lead(position) == pytest.approx(lead)


@every_variant
def test_the_solver_agrees_with_plain_minimax_on_every_move(variant):
    for state in small_endgames(variant, games=6):
        endgame, expected = Endgame(state), plain_minimax(state)
        best, lead = finish(endgame.best())
        assert lead == max(expected.values()) == expected[bot.placement_of(best, state)]
        leads = {
            bot.placement_of(play, state): finish(endgame.lead_after(play))
            for play in endgame.plays
        }
        assert leads == expected


def test_the_solver_keeps_the_single_square_for_last():
    setup = all_but("I1", "I2")
    state = after(setup, Resign(1), Resign(2), Resign(3))
    play, lead = finish(Endgame(state).best())
    assert (play[0].bit_count(), lead) == (2, 3 * (109 + 89))


@pytest.mark.parametrize("level", [level for level in LEVELS if LEVELS[level].exact])
def test_the_upper_levels_play_small_endgames_exactly(level):
    for state in small_endgames(DUO, games=6):
        leads = plain_minimax(state)
        assert leads[choose(state, level, steps=1000)] == max(leads.values())


@every_variant
def test_a_search_that_runs_to_the_end_finds_a_best_move(variant):
    for state in small_endgames(variant, games=3):
        thinking, leads = Search(state), plain_minimax(state)
        finish(thinking.score_moves())
        finish(thinking.deepen(inf))
        lead = POINTS_A_SQUARE * thinking.best.lead * (len(variant.seats) - 1)
        assert lead == pytest.approx(max(leads.values()))
        assert leads[bot.placement_of(thinking.best.play, state)] == max(leads.values())


@every_variant
def test_positions_in_a_batch_do_not_affect_each_other(variant):
    states = random_game(Setup(variant, free_corners=True), seed=2)[0]
    judge, positions = Evaluator(states[0]), [Position.of(state) for state in states]
    assert judge.leads(positions) == [judge.lead(position) for position in positions]


@every_variant
def test_every_level_moves_legally_at_every_stage(variant):
    states = random_game(Setup(variant, free_corners=True), seed=8)[0]
    for number, state in enumerate(states[:-1:3]):
        move = choose(state, 1 + number % STRONGEST, steps=10)
        assert move in LegalMoves(state, state.turn).placements()


def test_the_strongest_level_beats_the_weakest_from_either_seat():
    for seat in DUO.seats:
        state = rules.start(Setup(DUO))
        while state.turn is not None:
            state = rules.apply(state, choose(state, STRONGEST if state.seat == seat else 1))
        assert seat_totals(state)[seat] > seat_totals(state)[1 - seat] + 30


@pytest.mark.parametrize("variant", [DUO, FOUR], ids=["duo", "four"])
def test_openings_vary_with_the_seed_and_only_with_it(variant):
    state = rules.start(Setup(variant))
    firsts = [choose(state, STRONGEST, seed) for seed in range(8)]
    assert len(set(firsts)) >= 3
    assert {len(move) for move in firsts} == {5}
    assert choose(state, STRONGEST, seed=0) == firsts[0]


def test_the_jobs_speak_in_written_moves():
    states, moves = random_game(Setup(DUO), seed=0)
    setup, words = written(Setup(DUO), moves)
    for job in (jobs.exact_move, *(partial(jobs.choose_move, level=n, seed=0) for n in (1, 5))):
        move = rules.read_move(finish(job(setup, words[:-1])))
        assert move in LegalMoves(states[-2], states[-2].turn).placements()
        assert finish(job(setup, words)) is None
    with pytest.raises(InputError, match="levels go from 1 to 5"):
        finish(jobs.choose_move(setup, [], level=0, seed=0))
