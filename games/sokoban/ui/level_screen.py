"""The player's own game, on a level of a collection.

Each level has a slot of its own, so going to another level opens the page afresh.
"""

from contextlib import suppress
from functools import partial

from core.errors import InputError
from core.i18n import gettext
from core.observable import constant
from core.saved.slots import Slot
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Parts, Section
from core.web.game.screen import open_game
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban.collections import collection_after, lessons_collection
from games.sokoban.play import Variant
from games.sokoban.progress import GAME, Progress
from games.sokoban.ui import collection_storage, menus
from games.sokoban.ui.bests import best_line, best_score
from games.sokoban.ui.parts import build, level_title, next_actions
from games.sokoban.variants import LevelPlay

_came_from: dict[str, str] = {}  # the slot from which New led to each slot


async def open_level(page: Page) -> None:
    progress = Progress(saved_games(GAME))
    if not Slot(store, GAME, progress.current_slot).get():
        if saved_games(GAME).statistics.get().tallies:
            await saved_games(GAME).settle()
        lessons = lessons_collection()
        unsolved = (
            at for at, item in enumerate(lessons.items) if not progress.is_solved(item.setup)
        )
        await collection_storage.select(lessons, next(unsolved, 0))
    slot = progress.current_slot
    await open_game(page, LevelPlay, partial(_build, slot), variant=Variant.LEVEL, slot_name=slot)


def _build(slot: str, page: Page, play: LevelPlay) -> Parts:
    progress, notes = Progress(saved_games(GAME)), play.session.record.get().notes
    name, index = play.collection_and_index

    async def known_solution() -> str:
        with suppress(InputError):
            for item in (await collection_storage.load(name)).items[index : index + 1]:
                return item.solution
        return ""

    async def turn(way: int) -> None:
        collection = await collection_storage.load(name)
        beside = collection.playable_beside(index, way)
        if beside is None and way > 0 and (later := collection_after(name)):
            collection, beside = await collection_storage.load(later), 0
        if beside is None:
            await menus.show_levels(page)
        else:
            await collection_storage.select(collection, beside)
            _came_from[progress.current_slot] = slot
            page.reopen()

    def return_to(earlier: str) -> None:
        progress.select_slot(earlier)
        page.reopen()

    play.known_solution = known_solution
    earlier = _came_from.pop(slot, None)
    if earlier and Slot(store, GAME, earlier).is_under_way():
        play.offer_previous_game(partial(return_to, earlier))
    title = level_title(
        notes.get("title", ""),
        " · ".join(filter(None, [notes.get("from"), notes.get("author")])),
        best_score(play).map(
            lambda best: [" · ", gettext("Best {moves}", moves=best[0])] if best else None
        ),
    )
    back = Action(
        gettext("Previous level"), ["["], partial(turn, -1), "chevron-left", constant(index > 0)
    )
    on = Action(gettext("Next level"), ["]"], partial(turn, 1), "chevron-right")
    return build(page, play, Section(gettext("Level"), [back, on]))._replace(
        subtitle=title,
        new_game=on.run,
        result_details=partial(best_line, play),
        result_actions=next_actions,
    )
