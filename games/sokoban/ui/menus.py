"""Buttons that lead to other maps, and in and out of files. What is behind them loads on use."""

from typing import TYPE_CHECKING

from core.routes import Route
from core.web.dom.components import Component, el
from core.web.dom.files import FileReceiver
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card
from core.web.runtime.browser import Js
from games.sokoban.progress import GAME

if TYPE_CHECKING:
    from games.sokoban.ui.play_screen import PlayScreen

EDITOR = Route(GAME, "edit")


async def show_levels(page: Page, shelf: str | None = None) -> None:
    from games.sokoban.ui.picker import Picker

    await Picker(page).open(shelf)


def levels_action(page: Page) -> Action:
    return Action("Levels", ["L"], lambda: show_levels(page), "layout-grid")


def challenges_action(page: Page) -> Action:
    def show() -> None:
        from games.sokoban.ui.challenges import show_challenges

        show_challenges(page)

    return Action("Challenges", ["C"], show, "swords")


def maps_card(screen: "PlayScreen") -> Component:
    def edit_a_copy() -> None:
        from games.sokoban.editor.draft import draft_of
        from games.sokoban.ui.draft_list import sketchbook

        sketchbook.start(draft_of(screen.session.setup.get()))
        screen.page.go(EDITOR)

    actions = [
        levels_action(screen.page),
        challenges_action(screen.page),
        Action("Map editor", ["E"], lambda: screen.page.go(EDITOR), "pencil"),
        Action("Edit a copy", ["Shift+E"], edit_a_copy, "copy"),
    ]
    return card("Maps", el("div.actions", [button(action) for action in actions]))


def files_card(screen: "PlayScreen") -> Component:
    session = screen.session

    async def open_file(file: Js) -> None:
        from games.sokoban.ui import import_export

        await import_export.shelve(
            screen.page, await import_export.read_level_file(screen.page, file)
        )

    async def open_text(text: str) -> None:
        from games.sokoban.ui import import_export

        await import_export.take_text(screen, text)

    def paste() -> None:
        from games.sokoban.ui import import_export

        import_export.ask_for_text(
            screen.page, "Paste a board, or moves as LURD.", receiver, open_text
        )

    def export() -> None:
        from games.sokoban.ui import import_export

        notes = session.record.get().notes
        import_export.export(
            session.setup.get().rows, notes.get("title", ""), notes.get("author", "")
        )

    async def copy_moves() -> None:
        from games.sokoban.ui import import_export

        await import_export.copy_moves(screen)

    receiver = FileReceiver("Level file", open_file, open_text=open_text)
    has_moves = session.state.map(lambda state: state.moves > 0)
    actions = [
        Action("Open a file", ["O"], receiver.pick, "upload"),
        Action("Paste", ["Shift+V"], paste, "clipboard-paste"),
        Action("Export XSB", ["X"], export, "download"),
        Action("Copy moves", ["Shift+X"], copy_moves, "copy", has_moves),
    ]
    return card("Files", el("div.actions", [button(action) for action in actions]), receiver)
