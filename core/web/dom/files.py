"""Files coming in by drop, picker or paste, and files going out."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.play.thinking import Thinking
from core.web.dom import notices
from core.web.dom.components import Component, el
from core.web.dom.keyboard import TAKES_TEXT, Action
from core.web.runtime.browser import BrowserError, Js, document, js_value, or_none, window
from core.web.runtime.device import device_of
from core.web.runtime.events import first_event
from core.web.runtime.scope import Scope
from core.words import short_name

ONLY_AN_ADDRESS = gettext(
    "The other page handed over only an address, and Parlour fetches nothing from other sites. "
    "Right-click or long-press the picture there, choose Copy image, and paste it here with "
    "Ctrl+V. Or save it, and drop the file."
)

COPY_NUMBER = re.compile(r"( ?\(\d+\)|[- ]\d+)(?=\.\w+$)")
"""What a browser adds to a name that it saves a second time."""

_openers: list["FileOpener"] = []
handed_over: list[Js] = []
"""A file for the next opener that is mounted."""


class FileError(InputError):
    """What was dropped, picked or pasted is not one readable file."""


class FileOpener(Component):
    """A hidden file input which, while it is mounted, also takes the page's drops and pastes.

    `open_file` gets a JavaScript File, whose name goes before any refusal. A later file cancels
    an earlier one. It offers every file, since iOS would grey out endings that it does not know.
    """

    def __init__(
        self,
        owner: Scope,
        open_file: Callable[[Js], Awaitable[object]],
        open_text: Callable[[str], Js] | None = None,
    ) -> None:
        self.action = Action(gettext("Open a file"), ["O"], self.pick, "upload")
        self.thinking = Thinking(device_of(owner))
        label = self.action.label
        super().__init__(
            "input",
            type="file",
            hidden=True,
            aria_label=label,
            on_change=self._picked,
        )
        self._open_file = open_file
        self._open_text = open_text

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        self.scope.own(self.thinking.cancel)
        _openers.append(self)
        self.scope.own(lambda: _openers.remove(self))
        if handed_over:
            file = handed_over.pop()
            self.scope.after(0, lambda: self._take([file]))  # once the whole screen is up

    def pick(self) -> None:
        self.element.click()

    def receive(self, transfer: Js) -> None:
        for item in transfer.items:
            entry = or_none(item.webkitGetAsEntry()) if item.kind == "file" else None
            if entry and entry.isDirectory:
                raise FileError(
                    gettext(
                        "“{name}” is a folder. Open it and drop one file from it.", name=entry.name
                    )
                )
        text = transfer.getData("text/plain")
        site, _, fragment = text.strip().partition("#")
        if transfer.files.length:
            self._take(list(transfer.files))
        elif fragment and site == window.location.origin + window.location.pathname:
            window.location.hash = fragment
        elif self._open_text and text:
            self.thinking.start(self._open_text(text))
        elif transfer.getData("text/uri-list") or text.startswith(("http://", "https://")):
            raise FileError(ONLY_AN_ADDRESS)
        else:
            raise FileError(
                gettext("That is text, not a file.") if text else gettext("No file came with that.")
            )

    def _picked(self, _: Js) -> None:
        files = list(self.element.files)
        self.element.value = ""  # Or choosing the same file again would be no change.
        if files:
            self._take(files)

    def _take(self, files: list[Js]) -> None:
        if len(files) > 1:
            raise FileError(
                ngettext(
                    "That was {count} file at once. Please use one at a time.",
                    "That was {count} files at once. Please use one at a time.",
                    len(files),
                )
            )
        notices.refusal.hide()
        self.thinking.start(self._open(files[0]))

    async def _open(self, file: Js) -> None:
        opening = gettext("Opening “{name}”…", name=short_name(file.name))
        with naming(file), self.thinking.about(opening):
            await self._open_file(file)


@contextmanager
def naming(file: Js) -> Iterator[None]:
    """Puts the file's name before a refusal."""
    try:
        yield
    except InputError as error:
        text = gettext(
            "“{name}” was not opened. {reason}", name=short_name(file.name), reason=error
        )
        raise FileError(text) from error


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
        if _openers:
            _openers[-1].receive(event.dataTransfer)
        else:
            _offer_a_game_for(list(event.dataTransfer.files))

    def pasted(event: Js) -> None:
        if _openers and not is_for_a_text_box(event, event.clipboardData):
            event.preventDefault()
            _openers[-1].receive(event.clipboardData)

    def released(event: Js) -> None:
        """On Linux the middle button pastes, but here it is more likely a chord."""
        if event.button == 1 and not event.target.matches(TAKES_TEXT):
            event.preventDefault()

    scope.listen(document.body, "mouseup", released)
    scope.listen(window, "dragover", dragged_over)
    scope.listen(window, "drop", dropped)
    scope.listen(window, "paste", pasted)


def _offer_a_game_for(files: list[Js]) -> None:
    """A game's card on the home screen says which files it takes, by MIME type or by ending."""
    for card in document.querySelectorAll("[data-takes]") if len(files) == 1 else ():
        kinds = tuple(card.dataset.takes.split())
        name = COPY_NUMBER.sub("", files[0].name.lower())
        if files[0].type.startswith(kinds) or name.endswith(kinds):
            break
    else:
        raise FileError(
            gettext("This page takes no files. Open the game that it is for, then drop it.")
        )

    def hand_over() -> None:
        notices.refusal.hide()
        handed_over[:] = files
        window.location.hash = card.hash

    action = Action(
        gettext("Open in {game}", game=card.querySelector("h2").textContent), [], hand_over
    )
    notices.refusal.show(
        gettext("“{name}” belongs on another page.", name=short_name(files[0].name)),
        action,
        stays=True,
    )


async def read_buffer(blob: Js) -> Js:
    """A file's contents as an ArrayBuffer."""
    return await _read(blob, "readAsArrayBuffer")


async def read_bytes(blob: Js, limit: int | None = None) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse the file."""
    return bytes((await read_buffer(blob.slice(0, limit + 1) if limit else blob)).to_bytes())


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
        gettext(
            "The site's file {name} did not load. Try again in a moment.",
            name=url.rpartition("/")[2],
        )
    )


def download(name: str, content: str | bytes | Js) -> None:
    """The content may be a Blob."""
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
        raise FileError(gettext("It could not be read. It may be a folder, or have been moved."))
    return reader.result
