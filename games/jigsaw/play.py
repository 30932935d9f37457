"""A jigsaw in hand: how it is dealt, its hint, and the help with sorting."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.dice import Dice
from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.pictures import names
from core.play.play import Play
from core.play.record import Record, digest
from core.play.results import Facts
from games.jigsaw import results, rules, sorting
from games.jigsaw.hints import fitting_pair
from games.jigsaw.puzzle import SEEDS, Pieces, Puzzle
from games.jigsaw.rules import Move
from games.jigsaw.table import Group, Table

GIFT = "gift"
"""The note that holds a gift's message, and keeps its picture a secret until the end."""
FIRST_PICTURE, FIRST_SIZE, FIRST_COUNT = "red-panda", (1600, 900), 24


class JigsawPlay(Play[Puzzle, Table, Move]):
    game = "jigsaw"
    rules, results = rules, results
    time_lapse = 20

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        table = self.session.state
        self.edges_only = Writable(False)
        self.hidden_pieces: Observable[Pieces] = Derived(_hidden, table, self.edges_only)
        self.hinted: Writable[tuple[int, ...]] = Writable(())  # until they are joined
        self.gift_message = self.session.record.map(lambda record: record.notes.get(GIFT))
        self.after_move.append(self._end_edges_only)
        self.game_id.subscribe(lambda _: self.edges_only.put(False))
        self.game_id.subscribe(lambda _: self.hinted.put(()))
        table.subscribe(self._end_hint)

    @classmethod
    def first_record(cls) -> Record:
        return cls.new_record(
            Puzzle.of(FIRST_PICTURE, FIRST_SIZE, FIRST_COUNT, Dice().below(SEEDS))
        )

    @classmethod
    def facts(cls, record: Record, state: Table, variant: str) -> Facts:
        puzzle = state.puzzle
        category = f"{puzzle.nominal_count}{'/rotation' * puzzle.rotation}"
        about = {"picture": puzzle.picture, "pieces": str(puzzle.count)}
        return super().facts(record, state, variant)._replace(category=category, about=about)

    @classmethod
    def board_of(cls, record: Record) -> str:
        """The same puzzle with another message is another gift."""
        return digest(record.setup + record.notes.get(GIFT, ""))

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        return names.why_not_sent(rules.read_setup(record.setup).picture)

    async def deal(self) -> Record:
        return self.record_of(replace(self.session.setup.get(), seed=Dice().below(SEEDS)))

    def record_of(self, puzzle: Puzzle) -> Record:
        """An unfinished gift stays a gift when it is cut anew."""
        message, session = self.gift_message.get(), self.session
        same = puzzle.picture == session.setup.get().picture and not session.outcome.get()
        return self.new_record(puzzle, {GIFT: message} if same and message is not None else None)

    async def hint(self) -> None:
        table, hidden = self.session.state.get(), self.hidden_pieces.get()

        def in_sight(group: Group) -> bool:
            return not (group.is_loose and group.pieces & hidden)

        pair = fitting_pair(table, in_sight)
        one, other = map(table.group_of, pair)
        if not (in_sight(one) and in_sight(other)):
            self.edges_only.put(False)
        self.advise(
            gettext("The two outlined pieces fit together.")
            if one.turn == other.turn
            else gettext("The two outlined pieces fit together, once one of them is turned.")
        )
        self.hinted.put(())  # Asking again shows it again.
        self.hinted.put(pair)

    def toggle_edges_only(self) -> None:
        self.edges_only.set(lambda on: not on)
        if self.edges_only.get() and not _has_loose_edge(self.session.state.get()):
            self.edges_only.put(False)
            self.say(gettext("No edge piece is loose."))

    def tidy(self) -> bool:
        return self._lay_out(sorting.tidied(self.session.state.get()))

    def group_by_colour(self, colours: Sequence[sorting.Colour]) -> bool:
        return self._lay_out(sorting.by_colour(self.session.state.get(), colours))

    def _lay_out(self, move: Move) -> bool:
        if not move:
            self.say(gettext("No piece is loose."))
        return bool(move) and self.move(move)

    def _end_edges_only(self) -> None:
        if self.edges_only.get() and not _has_loose_edge(self.session.state.get()):
            self.edges_only.put(False)
            if not self.session.outcome.get():
                self.say(gettext("That was the last loose edge piece, so the others are back."))

    def _end_hint(self, table: Table) -> None:
        pair = [piece for piece in self.hinted.get() if piece < table.puzzle.count]
        if len({table.group_of(piece).root for piece in pair}) < 2:
            self.hinted.put(())


def _has_loose_edge(table: Table) -> bool:
    border = table.puzzle.border
    return any(
        group.pieces & border and group.is_loose and not group.is_home for group in table.groups()
    )


def _hidden(table: Table, edges_only: bool) -> Pieces:
    return ~table.puzzle.border if edges_only else 0
