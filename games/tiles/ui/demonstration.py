"""Paints the demonstrations of both picture puzzles."""

from functools import partial

from core.web.board.painter import Paint
from core.web.pictures.gallery import borrowed_picture
from core.web.runtime.scope import Scope
from games.tiles.rules import read_setup
from games.tiles.ui.paint import paint


async def load_tile_paint(scope: Scope, setup: str) -> Paint:
    puzzle = read_setup(setup)
    picture = await borrowed_picture(puzzle.picture, scope)
    if puzzle.columns == puzzle.rows:
        picture = picture.square()
    return partial(paint, picture=picture, puzzle=puzzle)
