"""The list of the editor's drafts, and sharing the open one."""

from core.i18n import gettext, translate
from core.observable import Writable
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime.browser import local_time
from core.words import day_name
from games.sokoban.editor.drafts import SavedDraft
from games.sokoban.maps.names import UNTITLED
from games.sokoban.ui.challenges import send_challenge
from games.sokoban.ui.long_list import long_list
from games.sokoban.ui.stored import challenges, drafts
from games.sokoban.ui.thumbnails import picture_of


async def show_drafts(page: Page) -> None:
    listed = Writable(await drafts.all_saved())

    def open_draft(saved: SavedDraft) -> None:
        drafts.open(saved)
        dialog.close()

    async def delete(saved: SavedDraft) -> None:
        question = gettext(
            "Delete “{title}”? This cannot be undone.", title=saved.title or translate(UNTITLED)
        )
        if await confirm(page.scope, gettext("Delete draft"), question, gettext("Delete")):
            await drafts.delete(saved)
            listed.put(await drafts.all_saved())

    def row(saved: SavedDraft) -> Component:
        draft = saved.draft
        facts = [f"{draft.width}×{draft.height}", day_name(saved.changed)]
        # Translators: Said of a map that its author has finished.
        facts += [gettext("proven")] if draft.proof else []
        face = [
            picture_of(draft.rows),
            el("span", el("b", saved.title or translate(UNTITLED)), el("small", " · ".join(facts))),
        ]
        return el(
            "li",
            button(Action(gettext("Open"), [], lambda: open_draft(saved)), "quiet entry", face),
            button(Action(gettext("Delete"), [], lambda: delete(saved), "trash-2"), "round quiet"),
        )

    def rows(all_saved: list[SavedDraft]) -> Child:
        if all_saved:
            return long_list(all_saved, row)
        return el("p.soft", gettext("Every map that you start to draw is saved here."))

    dialog = page.dialog(gettext("Drafts"), listed.map(rows))


async def share_draft(page: Page) -> None:
    challenge = drafts.challenge()
    # Not awaited: a browser shares or copies only straight after a press.
    page.scope.spawn(challenges.keep(challenge, made=True, now=local_time()))
    await send_challenge(page.scope, challenge)
