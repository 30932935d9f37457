"""A map's best result, as it is shown."""

from core.i18n import gettext
from core.observable import Derived, Observable
from core.saved.statistics import Tally
from core.web.dom.components import Child, el
from core.web.game.standing import places_taken, tally_of
from games.sokoban import words
from games.sokoban.play import SokobanPlay


def best_score(play: SokobanPlay) -> Observable[tuple[int, ...] | None]:
    return tally_of(play).map(lambda tally: best.score if (best := tally.best("moves")) else None)


def best_line(play: SokobanPlay) -> Child:
    """For the result card."""

    def line(tally: Tally, places: dict[str, int] | None) -> Child:
        if not (bests := tally.bests.get("moves")):
            return None
        is_new = places and places.get("moves") == 1 and len(bests) > 1
        text = gettext("Your best: {score}.", score=words.score_text(*bests[0].score))
        return el("p", text, " ", el("span.badge", gettext("New best")) if is_new else None)

    return Derived(line, tally_of(play), places_taken(play))
