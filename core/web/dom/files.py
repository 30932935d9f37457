"""Files coming in by drop, picker or paste, and files going out."""

from collections.abc import Callable

from core.errors import InputError
from core.web.dom import notices
from core.web.dom.components import Component, el
from core.web.dom.keyboard import TAKES_TEXT, Action
from core.web.runtime.browser import BrowserError, Js, document, js_value, or_none, window
from core.web.runtime.events import first_event
from core.web.runtime.scope import Latest, Scope

ONLY_AN_ADDRESS = (
    "The other page handed over only an address, and Parlour fetches nothing from other sites. "
    "Right-click or long-press the picture there, choose Copy image, and paste it here with "
    "Ctrl+V. Or save it, and drop the file."
)

_receivers: list["FileReceiver"] = []
handed_over: list[Js] = []
"""A file for the next receiver that is mounted."""


class FileError(InputError):
    """What was dropped, picked or pasted is not one readable file."""


class FileReceiver(Component):
    """A hidden file input which, while it is mounted, also takes the page's drops and pastes.

    `open_file` is async and gets a JavaScript File. A later file cancels an earlier one.
    """

    def __init__(
        self,
        label: str,
        open_file: Callable[[Js], Js],
        accept: str | None = None,
        open_text: Callable[[str], Js] | None = None,
    ) -> None:
        super().__init__(
            "input",
            type="file",
            hidden=True,
            accept=accept,
            aria_label=label,
            on_change=self._picked,
        )
        self._open_file = open_file
        self._open_text = open_text

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        self.opening = Latest(self.scope)
        _receivers.append(self)
        self.scope.own(lambda: _receivers.remove(self))
        if handed_over:
            self._take([handed_over.pop()])

    def pick(self) -> None:
        self.element.click()

    def receive(self, transfer: Js) -> None:
        for item in transfer.items:
            entry = or_none(item.webkitGetAsEntry()) if item.kind == "file" else None
            if entry and entry.isDirectory:
                raise FileError(f"“{entry.name}” is a folder. Open it and drop one file from it.")
        text = transfer.getData("text/plain")
        if transfer.files.length:
            self._take(list(transfer.files))
        elif self._open_text and text:
            self.opening.start(self._open_text(text))
        elif transfer.getData("text/uri-list") or text.startswith(("http://", "https://")):
            raise FileError(ONLY_AN_ADDRESS)
        else:
            raise FileError("That is text, not a file." if text else "No file came with that.")

    def _picked(self, _: Js) -> None:
        files = list(self.element.files)
        self.element.value = ""  # Or choosing the same file again would be no change.
        if files:
            self._take(files)

    def _take(self, files: list[Js]) -> None:
        if len(files) > 1:
            raise FileError(f"That was {len(files)} files at once. Please use one at a time.")
        notices.refusal.hide()
        self.opening.start(self._open_file(files[0]))


def catch_drops(scope: Scope) -> None:
    """On every screen, since a browser's answer to a dropped file is to navigate to it."""

    def is_for_a_text_box(event: Js, transfer: Js) -> bool:
        in_box = hasattr(event.target, "matches") and event.target.matches(TAKES_TEXT)
        return bool(in_box and "Files" not in list(transfer.types))

    def dragged_over(event: Js) -> None:
        event.preventDefault()

    def dropped(event: Js) -> None:
        if is_for_a_text_box(event, event.dataTransfer):
            return
        event.preventDefault()
        if _receivers:
            _receivers[-1].receive(event.dataTransfer)
        else:
            _offer_a_game_for(list(event.dataTransfer.files))

    def pasted(event: Js) -> None:
        if _receivers and not is_for_a_text_box(event, event.clipboardData):
            event.preventDefault()
            _receivers[-1].receive(event.clipboardData)

    scope.listen(window, "dragover", dragged_over)
    scope.listen(window, "drop", dropped)
    scope.listen(window, "paste", pasted)


def _offer_a_game_for(files: list[Js]) -> None:
    """A game's card on the home screen says which files it takes, by MIME type or by ending."""
    for card in document.querySelectorAll("[data-takes]") if len(files) == 1 else ():
        kinds = tuple(card.dataset.takes.split())
        if files[0].type.startswith(kinds) or files[0].name.lower().endswith(kinds):
            break
    else:
        raise FileError("This page takes no files. Open the game that it is for, then drop it.")

    def hand_over() -> None:
        notices.refusal.hide()
        handed_over[:] = files
        window.location.hash = card.hash

    action = Action(f"Open in {card.querySelector('h2').textContent}", [], hand_over)
    notices.refusal.show(f"“{files[0].name}” belongs on another page.", action, stays=True)


async def read_buffer(blob: Js) -> Js:
    """A file's contents as an ArrayBuffer."""
    return await _read(blob, "readAsArrayBuffer")


async def read_bytes(blob: Js) -> bytes:
    return bytes((await read_buffer(blob)).to_bytes())


async def read_data_url(blob: Js) -> str:
    return str(await _read(blob, "readAsDataURL"))


async def fetch_bytes(url: str) -> bytes:
    """One of the site's own files."""
    try:
        response = await window.fetch(url)
        if response.ok:
            return bytes((await response.arrayBuffer()).to_bytes())
    except BrowserError:
        pass
    raise FileError(
        f"The site's file {url.rpartition('/')[2]} did not load. Try again in a moment."
    )


def download(name: str, content: str | bytes) -> None:
    blob = window.Blob.new(js_value([content]), type="application/octet-stream")
    url = window.URL.createObjectURL(blob)
    scope = Scope()
    link = el("a", href=url, download=name, hidden=True)
    link.mount(document.body, scope)
    link.element.click()
    scope.own(lambda: window.URL.revokeObjectURL(url))
    scope.after(10, scope.close)  # Safari reads the address only after its own prompt.


async def _read(blob: Js, method: str) -> Js:
    reader = window.FileReader.new()
    getattr(reader, method)(blob)
    if await first_event(reader, "load", "error") != "load":
        name = getattr(blob, "name", "The file")
        raise FileError(f"“{name}” could not be read. It may be a folder, or have been moved.")
    return reader.result
