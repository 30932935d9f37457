"""Paints the demonstration."""

from core.web.board.painter import Paint
from core.web.runtime.scope import Scope
from games.sokoban.ui.paint import paint


async def load_paint(_: Scope) -> Paint:
    return paint
