"""The pictures that the site ships, as listed in static/gallery/gallery.json."""

import json
from typing import NamedTuple

from core.i18n import translate

Box = tuple[int, int, int, int]


class GalleryPicture(NamedTuple):
    file: str
    title: str
    credit: str
    subject: tuple[float, float] = (0.5, 0.5)  # as parts of the width and the height
    daily_from: str | None = None  # the first day on which it can be a daily

    @property
    def name(self) -> str:
        return self.file.rpartition(".")[0]

    @property
    def translated_credit(self) -> str:
        """Its parts that begin in lower case, such as "public domain", are in the template."""
        return ", ".join(map(translate, self.credit.split(", ")))


def square_round(subject: tuple[float, float], width: int, height: int) -> Box:
    """The largest square round the subject: left, top, width and height.

    >>> square_round((0.9, 0.5), 1600, 900)
    (700, 0, 900, 900)
    """
    side = min(width, height)
    left = min(max(0, round(subject[0] * width - side / 2)), width - side)
    top = min(max(0, round(subject[1] * height - side / 2)), height - side)
    return left, top, side, side


def read_gallery(text: str | bytes) -> dict[str, GalleryPicture]:
    entries = (GalleryPicture(**fields) for fields in json.loads(text))
    return {entry.name: entry for entry in entries}
