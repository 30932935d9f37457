"""The site's emoji, as images that a canvas can draw."""

import asyncio
from collections.abc import Iterable

from core.web.dom.files import fetch_bytes
from core.web.runtime.browser import Js, document, window
from core.web.runtime.site import emoji_url

loaded: dict[str, Js] = {}


async def load(emojis: Iterable[str]) -> None:
    await asyncio.gather(*(_load(emoji) for emoji in emojis if emoji not in loaded))


async def _load(emoji: str) -> None:
    # The files state no size, and without one some browsers draw nothing on a canvas.
    drawing = (await fetch_bytes(emoji_url(emoji))).decode()
    drawing = drawing.replace("<svg ", '<svg width="288" height="288" ', 1)
    image = document.createElement("img")
    image.src = f"data:image/svg+xml,{window.encodeURIComponent(drawing)}"
    await image.decode()
    loaded[emoji] = image
