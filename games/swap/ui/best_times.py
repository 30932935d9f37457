"""The five best times for each size."""

from core.i18n import gettext
from core.observable import Derived, Writable
from core.play.clock import long_time
from core.saved.bests import Best, Records
from core.web.dom.components import Child, Component, el
from core.web.dom.widgets import table
from core.web.pictures.gallery import title_of
from core.web.runtime.browser import today, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store
from core.words import day_name
from games.swap.play import SwapPlay
from games.tiles.shuffle import par

KEPT = 5


class BestTimes:
    """Enters each win that counts."""

    def __init__(self, scope: Scope, play: SwapPlay) -> None:
        self._play, self._records, self._changes = play, Records(store, play.game), Writable(0)
        self._side = play.session.setup.map(lambda puzzle: puzzle.columns)
        play.after_move.append(self._enter)
        scope.listen(window, "storage", self._changed)

    def table(self) -> Child:
        sources = self._side, self._play.game_id, self._changes
        return Derived(lambda side, at, _: _table(self._records, side, at), *sources)

    def verdict(self) -> Child:
        """For the result card: the place that this game took, or that it took none."""
        if not self._play.sets_records:
            return None
        return el("p", self._changes.map(lambda _: self._place()))

    def _place(self) -> str:
        side, game_id = self._side.get(), self._play.game_id.get()
        ids = [best.id for best in self._records.bests(f"{side}x{side}")]
        if game_id not in ids:
            return gettext("That missed your five best times for {side}×{side}.", side=side)
        if game_id == ids[0]:
            return gettext("Your best time for {side}×{side}!", side=side)
        place = ids.index(game_id) + 1
        return gettext(
            "Number {place} of your best times for {side}×{side}.", place=place, side=side
        )

    def _enter(self) -> None:
        session = self._play.session
        record, puzzle = session.record.get(), session.setup.get()
        if session.outcome.get() and self._play.sets_records:
            details = {"picture": puzzle.picture, "par": str(par(puzzle.order))}
            best = Best((record.elapsed, record.cursor), today(), record.id, details)
            self._records.enter(f"{puzzle.columns}x{puzzle.rows}", best, KEPT)
            self._changed()

    def _changed(self, _: object = None) -> None:
        self._changes.set(lambda count: count + 1)


def _table(records: Records, side: int, new_id: str) -> Child:
    def row(best: Best) -> Component:
        name = best.details.get("picture", "")
        is_new = best.id == new_id
        return el(
            "tr",
            el(
                "td",
                long_time(best.score[0]),
                el("small.badge", gettext("New")) if is_new else None,
            ),
            el("td", title_of(name)),
            el("td", best.score[-1], el("small.soft", f"/{best.details.get('par', '?')}")),
            el("td", day_name(best.day)),
            classes={"new": is_new},
        )

    rows = [row(best) for best in records.bests(f"{side}x{side}")]
    if not rows:
        return el("p.soft", gettext("No times for {side}×{side} yet.", side=side))
    return table(
        [gettext("Time"), gettext("Picture"), gettext("Moves"), gettext("Date")],
        rows,
        gettext("Best times"),
    )
