"""The player's own game, on maps that are made on the spot."""

import asyncio
from typing import Any

from core.play.record import Record, new_id
from core.play.rules import Outcome
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime import worker
from games.sokoban import rules
from games.sokoban.progress import ENDLESS_SLOTS
from games.sokoban.ui import menus
from games.sokoban.ui.play_screen import PlayScreen, nameplate


class EndlessScreen(PlayScreen):
    """The next map is made while this one is played, so that New is instant."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._slot = self.progress.slot_in_hand
        self._next = self._make()
        self.scope.own(self._stop_making)

    def slot_name(self) -> str:
        return self._slot

    async def deal(self) -> Record:
        if not self._next.done():
            if hasattr(self, "session"):
                self.message.put("Making a map…")
            else:
                self.page.show_waiting("Making a map…")
        making = self._next
        try:
            setup = await asyncio.shield(making)
        finally:
            if self._next is making and not self.scope.closed:
                self._next = self._make()
        notes = {"title": f"{ENDLESS_SLOTS[self._slot]} map", "from": "Endless"}
        return self.new_record(rules.read_setup(setup), notes)

    def heading(self) -> Child:
        solved = self.finishes.map(lambda _: f"Endless · {self.records.count(self._slot):,} solved")
        plate = nameplate(f"{ENDLESS_SLOTS[self._slot]} map", solved)
        return el("div.level-bar", button(menus.levels_action(self.page), "plate", plate))

    def finished(self, outcome: Outcome) -> None:
        if self.sets_records and self.session.first_time("solved"):
            self.records.add_one(self._slot)
        super().finished(outcome)

    def result_actions(self) -> list[Action]:
        return [Action("Next", ["N", "Enter"], self.new_game, "chevron-right")]

    def _stop_making(self) -> None:
        self._next.cancel()

    def _make(self) -> asyncio.Task[Any]:
        difficulty = list(ENDLESS_SLOTS).index(self._slot)
        return asyncio.ensure_future(worker.run("games.sokoban.jobs:endless", difficulty, new_id()))
