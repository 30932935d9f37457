"""Level files, pasted boards and LURD, coming in and going out."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from core.observable import Writable
from core.web.dom import files
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import copy
from core.web.dom.widgets import button
from core.web.runtime import worker
from core.web.runtime.browser import Js
from games.sokoban import rules
from games.sokoban.collections import Item, Shelf, imported_shelf
from games.sokoban.formats.entry import check_length
from games.sokoban.level import Rows, write_xsb
from games.sokoban.ui import collection_storage, menus

if TYPE_CHECKING:
    from games.sokoban.ui.play_screen import PlayScreen

READING_SECONDS = 120


async def read_level_file(page: Page, file: Js) -> Shelf:
    check_length(file.size)
    name = str(file.name)
    return await _read(page, await files.read_bytes(file), name.rpartition(".")[0] or name)


async def read_pasted(page: Page, text: str) -> Shelf:
    return await _read(page, text.encode(errors="replace"), "Pasted")


async def _read(page: Page, data: bytes, name: str) -> Shelf:
    count = Writable("")
    waiting = el("div.advice", el("div.spinner"), el("span", f"Reading “{name}”…", count))
    dialog = page.dialog("Opening levels", waiting)
    reading = asyncio.ensure_future(
        worker.run(
            "games.sokoban.jobs:read_shelf",
            data,
            seconds=READING_SECONDS,
            on_progress=lambda done: count.put(f" {done:,} levels"),
        )
    )

    def cancel() -> None:
        reading.cancel()

    dialog.scope.own(cancel)
    try:
        title, items = await reading
    finally:
        dialog.close()
    return imported_shelf(title or name, [Item(*fields) for fields in items])


async def shelve(page: Page, shelf: Shelf) -> None:
    """Keep the levels. One alone opens at once, and several are shown to choose from."""
    await collection_storage.keep(shelf)
    if len(shelf.items) == 1:
        collection_storage.play(page, shelf, 0)
    else:
        await menus.show_levels(page, shelf.name)


async def take_text(screen: "PlayScreen", text: str) -> None:
    if "#" in text:
        await shelve(screen.page, await read_pasted(screen.page, text))
        return
    from games.sokoban.formats.lurd import pasted_moves

    level = screen.session.setup.get()
    moves, cursor = pasted_moves(level, text)
    fresh = screen.new_record(level, screen.session.record.get().notes)
    # The last move is made in the ordinary way, so that a finish is seen as one.
    ahead = cursor == len(moves)
    record = replace(
        fresh,
        moves=tuple(moves),
        times=(0,) * len(moves),
        cursor=cursor - ahead,
        started=True,
        assisted=True,
    )
    screen.session.open_game(record)
    if ahead:
        screen.play(moves[-1])


def ask_for_text(
    page: Page, question: str, receiver: files.FileReceiver, take: Callable[[str], Any]
) -> None:
    """For a phone, which has no Ctrl+V."""

    def submit() -> None:
        text = str(box.element.value)
        dialog.close()
        receiver.opening.start(take(text))

    box = el(
        "textarea", rows=9, wrap="off", aria_label=question, autofocus=True, spellcheck="false"
    )
    open_it = button(Action("Open", [], submit), "primary")
    dialog = page.dialog("Paste", el("p", question), box, el("div.row.end", open_it))


async def copy_moves(screen: "PlayScreen") -> None:
    start, record = screen.session.state_at(0), screen.session.record.get()
    await copy(screen.scope, rules.follow(start, "".join(record.played)).last, "Moves")


def export(rows: Rows, title: str, author: str = "") -> None:
    name = "".join(letter if letter.isalnum() else " " for letter in title).split()
    files.download(f"{'-'.join(name).lower()[:60] or 'map'}.xsb", write_xsb(rows, title, author))
