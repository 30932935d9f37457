"""Giving a jigsaw as a file, and opening one."""

import base64
from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatch
from hashlib import sha256

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.pictures import names
from core.play.record import Record
from core.routes import Route
from core.web.dom import files
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import full_address
from core.web.dom.widgets import button
from core.web.pictures import photos
from core.web.pictures.picture import Picture
from core.web.runtime.browser import BrowserError, Js, js_value, window
from games.jigsaw.formats import gift
from games.jigsaw.play import GIFT, JigsawPlay
from games.jigsaw.puzzle import Puzzle

HEAD = 8000  # bytes that tell a gift from a picture


async def is_gift(file: Js) -> bool:
    """The name counts too, so that a damaged gift is refused as one."""
    named = fnmatch(file.name.lower(), "*.jigsaw*.txt")
    return named or gift.is_gift(await files.read_bytes(file, HEAD))


async def open_gift(file: Js, on_progress: Callable[[str], object]) -> Record:
    """Its photo is kept under a name that follows from it, so opening it twice keeps it once."""
    gift.check_length(file.size)
    given = gift.read_gift(await files.read_bytes(file))
    photo = await photos.open_photo(window.Blob.new(js_value([given.jpeg])), on_progress, gift=True)
    photo = replace(photo, name=names.GIFT + sha256(given.jpeg).hexdigest()[:16])
    await photos.keep(photo)
    size = photo.width, photo.height
    puzzle = Puzzle.of(photo.name, size, given.pieces, given.seed, given.rotation)
    return JigsawPlay.new_record(puzzle, {GIFT: given.message})


def show_giving(page: Page, puzzle: Puzzle, picture: Picture) -> None:
    if not names.is_own(picture.name):
        raise InputError(
            gettext("A gift is made of your own photo. Choose one with New puzzle first.")
        )
    if not picture.url.startswith(photos.JPEG):
        raise InputError(
            gettext(
                "This browser could not take the camera data out of this photo, "
                "so it cannot be given."
            )
        )
    name = gift.FILE_NAME

    def content() -> bytes:
        jpeg = base64.b64decode(picture.url.removeprefix(photos.JPEG))
        given = gift.Gift(
            jpeg, puzzle.count, puzzle.seed, puzzle.rotation, message.element.value.strip()
        )
        return gift.write_gift(given, full_address(Route("jigsaw", variant=GIFT)))

    def as_shared(data: bytes) -> Js:
        file = window.File.new(js_value([data]), name, type="text/plain")
        return js_value({"files": [file]})

    def download() -> None:
        files.download(name, content())
        dialog.close()

    async def share() -> None:
        try:
            await window.navigator.share(as_shared(content()))
            dialog.close()
        except BrowserError as error:
            if getattr(error, "name", "") != "AbortError":  # The player closed the sheet.
                download()

    actions = [Action(gettext("Download"), [], download, "download")]
    if hasattr(window.navigator, "canShare") and window.navigator.canShare(as_shared(b"")):
        actions.append(Action(gettext("Send"), [], share, "send"))
    message = el("textarea", rows=3, maxlength=gift.LONGEST_MESSAGE, autofocus=True)
    about = ngettext(
        "Your friend gets this photo in {count} piece, as one file, "
        "and sees it only as it comes together.",
        "Your friend gets this photo in {count} pieces, as one file, "
        "and sees it only as it comes together.",
        puzzle.count,
    )
    dialog = page.dialog(
        gettext("Give this puzzle"),
        el("p", about),
        el("label.gift-label", gettext("A message for when it is finished"), message),
        el("p.soft", gettext("The file holds no camera data and no location.")),
        buttons=[button(each, "primary" * (each is actions[-1])) for each in actions],
    )
