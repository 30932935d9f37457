"""The five best times for each size."""

from core.i18n import gettext, pgettext
from core.observable import Derived
from core.play.clock import long_time
from core.saved.balance import Best
from core.saved.statistics import Tally
from core.web.dom.components import Child, Component, el
from core.web.dom.widgets import table
from core.web.game.standing import places_taken, tally_of
from core.web.pictures.gallery import title_of
from core.words import day_name
from games.swap.play import SwapPlay


class BestTimes:
    def __init__(self, play: SwapPlay) -> None:
        self._play = play
        self._side = play.session.setup.map(lambda puzzle: puzzle.columns)

    def table(self) -> Child:
        return Derived(_table, tally_of(self._play), self._side, self._play.game_id)

    def verdict(self) -> Child:
        """For the result card: the place that this game took, or that it took none."""
        if not self._play.sets_records:
            return None
        return el("p", places_taken(self._play).map(self._place))

    def _place(self, places: dict[str, int] | None) -> str:
        side = self._side.get()
        if places is None:
            return ""
        if not (place := places.get("time")):
            return gettext("That missed your five best times for {side}×{side}.", side=side)
        if place == 1:
            return gettext("Your best time for {side}×{side}!", side=side)
        # Translators: The rank of this time: 2 for the second best.
        return gettext(
            "Number {number} of your best times for {side}×{side}.", number=place, side=side
        )


def _table(tally: Tally, side: int, new_id: str) -> Child:
    def row(best: Best) -> Component:
        name = best.about.get("picture", "")
        is_new = best.id == new_id
        return el(
            "tr",
            el(
                "td",
                long_time(best.score[0]),
                el("small.badge", pgettext("best time", "New")) if is_new else None,
            ),
            el("td", title_of(name)),
            el("td", best.score[-1], el("small.soft", f"/{best.about.get('par', '?')}")),
            el("td", day_name(best.day)),
            classes={"new": is_new},
        )

    rows = [row(best) for best in tally.bests.get("time", ())]
    if not rows:
        return el("p.soft", gettext("No times for {side}×{side} yet.", side=side))
    return table(
        [gettext("Time"), gettext("Picture"), gettext("Moves"), gettext("Date")],
        rows,
        gettext("Best times"),
    )
