from contextlib import suppress

import pytest

from core.dice import Dice
from core.errors import IllegalMoveError
from core.jobs import finish
from games.sokoban import rules
from games.sokoban.level import make_level
from games.sokoban.paths import Pushes, explore, walk


def position(*rows):
    return rules.start(make_level(rows))


def pushes_of(state, box):
    return Pushes(state, box, finish(explore(state.free, state.hero, box)))


def test_a_walk_is_shortest_and_goes_round_boxes():
    state = position(
        "######",
        "#@$ .#",
        "#    #",
        "######",
    )
    assert walk(state, (3, 1)) == "drru"
    assert walk(state, state.hero) == ""
    assert walk(state, (2, 1)) is None
    assert walk(state, (0, 0)) is None


def test_no_walk_leads_past_a_box_in_a_corridor():
    assert walk(position("######", "#@$ .#", "######"), (3, 1)) is None


def test_a_box_is_pushed_into_a_room_to_be_turned_round():
    state = position(
        "########",
        "####   #",
        "#.@$   #",
        "####   #",
        "########",
    )
    assert rules.apply(state, pushes_of(state, (3, 2)).route((1, 2))).last == "RRurrdLLLL"


def test_a_box_out_of_reach_goes_nowhere():
    assert not pushes_of(position("########", "#@$ $..#", "########"), (4, 1)).targets


def fewest_pushes(state, box):
    """Where the box can go, by trying every step of the hero."""
    others = state.boxes - {box}
    best, queue = {(state.hero, box): 0}, [state]
    for current in queue:
        for step in "lurd":
            with suppress(IllegalMoveError):
                after = rules.apply(current, step)
                if others < after.boxes:
                    key = after.hero, *(after.boxes - others)
                    if after.pushes < best.get(key, 999):
                        best[key] = after.pushes
                        queue.append(after)
    ranked = sorted(best.items(), key=lambda item: -item[1])
    return {cell: pushes for (_, cell), pushes in ranked if cell != box}


@pytest.mark.parametrize("seed", range(60))
def test_targets_and_routes_agree_with_a_search_of_every_step(seed):
    dice = Dice(seed)
    rows = ["".join(dice.choice("#$......") for _ in range(6)) for _ in range(5)]
    rows[2] = "..+$.."
    state = position("#" * 8, *(f"#{row}#" for row in rows), "#" * 8)
    state = state._replace(astray=99)  # so that no push ends the game
    for box in state.boxes:
        pushes, expected = pushes_of(state, box), fewest_pushes(state, box)
        assert pushes.targets == expected.keys()
        for target, count in expected.items():
            after = rules.apply(state, pushes.route(target))
            assert (after.boxes, after.pushes) == (state.boxes ^ {box, target}, count)
