"""The one sketchbook, which outlives a test run, and the list of its drafts."""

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
from games.sokoban.editor.drafts import Sheet, Sketchbook
from games.sokoban.ui.challenges import send_challenge
from games.sokoban.ui.thumbnails import picture_of

sketchbook = Sketchbook(store, local_time)


def show_drafts(page: Page) -> None:
    listed = Writable(sketchbook.sheets())

    def open_sheet(sheet: Sheet) -> None:
        sketchbook.open(sheet)
        dialog.close()

    async def delete(sheet: Sheet) -> None:
        question = f"Delete “{sheet.title or UNTITLED}”? This cannot be undone."
        if await confirm(page.scope, "Delete draft", question, "Delete"):
            sketchbook.delete(sheet)
            listed.put(sketchbook.sheets())

    def row(sheet: Sheet) -> Component:
        draft = sheet.draft
        facts = f"{draft.width}×{draft.height} · {day_name(sheet.changed)}" + " · proven" * bool(
            draft.proof
        )
        face = [
            picture_of(draft.rows),
            el("span", el("b", sheet.title or UNTITLED), el("small", facts)),
        ]
        return el(
            "li",
            button(Action("Open", [], lambda: open_sheet(sheet)), "quiet entry", face),
            button(Action("Delete", [], lambda: delete(sheet), "trash-2"), "round quiet"),
        )

    def rows(sheets: list[Sheet]) -> Child:
        if sheets:
            return el("ul.list", [row(sheet) for sheet in sheets])
        return el("p.soft", "Every map that you start to draw is saved here.")

    dialog = page.dialog("Drafts", listed.map(rows))


async def share_draft(page: Page) -> None:
    challenge = sketchbook.challenge()
    challenge_list.keep(store, challenge, made=True, now=local_time())
    await send_challenge(page.scope, challenge)
