"""The five best times for each size."""

from collections.abc import Mapping

from core.pictures.gallery import GalleryPicture
from core.play.clock import long_time
from core.play.record import Record
from core.saved.bests import Best, Records
from core.web.dom.components import Child, Component, el
from core.web.dom.widgets import table
from core.words import day_name
from games.tiles.rules import Puzzle
from games.tiles.shuffle import par

KEPT = 5


def enter(records: Records, record: Record, puzzle: Puzzle, day: str) -> None:
    details = {"picture": puzzle.picture, "par": str(par(puzzle.order))}
    best = Best((record.elapsed, record.cursor), day, record.id, details)
    records.enter(_table_name(puzzle.columns), best, KEPT)


def best_times(records: Records, side: int, gallery: Mapping[str, GalleryPicture], new_id: str) -> Child:
    def row(best: Best) -> Component:
        name = best.details.get("picture", "")
        is_new = best.id == new_id
        return el(
            "tr",
            el("td", long_time(best.score[0]), el("small.badge", "New") if is_new else None),
            el("td", gallery[name].title if name in gallery else name),
            el("td", best.score[-1], el("small.soft", f"/{best.details.get('par', '?')}")),
            el("td", day_name(best.day)),
            classes={"new": is_new},
        )

    rows = [row(best) for best in records.bests(_table_name(side))]
    if not rows:
        return el("p.soft", f"No times for {side}×{side} yet.")
    return table(["Time", "Picture", "Moves", "Date"], rows, "Best times")


def _table_name(side: int) -> str:
    return f"{side}x{side}"
