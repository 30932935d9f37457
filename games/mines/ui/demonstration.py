"""Paints the demonstration, in the player's own theme."""

from core.web.board.painter import Paint
from core.web.dom.theme import is_dark
from core.web.runtime.scope import Scope
from games.mines.ui import emoji_images
from games.mines.ui.paint import Square
from games.mines.ui.settings import Settings


async def load_paint(_: Scope) -> Paint:
    theme = Settings().theme.get()
    await emoji_images.load(theme.pictures)
    return lambda pen, look, width, _: Square(pen, width, theme, is_dark.get()).draw(str(look))
