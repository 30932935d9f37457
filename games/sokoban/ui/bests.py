"""Entering a map's best result, and showing it."""

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Child, el
from core.web.runtime.browser import today
from core.web.storage.local import store
from games.sokoban import words
from games.sokoban.play import SokobanPlay
from games.sokoban.progress import Progress


class Bests:
    def __init__(self, play: SokobanPlay) -> None:
        self._session, self._progress = play.session, Progress(store)
        self._improved_by = Writable("")  # the id of a game
        self.best = Writable(self._progress.best(play.session.record.get().setup))
        play.after_move.append(self._enter)

    def line(self) -> Child:
        """For the result card."""

        def badge(game_id: str) -> Child:
            best, moves = self.best.get(), self._session.state.get().moves
            is_new = game_id == self._session.record.get().id and best and best[0] == moves
            return el("span.badge", gettext("New best")) if is_new else None

        def line(best: tuple[int, ...]) -> Child:
            text = gettext("Your best: {score}.", score=words.score_text(*best))
            return el("p", text, " ", self._improved_by.map(badge))

        return self.best.map(lambda best: line(best) if best else None)

    def _enter(self) -> None:
        if self._session.outcome.get():
            record = self._session.record.get()
            improved = self._progress.note_finish(record, self._session.state.get(), today())
            self.best.put(self._progress.best(record.setup))
            if improved:
                self._improved_by.put(record.id)
