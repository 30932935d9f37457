"""The editor's drafts, which outlive a test run, and the list of them."""

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime.browser import local_time
from core.web.storage.local import store
from core.words import day_name
from games.sokoban import challenge_list
from games.sokoban.challenge import UNTITLED
from games.sokoban.editor.drafts import Drafts, SavedDraft
from games.sokoban.ui.challenges import send_challenge
from games.sokoban.ui.thumbnails import picture_of

drafts = Drafts(store, local_time)


def show_drafts(page: Page) -> None:
    listed = Writable(drafts.all_saved())

    def open_draft(saved: SavedDraft) -> None:
        drafts.open(saved)
        dialog.close()

    async def delete(saved: SavedDraft) -> None:
        question = gettext(
            "Delete “{title}”? This cannot be undone.", title=saved.title or UNTITLED
        )
        if await confirm(page.scope, gettext("Delete draft"), question, "Delete"):
            drafts.delete(saved)
            listed.put(drafts.all_saved())

    def row(saved: SavedDraft) -> Component:
        draft = saved.draft
        facts = [f"{draft.width}×{draft.height}", day_name(saved.changed)]
        facts += [gettext("proven")] if draft.proof else []
        face = [
            picture_of(draft.rows),
            el("span", el("b", saved.title or UNTITLED), el("small", " · ".join(facts))),
        ]
        return el(
            "li",
            button(Action(gettext("Open"), [], lambda: open_draft(saved)), "quiet entry", face),
            button(Action(gettext("Delete"), [], lambda: delete(saved), "trash-2"), "round quiet"),
        )

    def rows(all_saved: list[SavedDraft]) -> Child:
        if all_saved:
            return el("ul.list", [row(saved) for saved in all_saved])
        return el("p.soft", gettext("Every map that you start to draw is saved here."))

    dialog = page.dialog(gettext("Drafts"), listed.map(rows))


async def share_draft(page: Page) -> None:
    challenge = drafts.challenge()
    challenge_list.keep(store, challenge, made=True, now=local_time())
    await send_challenge(page.scope, challenge)
