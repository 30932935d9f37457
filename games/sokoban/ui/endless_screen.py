"""The player's own game, on maps that are made on the spot."""

from core.i18n import gettext
from core.observable import Writable
from core.play.record import Record
from core.saved.bests import Records
from core.web.dom.page import Page
from core.web.game.parts import Parts
from core.web.game.screen import open_game
from core.web.runtime.device import run
from core.web.storage.local import store
from games.sokoban.play import Variant
from games.sokoban.progress import ENDLESS_SLOTS, GAME
from games.sokoban.ui.parts import build, level_title, next_actions
from games.sokoban.variants import ENDLESS_TITLES, MAKING, EndlessPlay, endless_record


async def open_endless(page: Page, slot: str) -> None:
    difficulty, records = list(ENDLESS_SLOTS).index(slot), Records(store, GAME)
    solved = Writable(records.count(slot))

    async def first() -> Record:
        page.show_waiting(MAKING)
        return await endless_record(run, difficulty)

    def build_endless(page: Page, play: EndlessPlay) -> Parts:
        def count_solved() -> None:
            if (
                play.session.outcome.get()
                and play.sets_records
                and play.session.first_time("solved")
            ):
                records.add_one(slot)
                solved.put(records.count(slot))

        play.after_move.append(count_solved)
        play.prepare_next(difficulty)
        tally = solved.map(lambda count: gettext("Endless · {count} solved", count=count))
        title = level_title(ENDLESS_TITLES[difficulty], tally)
        return build(page, play)._replace(subtitle=title, result_actions=next_actions)

    await open_game(
        page, EndlessPlay, build_endless, first=first, variant=Variant.ENDLESS, slot_name=slot
    )
