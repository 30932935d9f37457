"""What each demonstration's finger does would really make its move, and its mistake is one."""

from importlib import import_module

import pytest

from core.input.pointing import LEFT, Pointing
from core.jobs import finish
from core.play.demonstration import Loop
from games.blokus import rules as blokus
from games.blokus.errors import EdgeContactError
from games.blokus.scoring import winners
from games.mines import controls as mines_controls
from games.mines import rules as mines
from games.slide import rules as slide
from games.sokoban import controls as sokoban_controls
from games.sokoban.paths import Pushes, explore
from games.tiles import controls as tile_controls
from games.tiles import rules as tiles
from tests.support import FakeDevice


def frames(game, *phases):
    shown = import_module(f"games.{game}.demonstration").DEMONSTRATION
    found = [beat.last for beat in Loop(shown, FakeDevice()).beats if beat.last.phase in phases]
    assert found
    return found


@pytest.mark.parametrize("game", ["photo", "swap"])
def test_tiles(game):
    hand = tile_controls.Hand()
    for frame in frames(game, "result"):
        step, puzzle = frame.step, frame.state.puzzle
        for kind, (x, y) in ("down", step.at), ("up", step.to or step.at):
            pointing = Pointing(kind, x + 0.5, y + 0.5, step.cell, LEFT, dragged=bool(step.to))
            hand, swap = tile_controls.point(hand, pointing, puzzle)
        assert (tiles.write_move(swap) if swap else "") == step.move


def test_slide():
    for frame in frames("slide", "press"):
        move = slide.slide_from(frame.state.position, frame.step.cell)
        assert slide.write_move(move) == frame.step.move


def test_minesweeper():
    for frame in frames("mines", "press", "hold"):
        move = mines_controls.click(frame.state, frame.step.cell, frame.phase == "hold")
        assert mines.write_move(move) == frame.step.move
    assert [mines.outcome(frame.state) for frame in frames("mines", "wrong")] == ["lost"]


def test_pixel_hero():
    def pushes(state):
        [box] = state.boxes
        return Pushes(state, box, finish(explore(state.free, state.hero, box)))

    for frame in frames("sokoban", "press"):
        chosen = pushes(frame.state) if frame.picked else None
        meaning = sokoban_controls.tap(frame.state, chosen, frame.step.cell)
        assert meaning == (frame.step.move or sokoban_controls.Choose(frame.step.cell))
    assert [pushes(frame.state).targets for frame in frames("sokoban", "wrong")] == [frozenset()]


def test_blokparty():
    [wrong], [end] = frames("blokus", "wrong"), frames("blokus", "won")
    with pytest.raises(EdgeContactError):
        blokus.check(wrong.state, blokus.read_move(wrong.step.move))
    assert winners(end.state) == [0]
    for frame in frames("blokus", "result"):
        assert frame.before.turn == (frame.step.gesture == "point")
