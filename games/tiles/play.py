"""What the two picture puzzles share of a game in hand."""

from core.board.marks import Mark
from core.dice import Dice
from core.i18n import gettext
from core.observable import Derived, Observable
from core.pictures import names
from core.play.play import Play
from core.play.record import Record
from core.words import place_name
from games.tiles import results, rules
from games.tiles.rules import Puzzle, Swap, Tiles
from games.tiles.shuffle import good_swap, shuffled


class TilePlay(Play[Puzzle, Tiles, Swap]):
    rules = rules
    results = results

    async def deal(self) -> Record:
        return self.new_record(self.reshuffled())

    def reshuffled(self) -> Puzzle:
        puzzle = self.session.setup.get()
        return shuffled(puzzle.picture, puzzle.columns, puzzle.rows, puzzle.kinds, Dice())

    def can_undo(self) -> Observable[bool]:
        """A finished picture stays finished."""
        session = self.session
        return Derived(lambda can, won: can and not won, session.can_undo, session.outcome)

    def why_not_sent(self, record: Record) -> str | None:
        return names.why_not_sent(rules.read_setup(record.setup).picture)

    async def hint(self) -> None:
        tiles = self.session.state.get()
        start, end = map(tiles.puzzle.cell, good_swap(tiles))
        text = gettext(
            "The framed tile ({start}) belongs at the ring ({end}).",
            start=place_name(start),
            end=place_name(end),
        )
        self.advise(text, {start: Mark.HINT, end: Mark.BETTER})
