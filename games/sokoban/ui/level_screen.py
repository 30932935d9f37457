"""The player's own game, on a level of a collection.

Each level has a slot of its own, so going to another level opens the page afresh.
"""

from contextlib import suppress
from functools import partial

from core.errors import InputError
from core.i18n import gettext
from core.observable import Derived, Writable, constant
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Parts, Section
from core.web.game.screen import open_game
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban.maps.collections import collection_after, lessons_collection
from games.sokoban.maps.names import SHIPPED, Name, name_of
from games.sokoban.maps.par import Par, par_counts
from games.sokoban.play import Variant
from games.sokoban.saved.progress import GAME, Progress
from games.sokoban.scores import Goal
from games.sokoban.ui import collection_storage, menus
from games.sokoban.ui.bests import best_line, best_score, par_line
from games.sokoban.ui.parts import build, level_title, next_actions
from games.sokoban.variants import LevelPlay

_came_from: dict[str, str] = {}  # the slot from which New led to each slot


async def open_level(page: Page) -> None:
    progress = Progress(saved_games(GAME))
    if not Slot(store, GAME, progress.current_slot).get():
        if saved_games(GAME).statistics.get().tallies:
            await saved_games(GAME).settle()
        await _select_first_unsolved_lesson(progress)
    slot = progress.current_slot
    await open_game(page, LevelPlay, partial(_build, slot), variant=Variant.LEVEL, slot_name=slot)


async def _select_first_unsolved_lesson(progress: Progress) -> None:
    lessons = lessons_collection()
    unsolved = (at for at, item in enumerate(lessons.items) if not progress.is_solved(item.setup))
    await collection_storage.select(lessons, next(unsolved, 0))


def _build(slot: str, page: Page, play: LevelPlay) -> Parts:
    progress, notes = Progress(saved_games(GAME)), play.session.record.get().notes
    name, index = play.collection_and_index

    async def file_solutions() -> list[str]:
        with suppress(InputError):
            if name not in SHIPPED:
                for item in (await collection_storage.load(name)).items[index : index + 1]:
                    return item.solutions.split()
        return []

    async def par() -> Par:
        return (await collection_storage.pars(name)).get(index, {})

    async def show_par() -> None:
        counts.put(par_counts(await par()))

    def standing(best: tuple[int, ...] | None, par: dict[Goal, int]) -> Child:
        # Translators: Par is the best known result, as in golf. {moves} is a number.
        facts = [gettext("Par {moves}", moves=par["moves"])] if par else []
        # Translators: {moves} is the player's fewest moves, as a number.
        facts += [gettext("Best {moves}", moves=best[0])] if best else []
        return [f" · {fact}" for fact in facts]

    async def turn(way: int) -> None:
        try:
            collection = await collection_storage.load(name)
        except collection_storage.MissingCollectionError:
            await _select_first_unsolved_lesson(progress)
            page.reopen()
            return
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

    play.file_solutions, play.par = file_solutions, par
    counts: Writable[dict[Goal, int]] = Writable({})
    page.scope.spawn(show_par())
    earlier = _came_from.pop(slot, None)
    if earlier and Slot(store, GAME, earlier).is_under_way():
        play.offer_previous_game(partial(return_to, earlier))
    title = level_title(
        *name_of(notes) or Name(""),
        el("span.scored", Derived(standing, best_score(play), counts)),
        f" · {notes['author']}" if notes.get("author") else None,
    )
    back = Action(
        gettext("Previous level"), ["["], partial(turn, -1), "chevron-left", constant(index > 0)
    )
    on = Action(gettext("Next level"), ["]"], partial(turn, 1), "chevron-right")
    return build(page, play, Section(gettext("Level"), [back, on]))._replace(
        subtitle=title,
        new_game=on.run,
        result_details=lambda: [par_line(play, counts), best_line(play)],
        result_actions=partial(next_actions, page, play),
    )
