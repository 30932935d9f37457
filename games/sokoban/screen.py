"""Which screen each of Pixel Hero's addresses opens. Only that one is imported."""

from importlib import import_module

from core.routes import SHARED_OCCASIONS
from core.saved.slots import OWN
from core.web.dom.page import Page

SCREENS = {
    OWN: "level_screen",
    "edit": "editor",
    "test": "trial_screen",
    "map": "challenge_screen",
    **dict.fromkeys(SHARED_OCCASIONS, "play_screen"),
}
MODES = tuple(SCREENS)


async def open_screen(page: Page) -> None:
    await import_module(f"games.sokoban.ui.{SCREENS[page.route.mode]}").open_screen(page)
