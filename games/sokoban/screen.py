"""Which screen each of Pixel Hero's addresses opens. Only that one is imported."""

from importlib import import_module

from core.errors import InputError
from core.saves import OWN
from core.web.page import Page
from core.web.screen import SHARED_OCCASIONS

SCREENS = {
    OWN: "level_screen",
    "edit": "editor",
    "test": "trial_screen",
    "map": "challenge_screen",
    **dict.fromkeys(SHARED_OCCASIONS, "play_screen"),
}


async def open_screen(page: Page) -> None:
    if page.route.mode not in SCREENS:
        raise InputError("Pixel Hero has no page at this address. The link may be cut off.")
    await import_module(f"games.sokoban.ui.{SCREENS[page.route.mode]}").open_screen(page)
