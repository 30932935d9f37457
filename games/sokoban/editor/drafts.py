"""The author's drafts: each is saved at every change, and the open one has undo and redo.

The open one is in the store, and the others in the archive.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from core.errors import InputError
from core.expect import expect
from core.i18n import gettext
from core.observable import Writable
from core.play.record import new_id
from core.saved.archive import Archive
from core.saved.store import Store
from games.sokoban import rules
from games.sokoban.challenge import Challenge, tidy_title
from games.sokoban.editor.draft import Draft, problems, read_draft
from games.sokoban.level import make_level
from games.sokoban.saved.archived import Archived
from games.sokoban.saved.progress import GAME

PREFIX = f"{GAME}/draft/"
OPEN = f"{GAME}/setting/draft"
MOST_UNDOS = 1000


class SavedDraft(NamedTuple):
    id: str
    title: str = ""
    draft: Draft = Draft()
    changed: str = ""  # ISO date and time


class History(NamedTuple):
    """Whole saved drafts, so that undo also leads back from a new draft to the one before."""

    saved: SavedDraft
    past: tuple[SavedDraft, ...] = ()
    future: tuple[SavedDraft, ...] = ()


class Drafts:
    def __init__(self, store: Store, archive: Archive, now: Callable[[], str]) -> None:
        self._store = store
        self._archived = Archived(store, archive, PREFIX, _read)
        self._now = now
        self._open_id = store.setting(OPEN, "")
        saved = self._load(self._open_id.get()) or SavedDraft(new_id())
        self._history = Writable(History(saved))
        self.saved = self._history.map(lambda history: history.saved)
        self.draft = self.saved.map(lambda saved: saved.draft)
        self.can_undo = self._history.map(lambda history: bool(history.past))
        self.can_redo = self._history.map(lambda history: bool(history.future))

    async def all_saved(self) -> list[SavedDraft]:
        """Every saved draft, the one changed last first."""
        found = (saved._replace(id=name) for name, saved in (await self._archived.read()).items())
        return sorted(found, key=lambda saved: saved.changed, reverse=True)

    async def put_away(self) -> None:
        """All but the open draft, and the one that was opened last in any tab."""
        await self._archived.put_away(
            lambda name: name in (self.saved.get().id, self._store.read(OPEN, str))
        )

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        saved = self.catch_up()
        if (draft := change(saved.draft)) != saved.draft:
            self._advance(self._save(saved._replace(draft=draft)))

    def rename(self, title: str) -> None:
        self._amend(self.catch_up()._replace(title=title))

    def prove(self, draft: Draft, steps: str) -> None:
        """Keep a finish as the proof, unless the map has changed or has a shorter one."""
        saved = self.catch_up()
        if saved.draft.rows == draft.rows and not 0 < len(saved.draft.proof) <= len(steps):
            self._amend(saved._replace(draft=replace(saved.draft, proof=steps)))

    def challenge(self) -> Challenge:
        """The open draft as it goes into a link. Raises InputError unless it is proven."""
        _, title, draft, _ = self.catch_up()
        if wrong := problems(draft.rows):
            raise InputError(gettext("The map is not ready. {reason}", reason=wrong[0]))
        level = make_level(draft.rows)
        if not rules.is_solution(level, draft.proof):
            raise InputError(
                gettext("Share is locked until you have played the map to the end, without help.")
            )
        return Challenge(tidy_title(title), rules.write_setup(level), draft.proof)

    def open(self, saved: SavedDraft) -> None:
        self.catch_up()
        self._advance(self._load(saved.id) or saved)

    def start(self, draft: Draft, title: str = "") -> None:
        """Open a new draft. An empty one is saved only once something is drawn."""
        saved = SavedDraft(new_id(), title, draft)
        self.open(self._save(saved) if title or draft != Draft() else saved)

    def clear(self) -> None:
        """Go on in an empty draft like this one, which stays among the drafts."""
        _, title, draft, _ = self.catch_up()
        if "".join(draft.drawing).strip():
            self.start(Draft(draft.width, draft.height), title)

    async def delete(self, deleted: SavedDraft) -> None:
        await self._archived.remove(deleted.id)
        saved = self.saved.get()
        self._show(History(SavedDraft(new_id()) if saved.id == deleted.id else saved))

    def undo(self) -> None:
        self.catch_up()
        saved, past, future = self._history.get()
        if past:
            self._show(History(self._revisit(past[-1]), past[:-1], (*future, saved)))

    def redo(self) -> None:
        self.catch_up()
        saved, past, future = self._history.get()
        if future:
            self._show(History(self._revisit(future[-1]), (*past, saved), future[:-1]))

    def catch_up(self) -> SavedDraft:
        """Take over what another tab has drawn on the open draft, as a step that can be undone."""
        theirs = self._load(self.saved.get().id)
        if theirs and theirs != self.saved.get():
            self._advance(theirs)
        return self.saved.get()

    def _revisit(self, earlier: SavedDraft) -> SavedDraft:
        saved = self.saved.get()
        if earlier.id != saved.id:
            return self._load(earlier.id) or earlier
        return self._save(saved._replace(draft=saved.draft.reverted(earlier.draft)))

    def _advance(self, saved: SavedDraft) -> None:
        before, past, _ = self._history.get()
        self._show(History(saved, (*past[1 - MOST_UNDOS :], before)))

    def _amend(self, saved: SavedDraft) -> None:
        self._show(self._history.get()._replace(saved=self._save(saved)))

    def _show(self, history: History) -> None:
        if history.saved.changed and not self._load(history.saved.id):  # It had been put away.
            self._write(history.saved)
        self._open_id.put(history.saved.id)
        self._history.put(history)

    def _save(self, saved: SavedDraft) -> SavedDraft:
        return self._write(saved._replace(changed=self._now()))

    def _write(self, saved: SavedDraft) -> SavedDraft:
        data = {"title": saved.title, "changed": saved.changed, **vars(saved.draft)}
        self._store.write(PREFIX + saved.id, data)
        return saved

    def _load(self, draft_id: str) -> SavedDraft | None:
        saved = self._store.read(PREFIX + draft_id, _read)
        return saved and saved._replace(id=draft_id)


def _read(data: Any) -> SavedDraft:
    return SavedDraft(
        "", expect(data["title"], str), read_draft(data), expect(data["changed"], str)
    )
