"""Which screen each of Pixel Hero's addresses opens. Only that one is imported."""

from core.play.occasion import Occasion
from core.web.dom.page import Page
from core.web.game.screen import open_game
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban.play import SokobanPlay, Variant
from games.sokoban.saved.progress import ENDLESS_SLOTS, GAME, Progress

VARIANTS = (Variant.CHALLENGE, Variant.TRIAL, Variant.EDITOR)


async def open_screen(page: Page) -> None:
    page.scope.after(1, _put_away)
    if page.route.variant == Variant.EDITOR:
        from games.sokoban.ui.editor import Editor

        Editor(page).open()
    elif page.route.variant == Variant.TRIAL:
        from games.sokoban.ui.trial_screen import open_trial

        await open_trial(page)
    elif page.route.variant == Variant.CHALLENGE:
        from games.sokoban.ui.challenge_screen import open_challenge

        await open_challenge(page)
    elif page.route.occasion is not Occasion.OWN:
        from games.sokoban.ui.parts import build

        await open_game(page, SokobanPlay, build)
    elif (slot := Progress(saved_games(GAME)).current_slot) in ENDLESS_SLOTS:
        from games.sokoban.ui.endless_screen import open_endless

        await open_endless(page, slot)
    else:
        from games.sokoban.ui.level_screen import open_level

        await open_level(page)


async def _put_away() -> None:
    """Release 1 and its backups leave these in localStorage. Only the open draft belongs there."""
    if store.keys(f"{GAME}/challenge/") or len(store.keys(f"{GAME}/draft/")) > 1:
        from games.sokoban.ui.stored import put_away

        await put_away()
