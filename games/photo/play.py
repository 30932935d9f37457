"""A game of Photo Puzzle. Its clock starts as the tiles appear."""

from collections.abc import Mapping
from dataclasses import replace

from core.play.record import Record
from games.tiles.play import TilePlay
from games.tiles.rules import Puzzle


class PhotoPlay(TilePlay):
    game = "photo"

    @classmethod
    def new_record(cls, setup: Puzzle, notes: Mapping[str, str] | None = None) -> Record:
        return replace(super().new_record(setup, notes), started=True)
