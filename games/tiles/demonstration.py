"""Draws the demonstrations of both picture puzzles."""

from core.board.scene import Scene
from core.play.demonstration import Frame
from games.tiles import view
from games.tiles.controls import Drag, Hand
from games.tiles.rules import Tiles

CLOSING = 0.3  # the part of the ending in which the gaps close


def scene(frame: Frame[Tiles]) -> Scene:
    tiles, step, puzzle = frame.state, frame.step, frame.state.puzzle
    if frame.phase == "won":
        return view.whole_scene(tiles, max(0, 1 - frame.progress / CLOSING), 1)
    drag = Drag(puzzle.place(step.cell), (0.5, 0.5), frame.finger) if frame.carries else None
    hand = Hand(frame.picked and puzzle.place(frame.picked), drag)
    glides = view.glides_between(frame.before, tiles)
    if step.to:  # The dragged tile is there already.
        glides = {place: start for place, start in glides.items() if start != step.cell}
    return view.scene(tiles, hand, glides, frame.progress, 1)
