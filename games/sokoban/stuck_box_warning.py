"""The warning that a push has made the map hopeless."""

from functools import lru_cache

from core.observable import Derived, Observable
from core.play.rules import Cell
from core.play.session import Session
from core.web.dom.components import Child
from games.sokoban import rules
from games.sokoban.deadlock import Deadlocks
from games.sokoban.level import Level
from games.sokoban.rules import Move, State
from games.sokoban.ui.search import offer


class Lookout:
    def __init__(self, session: Session[Level, State, Move], wanted: Observable[bool]) -> None:
        self._session = session
        # Walking changes nothing, so only a push, or another game, is worth a look.
        pushed = Derived(
            lambda record, state: (record.id, state.pushes, state.box_bits),
            session.record,
            session.state,
        )
        self.stuck: Observable[frozenset[Cell]] = Derived(
            lambda _, on: _stuck(session.state.get()) if on else frozenset(), pushed, wanted
        )

    def warning(self) -> Child:
        if not (stuck := self.stuck.get()):
            return None
        which = "box" if len(stuck) == 1 else "boxes"
        return offer(f"No way on from here: see the crossed {which}.", "Take it back", self._undo)

    def _undo(self) -> None:
        cursor = self._session.record.get().cursor
        while _stuck(self._session.state_at(cursor)):
            cursor -= 1
        self._session.seek(cursor)


def _stuck(state: State) -> frozenset[Cell]:
    return _deadlocks(state.level).stuck(state.boxes, state.hero) if state.pushes else frozenset()


@lru_cache(maxsize=1)
def _deadlocks(level: Level) -> Deadlocks:
    return Deadlocks(rules.write_position(rules.start(level)))
