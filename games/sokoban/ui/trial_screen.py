"""The author playing a draft. Finishing it without help is the proof that unlocks Share."""

from core.errors import InputError
from core.play.record import Record
from core.play.rules import Outcome
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.storage.local import store
from games.sokoban import rules
from games.sokoban.challenge import UNTITLED
from games.sokoban.editor.draft import problems
from games.sokoban.level import make_level
from games.sokoban.progress import GAME
from games.sokoban.ui.draft_list import share_draft, sketchbook
from games.sokoban.ui.menus import EDITOR
from games.sokoban.ui.play_screen import PlayScreen, nameplate

NO_PROOF = "A run with help is no proof. Finish the map on your own to share it."


class TrialScreen(PlayScreen):
    keeps_bests = True

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._sheet = sketchbook.catch_up()
        if wrong := problems(self._sheet.draft.rows):
            raise InputError(f"The draft cannot be played yet. {wrong[0]}")
        self._level = make_level(self._sheet.draft.rows)
        slot = Slot(store, GAME, self.slot_name())
        saved = slot.load()
        if saved and not (saved.setup == rules.write_setup(self._level) and slot.is_under_way()):
            slot.clear()

    def slot_name(self) -> str:
        return "test"

    async def deal(self) -> Record:
        return self.new_record(self._level, {"title": self._sheet.title or UNTITLED})

    def heading(self) -> Child:
        plate = nameplate(self._sheet.title or UNTITLED, "Test run")
        return el("div.level-bar", button(self._back(), "round quiet"), plate, el("span.gap"))

    def tip(self) -> str:
        return (
            NO_PROOF
            if self.session.record.get().assisted
            else "Finish the map without help to unlock Share."
        )

    def finished(self, outcome: Outcome) -> None:
        if not (record := self.session.record.get()).assisted:
            sketchbook.prove(self._sheet.draft, "".join(record.played))
        super().finished(outcome)

    def result_details(self) -> Child:
        assisted = self.session.record.get().assisted
        return el("p.verdict", NO_PROOF if assisted else "Proven! Now it can go to a friend.")

    def result_actions(self) -> list[Action]:
        if self.session.record.get().assisted:
            return [Action("Try again", ["Enter"], self.restart, "rotate-ccw"), self._back()]
        return [Action("Share", ["Enter"], lambda: share_draft(self.page), "send"), self._back()]

    def why_not_sent(self, record: Record) -> str | None:
        is_this_map = record.setup == rules.write_setup(self._level)
        return NO_PROOF if record.assisted and is_this_map else None

    def _back(self) -> Action:
        return Action("Back to editor", ["E"], lambda: self.page.go(EDITOR), "pencil")


async def open_screen(page: Page) -> None:
    await TrialScreen(page).open()
