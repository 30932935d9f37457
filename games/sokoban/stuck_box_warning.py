"""The warning that a push has made the map hopeless. deadlock.py finds the boxes to blame."""

from functools import lru_cache

from core.i18n import gettext, ngettext
from core.observable import Derived, Observable
from core.play.play import Message, Offer
from core.play.rules import Cell
from core.play.session import Session
from games.sokoban import rules
from games.sokoban.deadlock import Deadlocks
from games.sokoban.level import Level
from games.sokoban.rules import Move, State


class StuckBoxWarning:
    def __init__(self, session: Session[Level, State, Move], wanted: Observable[bool]) -> None:
        self._session = session
        # Walking changes nothing, so only a push, or another game, is worth a look.
        pushed = Derived(
            lambda record, state: (record.id, state.pushes, state.box_bits),
            session.record,
            session.state,
        )
        self.boxes: Observable[frozenset[Cell]] = Derived(
            lambda _, on: _stuck(session.state.get()) if on else frozenset(), pushed, wanted
        )
        self.message = self.boxes.map(lambda boxes: self._message(len(boxes)) if boxes else None)

    def _message(self, boxes: int) -> Message:
        text = ngettext(
            "No way on from here: see the crossed box.",
            "No way on from here: see the crossed boxes.",
            boxes,
        )
        return Message(text, Offer(gettext("Take it back"), self._take_back))

    def _take_back(self) -> None:
        cursor = self._session.record.get().cursor
        while _stuck(self._session.state_at(cursor)):
            cursor -= 1
        self._session.seek(cursor)


def _stuck(state: State) -> frozenset[Cell]:
    return _deadlocks(state.level).stuck(state.boxes, state.hero) if state.pushes else frozenset()


@lru_cache(maxsize=1)
def _deadlocks(level: Level) -> Deadlocks:
    return Deadlocks(rules.write_position(rules.start(level)))
