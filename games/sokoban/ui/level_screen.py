"""The player's own game, on a level from a shelf."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from core.errors import InputError
from core.observable import Observable, constant
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.storage.local import store
from games.sokoban import rules
from games.sokoban.collections import FIRST, lessons_shelf, shelf_after
from games.sokoban.lessons import LESSONS
from games.sokoban.plan import Plan
from games.sokoban.progress import ENDLESS_SLOTS, GAME, Progress, place_in_notes
from games.sokoban.ui import collection_storage, menus
from games.sokoban.ui.play_screen import PlayScreen, nameplate


class LevelScreen(PlayScreen):
    """Each level has a slot of its own, so going to another level opens the page afresh."""

    keeps_bests = True
    _left_by_new: ClassVar[dict[str, str]] = {}  # for Undo: the slot that New led here from

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._slot = self.progress.slot_in_hand
        self._came_from = self._left_by_new.pop(self._slot, None)

    def slot_name(self) -> str:
        return self._slot

    @property
    def _place(self) -> tuple[str, int]:
        return place_in_notes(self.session.record.get().notes) or (FIRST, -1)

    def heading(self) -> Child:
        record = self.session.record.get()
        best = self.finishes.map(lambda _: self.progress.best(record.setup))
        small_print = [record.notes.get("from"), record.notes.get("author")]
        plate = nameplate(
            record.notes.get("title", ""),
            " · ".join(filter(None, small_print)),
            best.map(lambda score: f" · Best {score[0]:,}" if score else ""),
        )
        back = Action(
            "Previous level",
            ["["],
            partial(self._turn, -1),
            "chevron-left",
            constant(self._place[1] > 0),
        )
        on = Action("Next level", ["]"], self.new_game, "chevron-right")
        levels = menus.levels_action(self.page)
        return el(
            "div.level-bar",
            button(back, "round quiet"),
            button(levels, "plate", plate),
            button(on, "round quiet"),
        )

    def tip(self) -> str | None:
        shelf, index = self._place
        return LESSONS[index].tip if shelf == FIRST and 0 <= index < len(LESSONS) else None

    async def known_plan(self) -> Plan | None:
        name, index = self._place
        with suppress(InputError):
            for item in (await collection_storage.load(name)).items[index : index + 1]:
                if rules.is_solution(self.session.setup.get(), item.solution.lower()):
                    return Plan.from_lurd(self.session.state_at(0), item.solution)
        return None

    async def new_game(self) -> None:
        await self._turn(1)

    async def _turn(self, way: int) -> None:
        name, index = self._place
        shelf = await collection_storage.load(name)
        beside = shelf.playable_beside(index, way)
        if beside is None and way > 0 and (later := shelf_after(name)):
            shelf, beside = await collection_storage.load(later), 0
        if beside is None:
            await menus.show_levels(self.page)
            return
        collection_storage.play(self.page, shelf, beside)
        self._left_by_new[self.progress.slot_in_hand] = self._slot

    def can_undo(self) -> Observable[bool]:
        return constant(True) if self._came_from else self.session.can_undo

    def undo(self) -> None:
        if self._came_from and not self.session.can_undo.get():
            self.progress.take_up(self._came_from)
            self.page.reopen()
        else:
            self.session.undo()

    def result_actions(self) -> list[Action]:
        return [Action("Next", ["N", "Enter"], self.new_game, "chevron-right")]


async def open_screen(page: Page) -> None:
    progress = Progress(store)
    if progress.slot_in_hand in ENDLESS_SLOTS:
        from games.sokoban.ui.endless_screen import EndlessScreen

        await EndlessScreen(page).open()
        return
    if not Slot(store, GAME, progress.slot_in_hand).load():
        shelf = lessons_shelf()
        unsolved = (at for at, item in enumerate(shelf.items) if not progress.is_solved(item.setup))
        progress.take_up_level(shelf, next(unsolved, 0))
    await LevelScreen(page).open()
