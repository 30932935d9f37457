"""Paints the demonstration."""

from core.web.board.painter import Paint
from core.web.runtime.scope import Scope
from games.blokus.ui.paint import load_squares, paint


async def load_paint(_: Scope) -> Paint:
    await load_squares()
    return paint
