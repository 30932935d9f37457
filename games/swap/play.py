"""A game of Swap Puzzle is dealt already shuffled, but shows the whole picture until Start."""

from dataclasses import replace

from core.errors import InputError
from core.i18n import gettext
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.results import Facts
from games.tiles.play import TilePlay
from games.tiles.rules import Tiles
from games.tiles.shuffle import par


class SwapPlay(TilePlay):
    game = "swap"

    @classmethod
    def facts(cls, record: Record, state: Tiles, variant: str) -> Facts:
        facts = super().facts(record, state, variant)
        return facts._replace(about={**facts.about, "par": str(par(state.puzzle.order))})

    async def deal(self) -> Record:
        return replace(await super().deal(), started=True)

    async def hint(self) -> None:
        if not self.session.record.get().started:
            raise InputError(gettext("Press Start first."))
        await super().hint()

    def restart(self) -> None:
        if self.session.record.get().started:
            super().restart()
            self.session.begin()

    def start(self) -> None:
        if self.covered.get():
            return
        if self.session.outcome.get():
            self.quit()
        self.session.begin()

    def quit(self) -> None:
        """Back to before Start. A daily or a friend's board keeps its shuffle."""
        if self.occasion is Occasion.OWN:
            self.session.open_game(self.new_record(self.reshuffled()))
        else:
            super().restart()
