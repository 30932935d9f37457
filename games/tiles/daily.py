"""The day's picture and shuffle."""

from collections.abc import Mapping
from datetime import date

from core.dice import Dice
from core.pictures.gallery import GalleryPicture
from games.tiles.rules import Puzzle
from games.tiles.shuffle import shuffled

CUTS = {"photo": (6, 4), "swap": (5, 5)}
"""Past dailies depend on these. A new cut needs a date from which it applies."""


def daily(game: str, day: str, gallery: Mapping[str, GalleryPicture]) -> Puzzle:
    """Pictures take turns. Every tile counts as unique until the page has seen the pixels."""
    joined = {name: entry.daily_from for name, entry in gallery.items() if entry.daily_from}
    by_then = max(day, min(joined.values()))
    names = sorted(name for name, since in joined.items() if since <= by_then)
    turn = date.fromisoformat(day).toordinal() + list(CUTS).index(game) * (len(names) // 2)
    columns, rows = CUTS[game]
    dice = Dice(f"{game} {day}")
    return shuffled(names[turn % len(names)], columns, rows, range(columns * rows), dice)
