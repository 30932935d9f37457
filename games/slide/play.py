"""A game of Slide in hand: dealing, pasting a position, and hints."""

from typing import TYPE_CHECKING, Any

from core.dice import Dice
from core.i18n import gettext
from core.pictures import names
from core.play.play import Play
from core.play.record import Record, digest
from core.play.results import Facts
from core.words import with_place
from games.slide import results, rules
from games.slide.notation import read_position, write_position
from games.slide.position import Position, Size, shuffled
from games.slide.rules import Puzzle, Slide, State

if TYPE_CHECKING:
    from games.slide.hints import Hint

FIRST_SIZE = Size(4, 4)
PASTED = "pasted"  # a note


class SlidePlay(Play[Puzzle, State, Slide]):
    game = "slide"
    rules, results = rules, results

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.position = self.session.state.map(lambda state: state.position)
        self.size = self.position.map(lambda position: position.size)
        self.picture = self.session.state.map(lambda state: state.picture)
        # Kept, since a fresh search after each move could lead round in a circle.
        self._solution: dict[Position, Hint] = {}

    @classmethod
    def first_record(cls) -> Record:
        return cls.dealt(FIRST_SIZE, "")

    @classmethod
    def dealt(cls, size: Size, picture: str) -> Record:
        return cls.new_record(Puzzle(shuffled(size, Dice()), picture))

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        """A pasted position may be as easy as one likes, so it counts towards no size."""
        size = "{}x{}".format(*state.position.size)
        about = {"size": size} | ({"picture": state.picture} if state.picture else {})
        category = "" if PASTED in record.notes else f"{size}/picture" if state.picture else size
        if not rules.outcome(state):
            return Facts(category, about, state.moves)
        scores = {"time": (record.elapsed, state.moves), "moves": (state.moves, record.elapsed)}
        return Facts(category, about, state.moves, "won", scores)

    @classmethod
    def board_of(cls, record: Record) -> str:
        return digest(record.setup.partition(";")[0])

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        return names.why_not_sent(rules.read_setup(record.setup).picture)

    @property
    def why_no_record(self) -> str | None:
        if PASTED in self.session.record.get().notes:
            return gettext("A pasted position sets no record.")
        return super().why_no_record

    async def deal(self) -> Record:
        return self.dealt(self.size.get(), self.picture.get())

    def change(self, size: Size | None = None, picture: str | None = None) -> None:
        """A new game with another size or picture. An empty name asks for numbers."""
        now = self.size.get(), self.picture.get()
        wanted = size or now[0], now[1] if picture is None else picture
        if wanted != now:
            self.session.open_game(self.dealt(*wanted))

    def paste(self, text: str) -> None:
        puzzle = Puzzle(rules.unsolved(read_position(text)), self.picture.get())
        self.session.open_game(self.new_record(puzzle, {PASTED: "yes"}))

    def slide(self, slides: list[Slide]) -> None:
        for slide in slides:
            if self.can_move.get():
                self.move(slide)

    async def hint(self) -> None:
        from games.slide import hints
        from games.slide.solver.patterns import MOST_PLACES

        position = self.position.get()
        if len(position.tiles) > MOST_PLACES:
            hint = hints.lesson(position)
        else:
            if position not in self._solution:
                text, job = gettext("Looking for a short way…"), "games.slide.jobs:solve"
                moves, proven = await self.thinking.ask(text, job, write_position(position))
                self._solution = hints.along(position, moves, proven)
            hint = self._solution[position]
        at = position.cell_of(hint.tile)
        self.advise(with_place(hint.text, at), hint.marks, at)
