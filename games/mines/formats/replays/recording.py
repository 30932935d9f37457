"""A game that another program recorded, and the same game as one of ours."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from core.errors import IllegalMoveError
from core.play.record import Record, digest
from games.mines import rules
from games.mines.figures import wasted_note
from games.mines.formats.replays.mouse import Click
from games.mines.grid import Squares, first
from games.mines.labels import RECORDED
from games.mines.layout import Layout
from games.mines.rules import State
from games.mines.setup import Move, given


class Recording(NamedTuple):
    layout: Layout
    clicks: list[Click]
    milliseconds: int

    @property
    def opened(self) -> Squares:
        return self.clicks[-1].opened

    @property
    def won(self) -> bool:
        return self.opened == self.layout.safe


def as_record(recording: Recording) -> Record:
    """Its id follows from its moves, so a file that is opened twice is kept once."""
    layout, clicks = recording.layout, recording.clicks
    start = next(click for click in clicks if click.opened)
    setup = given(layout, None if start.opened & layout.mines else start.cell)
    moves, times = list[str](), list[int]()
    for move, time in _moves(rules.start(setup), clicks):
        moves.append(rules.write_move(move))
        times.append(min(time, recording.milliseconds))
    times = [*accumulate(times[:-1], max), recording.milliseconds]
    record = Record(
        "mines",
        rules.write_setup(setup),
        id=digest(f"{layout.mines:x} {moves} {times}")[:12],
        moves=tuple(moves),
        times=tuple(times),
        cursor=len(moves),
        started=True,
        elapsed=recording.milliseconds,
        wasted=max(0, len(clicks) - len(moves)),
    )
    idle = Counter(click.action[0] for click in clicks) - Counter(move[0] for move in moves)
    return replace(record, notes={RECORDED: record.id, **wasted_note(record, idle["f"], idle["c"])})


def _moves(state: State, clicks: list[Click]) -> Iterator[tuple[Move, int]]:
    """Where a chord would do otherwise by our rules, its squares are opened one by one."""
    grid, opened = state.grid, 0
    for click in clicks:
        moves = []
        if click.action == "flag":
            changed = (click.flags ^ state.flags) & ~state.opened
            moves = [Move("flag", cell) for cell in grid.cells(changed)]
        elif click.opened != opened:
            moves = [Move(click.action, click.cell)]
        opened = click.opened
        for move in moves:
            with suppress(IllegalMoveError):
                state = rules.apply(state, move)
                yield move, click.milliseconds
        while not rules.outcome(state) and (missing := opened & ~state.opened):
            assert state.layout
            move = Move("open", grid.cell(first(missing & state.layout.safe or missing)))
            state = rules.apply(state, move)
            yield move, click.milliseconds
