import pytest

from core.dice import Dice
from examples.lights.generator import PRESSES, scrambled
from examples.lights.play import LightsPlay
from tests.support import play_of


@pytest.mark.parametrize("seed", range(5))
def test_following_the_hints_wins_with_help(seed):
    play = play_of(LightsPlay, LightsPlay.new_record(scrambled(Dice(seed))))
    for _ in range(PRESSES):
        if not play.session.outcome.get():
            play.thinking.start(play.hint())
            play.move(*play.marks.get())
    assert play.session.outcome.get() == "won"
    assert not play.sets_records


def test_a_board_with_no_solution_says_so_and_that_is_no_help():
    play = play_of(LightsPlay, LightsPlay.new_record(frozenset([(0, 0)])))
    play.thinking.start(play.hint())
    assert play.message.get().text == "No presses can put these lights out."
    assert play.sets_records
