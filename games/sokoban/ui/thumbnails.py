"""Thumbnails as page elements."""

from collections.abc import Sequence

from core.web.dom.components import Component, el
from games.sokoban.art.thumbnail import thumbnail


def picture_of(rows: Sequence[str]) -> Component:
    return el("img.thumbnail", src=thumbnail(rows), alt="")
