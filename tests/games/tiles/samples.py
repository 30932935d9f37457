"""What the tests of the picture puzzles share."""

from pathlib import Path

from core.pictures.gallery import read_gallery
from games.tiles.daily import daily

GALLERY = read_gallery((Path(__file__).parents[3] / "static/gallery/gallery.json").read_bytes())
WEEK = [f"2026-12-{day}" for day in range(25, 32)]


def week(game, gallery=GALLERY):
    puzzles = [daily(game, day, gallery) for day in WEEK]
    return [
        f"{puzzle.picture} {bytes(tile + 97 for tile in puzzle.order).decode()}"
        for puzzle in puzzles
    ]
