"""How the game in hand stands among the player's results. It follows the statistics."""

from core.i18n import gettext
from core.observable import Derived, Observable
from core.play.clock import short_time
from core.play.play import AnyPlay
from core.routes import HOME, PROGRESS, Route
from core.saved.statistics import Statistics, Tally
from core.web.dom.components import Child, el
from core.web.storage.games import saved_games


def progress_route(game: str) -> Route:
    return Route(HOME, variant=PROGRESS, argument=game)


def tally_of(play: AnyPlay) -> Observable[Tally]:
    """That of the level or size in hand."""
    session = play.session

    def category(_: object) -> str:
        return play.facts(session.record.get(), session.state.get(), play.variant or "").category

    moment = Derived(lambda *all_: all_, play.game_id, session.setup, session.outcome)
    return Derived(Statistics.of, saved_games(play.game).statistics, moment.map(category))


def places_taken(play: AnyPlay) -> Observable[dict[str, int] | None]:
    """By table of bests, this game's place from 1. None until its ending has been counted."""

    def places(tally: Tally, key: str, outcome: object) -> dict[str, int] | None:
        taken = {
            table: place
            for table, bests in tally.bests.items()
            for place, best in enumerate(bests, 1)
            if best.key == key
        }
        return taken if outcome and (taken or tally.last == key) else None

    key = play.session.record.map(lambda record: record.key)
    return Derived(places, tally_of(play), key, play.session.outcome)


def best_time_line(play: AnyPlay) -> Child:
    """For the result card of a game whose bests are times."""

    def line(tally: Tally, places: dict[str, int] | None) -> Child:
        if places is None or not (best := tally.best("time")):
            return None
        if places.get("time") == 1:
            return el("p", el("span.badge", gettext("Best time")))
        return el("p.soft", gettext("Your best is {time}.", time=short_time(best.score[0])))

    return Derived(line, tally_of(play), places_taken(play))
