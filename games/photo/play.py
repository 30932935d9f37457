"""A game of Photo Puzzle. Its clock starts as the tiles appear."""

from collections.abc import Mapping
from dataclasses import replace

from core.i18n import gettext
from core.play.record import Record
from games.tiles import rules
from games.tiles.play import TilePlay
from games.tiles.rules import Puzzle

OWN_PHOTO = "own-"
"""How the name of a player's own photo begins."""


class PhotoPlay(TilePlay):
    game = "photo"

    @classmethod
    def new_record(cls, setup: Puzzle, notes: Mapping[str, str] | None = None) -> Record:
        return replace(super().new_record(setup, notes), started=True)

    def why_not_sent(self, record: Record) -> str | None:
        if rules.read_setup(record.setup).picture.startswith(OWN_PHOTO):
            return gettext(
                "Your own photo never leaves this device, so this game cannot go into a link. "
                "Games with a gallery picture can."
            )
        return None
