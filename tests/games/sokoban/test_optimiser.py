"""The optimiser against a plain search, and the par that it has made."""

import json
import random
from heapq import heappop, heappush

import pytest

from bench.sokoban_optimiser import padded
from bench.sokoban_par import STATIC, shipped
from core.errors import IllegalMoveError, InputError
from core.jobs import finish
from games.sokoban import api, jobs, rules
from games.sokoban.bitboards import Maze
from games.sokoban.level import make_level
from games.sokoban.maps.names import SHIPPED
from games.sokoban.maps.par import par_counts, par_path, read_pars
from games.sokoban.optimiser import exact, optimise
from games.sokoban.optimiser.vicinity import VicinitySearch
from games.sokoban.scores import GOALS, score

ROOM = "#######|#-----#|#@-$-.#|#-----#|#######"


def plainly_best(start, goal):
    queue, seen = [((0, 0), "", start)], set()
    while queue:
        _, lurd, state = heappop(queue)
        if rules.outcome(state):
            return lurd
        if (key := (state.box_bits, state.hero, bool(state.pushes))) not in seen:
            seen.add(key)
            for step in "lurd":
                try:
                    after = rules.apply(state, step)
                except IllegalMoveError:
                    continue
                heappush(queue, (score(lurd + after.last, goal), lurd + after.last, after))
    return None


def small_maps(count):
    """Some have a spare portal, and some start solved."""
    chance = random.Random(7)
    while count:
        things = chance.choice(["@$$..##", "@$..#", "+$$.#", "@*$..", "@**", "@*."]).ljust(16)
        inside = "".join(chance.sample(things, 16))
        rows = ["######", *(f"#{inside[at : at + 4]}#" for at in range(0, 16, 4)), "######"]
        try:
            start = rules.start(make_level(rows))
        except InputError:
            continue
        if lurd := plainly_best(start, "moves"):
            count -= 1
            yield start, lurd


@pytest.mark.parametrize("goal", GOALS)
def test_what_is_called_proven_is_the_best_by_both_measures(goal):
    for start, lurd in small_maps(40):
        board = rules.write_position(start)
        found, proven = finish(optimise(board, padded(start, lurd, 60), goal, 600))
        assert (proven, rules.follow(start, found.lower()).last) == (True, found)
        assert rules.is_solution(start.level, found.lower())
        assert score(found, goal) == score(plainly_best(start, goal), goal), board


def test_without_memory_for_a_proof_it_still_improves_and_claims_none(monkeypatch):
    monkeypatch.setattr(exact, "MOST_BYTES", 0)
    assert finish(jobs.optimise(ROOM, [], "udrrr", "moves", 600)) == ("rRR", False)


def pars_of(name):
    return read_pars((STATIC / par_path(name)).read_text())


@pytest.mark.parametrize("goal", GOALS)
def test_the_vicinity_search_removes_detours_and_is_sound_a_stretch_at_a_time(goal):
    start = rules.start(rules.read_setup(shipped("microban-1").items[5].setup))
    best = pars_of("microban-1")[5][goal].lurd
    long = padded(start, best, 1000)
    assert score(long)[1] > score(best)[1] + 20
    search = VicinitySearch(Maze.read(rules.write_position(start)), long, goal)
    finish(search._improve((4,), 1, shifted=True))
    assert rules.is_solution(start.level, search.lurd.lower())
    assert len(best) <= len(search.lurd) < len(long)
    search.lurd = long
    finish(search.remove_loops())
    assert score(search.lurd, goal) == score(best, goal)


def test_the_api_takes_any_lurd_and_refuses_what_does_not_solve():
    assert api.optimise(ROOM, "UD 3r l", 60, goal="pushes") == "rRR"
    assert api.replay(ROOM, api.optimise(ROOM, "udrrr", 0))["solved"]
    for lurd, goal, reason in (
        ("rr", "moves", "finish"),
        ("l", "moves", "wall"),
        ("3r", "x", "goal"),
    ):
        with pytest.raises(ValueError, match=reason):
            api.optimise(ROOM, lurd, 1, goal=goal)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_par_has_its_solution(name):
    items = shipped(name).items
    for index, par in pars_of(name).items():
        start = rules.start(rules.read_setup(items[index].setup))
        assert list(par) in ([], list(GOALS))
        for goal, (lurd, _) in par.items():
            end = rules.apply(start, lurd.lower())
            assert (rules.outcome(end), end.last) == ("won", lurd)
            assert score(lurd, goal) == min(score(each.lurd, goal) for each in par.values())


def test_a_proven_par_is_the_minimum_that_an_independent_search_found(shared_levels):
    pars = pars_of("microban-1")
    for known in json.loads((shared_levels / "skinner/Microban_shortest.json").read_text()):
        par = pars[known["level"] - 1]
        for goal, count in par_counts(par).items():
            assert count == known[goal] if par[goal].proven else count >= known[goal]
