"""Paints the demonstration, in the player's own colours."""

from functools import partial

from core.web.board.painter import Paint
from core.web.runtime.scope import Scope
from games.slide.demonstration import DEMONSTRATION
from games.slide.rules import read_setup
from games.slide.ui.paint import paint
from games.slide.ui.settings import Settings


async def load_paint(_: Scope) -> Paint:
    size = read_setup(DEMONSTRATION.setup).position.size
    return partial(paint, size=size, cut=None, colouring=Settings().colouring.get())
