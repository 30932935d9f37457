"""One pass through each game, which is all that `test --quick` does in a browser."""

import pytest
from playwright.sync_api import expect

from e2e.every_game import every_game, play_to_the_end, saved, sit_down


@pytest.mark.quick
@every_game
def test_a_game_is_played_to_its_result_which_survives_a_reload(player, game):
    play_to_the_end(sit_down(player, game), game)
    expect(player.result).to_be_visible()
    moves, status = saved(player, game).moves, player.board.get_attribute("data-status")
    player.reload().expect_status(status)
    expect(player.result).to_be_visible()
    assert saved(player, game).moves == moves
