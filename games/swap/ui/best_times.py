"""The five best times for each size."""

from core.i18n import gettext
from core.observable import Derived, Writable
from core.play.clock import long_time
from core.saved.bests import Best, Records
from core.web.dom.components import Child, Component, el
from core.web.dom.widgets import table
from core.web.runtime.browser import today, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store
from core.words import day_name
from games.swap.play import SwapPlay
from games.tiles.shuffle import par
from games.tiles.ui.picture import GALLERY

KEPT = 5


def best_times(scope: Scope, play: SwapPlay) -> Child:
    records, changes = Records(store, play.game), Writable(0)

    def enter() -> None:
        record, puzzle = play.session.record.get(), play.session.setup.get()
        if play.session.outcome.get() and play.sets_records:
            details = {"picture": puzzle.picture, "par": str(par(puzzle.order))}
            best = Best((record.elapsed, record.cursor), today(), record.id, details)
            records.enter(f"{puzzle.columns}x{puzzle.rows}", best, KEPT)
            changes.set(lambda count: count + 1)

    play.after_move.append(enter)
    scope.listen(window, "storage", lambda _: changes.set(lambda count: count + 1))
    side = play.session.setup.map(lambda puzzle: puzzle.columns)
    return Derived(lambda side, at, _: _table(records, side, at), side, play.game_id, changes)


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
            el("td", GALLERY[name].title if name in GALLERY else name),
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
