"""A map's best result and its par, as they are shown."""

from core.i18n import gettext
from core.observable import Derived, Observable
from core.saved.statistics import Tally
from core.web.dom.components import Child, el
from core.web.dom.widgets import icon
from core.web.game.standing import places_taken, tally_of
from games.sokoban import words
from games.sokoban.play import SokobanPlay
from games.sokoban.scores import Goal

FEWEST_PUSHES = gettext("Your fewest pushes")


def best_score(play: SokobanPlay) -> Observable[tuple[int, ...] | None]:
    return tally_of(play).map(lambda tally: best.score if (best := tally.best("moves")) else None)


def best_line(play: SokobanPlay) -> Child:
    """For the result card."""

    def line(tally: Tally, places: dict[str, int] | None) -> Child:
        if not (bests := tally.bests.get("moves")):
            return None
        is_new = places and 1 in places.values() and len(bests) > 1
        text = gettext("Your best: {score}.", score=words.score_text(*bests[0].score))
        badge = gettext("New best") if places and places.get("moves") == 1 else FEWEST_PUSHES
        return el("p", text, " ", el("span.badge", badge) if is_new else None)

    return Derived(line, tally_of(play), places_taken(play))


def par_line(play: SokobanPlay, par: Observable[dict[Goal, int]]) -> Child:
    """For the result card. Only a game without help is cheered."""
    state, is_fair = play.session.state.get(), play.sets_records
    made: dict[Goal, int] = {"moves": state.moves, "pushes": state.pushes}

    def verdict(goal: Goal, count: int) -> Child:
        text = words.against_par(made[goal], count, goal)
        if made[goal] > count or not is_fair:
            return el("span", text)
        if made[goal] == count:
            return el("span.badge", icon("star"), text)
        return el("span.badge.under-par", icon("trophy"), text)

    return par.map(
        lambda counts: el("p.par", [verdict(*each) for each in counts.items()]) if counts else None
    )
