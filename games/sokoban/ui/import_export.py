"""Level files and pasted boards, coming in and going out."""

from collections.abc import Callable

from core.i18n import gettext, ngettext
from core.play.device import Work
from core.play.thinking import Thinking
from core.web.dom import files
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime.browser import Js, local_time
from games.sokoban.formats.entry import check_length
from games.sokoban.level import Rows, write_xsb
from games.sokoban.maps.collections import Collection, Item, imported_collection
from games.sokoban.maps.names import PASTED

READING_SECONDS = 120


async def read_level_file(thinking: Thinking, file: Js) -> Collection:
    check_length(file.size)
    name = str(file.name)
    saying = gettext("Reading “{name}”…", name=name)
    data = await files.read_bytes(file)
    return await _read(thinking, saying, data, name.rpartition(".")[0] or name)


async def read_pasted(thinking: Thinking, text: str) -> Collection:
    data = text.encode("utf-8-sig", "replace")
    return await _read(thinking, gettext("Reading…"), data, PASTED + local_time())


async def _read(thinking: Thinking, saying: str, data: bytes, name: str) -> Collection:
    title, items = await thinking.ask(
        saying,
        "games.sokoban.jobs:read_collection",
        data,
        seconds=READING_SECONDS,
        counted=lambda done: ngettext("{count} level", "{count} levels", done),
    )
    return imported_collection(title.lstrip(PASTED) or name, [Item(*fields) for fields in items])


def ask_for_text(
    page: Page, question: str, thinking: Thinking, take: Callable[[str], Work]
) -> None:
    """For a phone, which has no Ctrl+V."""

    def submit() -> None:
        text = str(box.element.value)
        dialog.close()
        thinking.start(take(text))

    box = el(
        "textarea", rows=9, wrap="off", aria_label=question, autofocus=True, spellcheck="false"
    )
    open_it = button(Action(gettext("Open"), [], submit), "primary")
    dialog = page.dialog(gettext("Paste"), el("p", question), box, buttons=open_it)


def export(rows: Rows, title: str, author: str = "") -> None:
    files.download(_file_name(title, "xsb"), write_xsb(rows, title, author))


async def export_collection(collection: Collection) -> None:
    from games.sokoban.formats.export import as_exported, write_sok
    from games.sokoban.ui.stored import solutions

    listed = await solutions.of_collection(collection)
    named = [[(each.source, each.lurd) for each in level] for level in listed]
    collection = as_exported(collection)
    files.download(_file_name(collection.title, "sok"), write_sok(collection, named))


def _file_name(title: str, ending: str) -> str:
    words = "".join(letter if letter.isalnum() else " " for letter in title).split()
    return f"{'-'.join(words).lower()[:60] or 'map'}.{ending}"
