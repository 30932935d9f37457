"""The author playing a draft, to prove that it can be done."""

from functools import partial

from core.errors import InputError
from core.i18n import gettext, translate
from core.play.record import Record
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Common, Parts
from core.web.game.screen import open_game
from core.web.runtime.browser import window
from core.web.storage.local import store
from games.sokoban.editor.draft import Draft, problems
from games.sokoban.level import make_level
from games.sokoban.maps.names import UNTITLED
from games.sokoban.play import Variant
from games.sokoban.saved.progress import GAME
from games.sokoban.ui.draft_list import share_draft
from games.sokoban.ui.menus import EDITOR
from games.sokoban.ui.parts import build, level_title
from games.sokoban.ui.stored import drafts
from games.sokoban.variants import NO_PROOF, TrialPlay

CHANGED = gettext("The draft has been changed in another tab, so this run does not prove it.")


async def open_trial(page: Page) -> None:
    async def first() -> Record:
        return record

    _, title, draft, _ = drafts.catch_up()
    if wrong := problems(draft.rows):
        raise InputError(gettext("The draft cannot be played yet. {reason}", reason=wrong[0]))
    record = TrialPlay.new_record(make_level(draft.rows), {"title": title})
    slot = Slot(store, GAME, Variant.TRIAL)
    if (saved := slot.get()) and not (saved.record.setup == record.setup and slot.is_under_way()):
        slot.clear()
    parts = partial(_build, draft, title or translate(UNTITLED))
    await open_game(page, TrialPlay, parts, first=first, variant=Variant.TRIAL)


def _build(draft: Draft, title: str, page: Page, play: TrialPlay) -> Parts:
    def verdict() -> Child:
        proven = gettext("Proven! Now it can go to a friend.") if play.proof else NO_PROOF
        return el("p.verdict", is_same.map(lambda same: proven if same else CHANGED))

    def actions(_: Action) -> list[Action]:
        return [share if play.proof else again, back] if is_same.get() else [back]

    def note_proof(now: Draft) -> None:
        play.kept_proof = now.proof if now.rows == draft.rows else ""

    page.scope.watch(drafts.draft, note_proof)
    is_same = drafts.draft.map(lambda now: now.rows == draft.rows)
    page.scope.listen(window, "storage", lambda _: drafts.catch_up())
    play.after_move.append(lambda: drafts.prove(draft, play.proof) if play.proof else None)
    back = Action(gettext("Editor"), ["E"], partial(page.go, EDITOR), "pencil")
    again = Action(gettext("Try again"), ["Enter"], play.restart, "rotate-ccw")
    share = Action(gettext("Share"), ["Enter"], partial(share_draft, page), "send")
    heading = level_title(title, gettext("Test run"))
    return build(page, play)._replace(
        subtitle=heading,
        bar=[back, Common.UNDO, Common.RESTART, Common.HINT],
        result_note=verdict,
        result_actions=actions,
    )
