"""Paints the demonstration. A game with pictures would load them here."""

from core.web.board.painter import Paint
from core.web.runtime.scope import Scope

from .paint import paint


async def load_paint(_: Scope) -> Paint:
    return paint
