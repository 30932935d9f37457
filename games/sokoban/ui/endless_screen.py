"""The player's own game, on maps that are made on the spot."""

from functools import partial

from core.i18n import ngettext, translate
from core.play.record import Record
from core.web.dom.page import Page
from core.web.game.parts import Parts
from core.web.game.screen import open_game
from core.web.runtime.device import run
from core.web.storage.games import saved_games
from games.sokoban.maps.names import ENDLESS_TITLES
from games.sokoban.play import Variant
from games.sokoban.saved.progress import ENDLESS_SLOTS, GAME
from games.sokoban.ui.parts import build, level_title, next_actions
from games.sokoban.variants import MAKING, EndlessPlay, endless_record


async def open_endless(page: Page, slot: str) -> None:
    difficulty = list(ENDLESS_SLOTS).index(slot)
    solved = saved_games(GAME).statistics.map(lambda statistics: statistics.of(slot).won)

    async def first() -> Record:
        page.show_waiting(MAKING)
        return await endless_record(run, difficulty)

    def build_endless(page: Page, play: EndlessPlay) -> Parts:
        play.prepare_next(difficulty)
        tally = solved.map(
            lambda count: ngettext("Endless · {count} solved", "Endless · {count} solved", count)
        )
        title = level_title(translate(ENDLESS_TITLES[str(difficulty)]), tally)
        return build(page, play)._replace(
            subtitle=title, result_actions=partial(next_actions, page, play)
        )

    await open_game(
        page, EndlessPlay, build_endless, first=first, variant=Variant.ENDLESS, slot_name=slot
    )
