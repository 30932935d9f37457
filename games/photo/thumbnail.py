"""A game in small, for My games."""

from games.tiles.thumbnail import thumbnail

__all__ = ["thumbnail"]
