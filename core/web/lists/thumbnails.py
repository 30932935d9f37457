"""Draws a game under way in small, once its row is on the page."""

from contextlib import suppress
from itertools import groupby

from core.board.thumbnail import Thumbnail
from core.errors import InputError
from core.saved.summary import Summary
from core.web.dom.components import Component, el
from core.web.runtime.browser import BrowserError, Js, window
from core.web.storage.games import game_module, pause, saved_games

SIDE = 112  # pixels


def thumbnail(summary: Summary) -> Component:
    async def draw(canvas: Component) -> None:
        with suppress(InputError):  # The row does without, and opening the game says what is wrong.
            module = await game_module(summary.game, "thumbnail")
            if module and (saved := await saved_games(summary.game).load(summary.key)):
                await pause()
                await _paint(canvas.element, module.thumbnail(saved.record))
        canvas.element.dataset.drawn = ""

    return el(
        "canvas.entry-thumbnail",
        aria_hidden=True,
        mounted=lambda canvas: canvas.scope.after(0.05, lambda: draw(canvas)),
    )


async def _paint(canvas: Js, small: Thumbnail) -> None:
    columns, rows = len(small.rows[0]), len(small.rows)
    cell = max(1, SIDE // max(columns, rows))
    image = await _picture(small.picture) if small.picture else None
    canvas.width, canvas.height = columns * cell, rows * cell
    pen = canvas.getContext("2d")
    if image:
        pen.drawImage(image, 0, 0, canvas.width, canvas.height)
    for y, row in enumerate(small.rows):
        x = 0
        for look, cells in groupby(row):
            box = x * cell, y * cell, (length := len(list(cells))) * cell, cell
            if isinstance(look, str):
                pen.fillStyle = look
                pen.fillRect(*box)
            elif image:
                width, height = image.width / columns, image.height / rows
                pen.drawImage(
                    image, look % columns * width, look // columns * height, width, height, *box
                )
            x += length


async def _picture(name: str) -> Js:
    from core.web.pictures import gallery, photos

    entry, image = (await gallery.gallery()).get(name), window.Image.new()
    image.src = gallery.thumbnail_url(entry) if entry else await photos.thumbnail(name)
    with suppress(BrowserError):
        await image.decode()
        return image
