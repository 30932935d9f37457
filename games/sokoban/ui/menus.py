"""Buttons that lead to other maps, and in and out of files. What is behind them loads on use."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from core.i18n import gettext, in_english
from core.observable import Observable
from core.routes import Route, read_route
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Section
from core.web.runtime.browser import Js
from games.sokoban.level import Level, Rows
from games.sokoban.maps.collections import Collection
from games.sokoban.maps.names import name_of
from games.sokoban.play import SokobanPlay, Variant
from games.sokoban.saved.progress import GAME
from games.sokoban.ui import collection_storage

EDITOR = Route(GAME, variant=Variant.EDITOR)
_LINK = re.compile(rf"#/(?:daily/)?{GAME}\S*", re.IGNORECASE)


async def show_levels(page: Page, collection: str | None = None) -> None:
    from games.sokoban.ui.picker import Picker

    await Picker(page).open(collection)


def levels_action(page: Page) -> Action:
    return Action(gettext("Levels"), ["L"], lambda: show_levels(page), "layout-grid")


def challenges_action(page: Page) -> Action:
    async def show() -> None:
        from games.sokoban.ui.challenges import show_challenges

        await show_challenges(page)

    return Action(gettext("Challenges"), ["C"], show, "swords")


def solutions_action(page: Page, play: SokobanPlay) -> Action:
    async def show() -> None:
        from games.sokoban.ui.solution_list import SolutionList

        await SolutionList(page, play).open()

    return Action(gettext("Solutions"), ["Shift+L"], show, "route")


def maps_section(page: Page, level: Observable[Level]) -> Section:
    def edit_a_copy() -> None:
        from games.sokoban.editor.draft import draft_of
        from games.sokoban.ui.stored import drafts

        drafts.start(draft_of(level.get()))
        page.go(EDITOR)

    edit = Action(gettext("Map editor"), ["E"], partial(page.go, EDITOR), "pencil")
    copy = Action(gettext("Edit a copy"), ["Shift+E"], edit_a_copy, "copy")
    return Section(gettext("Maps"), [challenges_action(page), edit, copy])


def file_actions(
    page: Page,
    take_levels: Callable[[Collection], Awaitable[None]],
    exported: Callable[[], tuple[Rows, str, str]],
    take_moves: Callable[[str], Awaitable[None]] | None = None,
) -> tuple[list[Action], FileOpener]:
    """Open, Paste and Export. `exported` gives the rows, the title and the author."""

    async def open_file(file: Js) -> None:
        from games.sokoban.ui.import_export import read_level_file

        await take_levels(await read_level_file(opener.thinking, file))

    async def open_text(text: str) -> None:
        from games.sokoban.ui.import_export import read_pasted

        link = _LINK.search(text)
        if route := link and read_route(link[0], [GAME], {}):
            page.go(route)
        elif take_moves and "#" not in text:
            await take_moves(text)
        else:
            await take_levels(await read_pasted(opener.thinking, text))

    def paste() -> None:
        from games.sokoban.ui.import_export import ask_for_text

        question = (
            gettext("Paste a board, or moves as LURD.") if take_moves else gettext("Paste a board.")
        )
        ask_for_text(page, question, opener.thinking, open_text)

    def export() -> None:
        from games.sokoban.ui.import_export import export

        export(*exported())

    opener = FileOpener(page.scope, open_file, open_text=open_text)
    paster = Action(gettext("Paste"), ["Shift+V"], paste, "clipboard-paste")
    return [opener.action, paster, Action(gettext("Export XSB"), ["X"], export, "download")], opener


def files_section(page: Page, play: SokobanPlay) -> tuple[Section, FileOpener]:
    session = play.session

    async def keep(collection: Collection) -> None:
        """One level alone opens at once, and several are shown to choose from."""
        collection = await collection_storage.keep(collection)
        if len(collection.items) == 1:
            await collection_storage.play(page, collection, 0)
        else:
            await show_levels(page, collection.name)

    def exported() -> tuple[Rows, str, str]:
        notes = session.record.get().notes
        with in_english():
            name = name_of(notes)
        return session.setup.get().rows, name.title if name else "", notes.get("author", "")

    async def copy_moves() -> None:
        from core.web.dom.share import copy

        await copy(page.scope, play.lurd)

    async def take_moves(lurd: str) -> None:
        from games.sokoban.saved.solutions import Solution
        from games.sokoban.ui.stored import solutions

        play.paste_moves(lurd)
        if session.outcome.get():
            await solutions.keep(session.record.get().setup, Solution("imported", play.lurd))

    actions, opener = file_actions(page, keep, exported, take_moves)
    has_moves = session.state.map(lambda state: state.moves > 0)
    copier = Action(gettext("Copy moves"), ["Shift+X"], copy_moves, "copy", has_moves)
    return Section(gettext("Files"), [*actions, copier]), opener
