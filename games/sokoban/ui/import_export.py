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
from core.web.runtime.browser import Js
from games.sokoban.collections import Collection, Item, imported_collection
from games.sokoban.formats.entry import check_length
from games.sokoban.level import Rows, write_xsb

READING_SECONDS = 120


async def read_level_file(thinking: Thinking, file: Js) -> Collection:
    check_length(file.size)
    name = str(file.name)
    return await _read(thinking, await files.read_bytes(file), name.rpartition(".")[0] or name)


async def read_pasted(thinking: Thinking, text: str) -> Collection:
    return await _read(thinking, text.encode(errors="replace"), gettext("Pasted"))


async def _read(thinking: Thinking, data: bytes, name: str) -> Collection:
    title, items = await thinking.ask(
        gettext("Reading “{name}”…", name=name),
        "games.sokoban.jobs:read_collection",
        data,
        seconds=READING_SECONDS,
        counted=lambda done: ngettext("{count} level", "{count} levels", done),
    )
    return imported_collection(title or name, [Item(*fields) for fields in items])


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
    dialog = page.dialog(gettext("Paste"), el("p", question), box, el("div.row.end", open_it))


def export(rows: Rows, title: str, author: str = "") -> None:
    name = "".join(letter if letter.isalnum() else " " for letter in title).split()
    files.download(f"{'-'.join(name).lower()[:60] or 'map'}.xsb", write_xsb(rows, title, author))
