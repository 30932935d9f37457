"""The author's drafts: each is saved at every change, and the open one has undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from core.errors import InputError
from core.observable import Writable
from core.play.record import new_id
from core.expect import expect
from core.saved.store import Store
from games.sokoban import rules
from games.sokoban.challenge import Challenge, tidy_title
from games.sokoban.editor.draft import Draft, problems, read_draft
from games.sokoban.level import make_level
from games.sokoban.progress import GAME

PREFIX = f"{GAME}/draft/"
MOST_UNDOS = 1000


class Sheet(NamedTuple):
    id: str
    title: str = ""
    draft: Draft = Draft()
    changed: str = ""  # ISO date and time


class History(NamedTuple):
    """Whole sheets, so that undo also leads back from a new draft to the one before."""

    sheet: Sheet
    past: tuple[Sheet, ...] = ()
    future: tuple[Sheet, ...] = ()


class Sketchbook:
    def __init__(self, store: Store, now: Callable[[], str]) -> None:
        self._store = store
        self._now = now
        self._open_id = store.setting(f"{GAME}/setting/draft", "")
        sheet = self._load(self._open_id.get()) or Sheet(new_id())
        self._history = Writable(History(sheet))
        self.sheet = self._history.map(lambda history: history.sheet)
        self.draft = self.sheet.map(lambda sheet: sheet.draft)
        self.can_undo = self._history.map(lambda history: bool(history.past))
        self.can_redo = self._history.map(lambda history: bool(history.future))

    def sheets(self) -> list[Sheet]:
        """Every saved draft, the one changed last first."""
        found = (self._load(key.removeprefix(PREFIX)) for key in self._store.keys(PREFIX))
        return sorted(filter(None, found), key=lambda sheet: sheet.changed, reverse=True)

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        sheet = self.catch_up()
        if (draft := change(sheet.draft)) != sheet.draft:
            self._advance(self._saved(sheet._replace(draft=draft)))

    def rename(self, title: str) -> None:
        self._amend(self.catch_up()._replace(title=title))

    def prove(self, draft: Draft, steps: str) -> None:
        """Keep a finish as the proof, unless the map has changed or has a shorter one."""
        sheet = self.catch_up()
        if sheet.draft.rows == draft.rows and not 0 < len(sheet.draft.proof) <= len(steps):
            self._amend(sheet._replace(draft=replace(sheet.draft, proof=steps)))

    def challenge(self) -> Challenge:
        """The open draft as it goes into a link. Raises InputError unless it is proven."""
        _, title, draft, _ = self.catch_up()
        if wrong := problems(draft.rows):
            raise InputError(f"The map is not ready. {wrong[0]}")
        level = make_level(draft.rows)
        if not rules.is_solution(level, draft.proof):
            raise InputError(
                "Share is locked until you have played the map to the end, without help."
            )
        return Challenge(tidy_title(title), rules.write_setup(level), draft.proof)

    def open(self, sheet: Sheet) -> None:
        self.catch_up()
        self._advance(self._load(sheet.id) or sheet)

    def start(self, draft: Draft, title: str = "") -> None:
        """Open a new draft. An empty one is saved only once something is drawn."""
        sheet = Sheet(new_id(), title, draft)
        self.open(self._saved(sheet) if draft.drawing else sheet)

    def delete(self, doomed: Sheet) -> None:
        self._store.remove(PREFIX + doomed.id)
        sheet = self.sheet.get()
        self._show(History(Sheet(new_id()) if sheet.id == doomed.id else sheet))

    def undo(self) -> None:
        self.catch_up()
        sheet, past, future = self._history.get()
        if past:
            self._show(History(self._revisit(past[-1]), past[:-1], (*future, sheet)))

    def redo(self) -> None:
        self.catch_up()
        sheet, past, future = self._history.get()
        if future:
            self._show(History(self._revisit(future[-1]), (*past, sheet), future[:-1]))

    def catch_up(self) -> Sheet:
        """Take over what another tab has drawn on the open sheet, as a step that can be undone."""
        theirs = self._load(self.sheet.get().id)
        if theirs and theirs != self.sheet.get():
            self._advance(theirs)
        return self.sheet.get()

    def _revisit(self, earlier: Sheet) -> Sheet:
        sheet = self.sheet.get()
        if earlier.id != sheet.id:
            return self._load(earlier.id) or earlier
        return self._saved(sheet._replace(draft=earlier.draft))

    def _advance(self, sheet: Sheet) -> None:
        before, past, _ = self._history.get()
        self._show(History(sheet, (*past[1 - MOST_UNDOS :], before)))

    def _amend(self, sheet: Sheet) -> None:
        self._show(self._history.get()._replace(sheet=self._saved(sheet)))

    def _show(self, history: History) -> None:
        self._open_id.put(history.sheet.id)
        self._history.put(history)

    def _saved(self, sheet: Sheet) -> Sheet:
        sheet = sheet._replace(changed=self._now())
        data = {"title": sheet.title, "changed": sheet.changed, **vars(sheet.draft)}
        self._store.write(PREFIX + sheet.id, data)
        return sheet

    def _load(self, sheet_id: str) -> Sheet | None:
        def read(data: Any) -> Sheet:
            title, changed = expect(data["title"], str), expect(data["changed"], str)
            return Sheet(sheet_id, title, read_draft(data), changed)

        return self._store.read(PREFIX + sheet_id, read)
