"""What the two picture puzzles share of a game in hand."""

from core.board.marks import Mark
from core.dice import Dice
from core.i18n import gettext
from core.observable import Derived, Observable
from core.pictures import names
from core.play.play import Play
from core.play.record import Record, digest
from core.play.results import Facts
from core.words import place_name
from games.tiles import results, rules
from games.tiles.rules import Puzzle, Swap, Tiles
from games.tiles.shuffle import good_swap, shuffled


class TilePlay(Play[Puzzle, Tiles, Swap]):
    rules = rules
    results = results

    @classmethod
    def facts(cls, record: Record, state: Tiles, variant: str) -> Facts:
        size = f"{state.puzzle.columns}x{state.puzzle.rows}"
        about = {"picture": state.puzzle.picture, "size": size}
        return super().facts(record, state, variant)._replace(category=size, about=about)

    @classmethod
    def board_of(cls, record: Record) -> str:
        """Which tiles look alike is left out, since browsers see that differently."""
        return digest(record.setup.rpartition(";")[0])

    async def deal(self) -> Record:
        return self.new_record(self.reshuffled())

    def reshuffled(self) -> Puzzle:
        puzzle = self.session.setup.get()
        return shuffled(puzzle.picture, puzzle.columns, puzzle.rows, puzzle.kinds, Dice())

    def can_undo(self) -> Observable[bool]:
        """A finished picture stays finished."""
        session = self.session
        return Derived(lambda can, won: can and not won, session.can_undo, session.outcome)

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        return names.why_not_sent(rules.read_setup(record.setup).picture)

    async def hint(self) -> None:
        tiles = self.session.state.get()
        start, end = map(tiles.puzzle.cell, good_swap(tiles))
        # Translators: {start} and {end} are like "row 2, column 3".
        text = gettext(
            "The framed tile ({start}) belongs at the ring ({end}).",
            start=place_name(start),
            end=place_name(end),
        )
        self.advise(text, {start: Mark.HINT, end: Mark.BETTER})
