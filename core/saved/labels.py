"""Words for a summary's codes. A game that needs others has a `labels` module with a subclass."""

from collections.abc import Callable, Mapping, Sequence

from core.i18n import gettext, ngettext, pgettext
from core.play.clock import precise_time
from core.play.occasion import LINK, RIVAL, Occasion
from core.play.results import figures, result_line
from core.routes import Route
from core.saved.summary import THEIRS, TURN, UNSENT, YOURS, SavedGame, Summary
from core.words import day_name

About = Mapping[str, str]
OCCASIONS = {
    # Translators: A game that the player started: not a daily, a link or practice.
    Occasion.OWN: gettext("Own game"),
    # Translators: The daily puzzle, as a kind of game.
    Occasion.DAILY: gettext("Daily"),
    Occasion.LINK: gettext("From a link"),
    # Translators: A noun: a game played on from a replay, which sets no record.
    Occasion.PRACTICE: gettext("Practice"),
}
TURNS = {
    YOURS: gettext("Your turn"),
    UNSENT: gettext("Not sent yet"),
    THEIRS: gettext("Waiting for their move"),
}


class Labels:
    """A subclass imports no rules, so that a list of every game opens quickly."""

    def __init__(self, picture_title: Callable[[str], str]) -> None:
        self._picture_title = picture_title

    def title(self, about: About) -> str:
        """The level or the picture."""
        if "picture" in about:
            return self._picture_title(about["picture"])
        return about.get("title", "")

    def size(self, about: About) -> str:
        return about.get("size", "").replace("x", "×")

    def best_about(self, about: About) -> str:
        """What tells a best from the others of its category."""
        return self.title(about) if "picture" in about else ""

    def kind(self, summary: Summary) -> str:
        """The occasion under which the list's filter finds it."""
        return summary.occasion

    def occasion(self, summary: Summary) -> str:
        if day := summary.daily_day:
            return gettext("Daily, {day}", day=day_name(day))
        return OCCASIONS[Occasion(summary.occasion)]

    def turn(self, summary: Summary) -> str:
        """Empty unless the game is under way against people elsewhere."""
        return TURNS.get(summary.about.get(TURN, ""), "")

    def headline(self, summary: Summary) -> str:
        if not summary.result:
            return gettext("Under way")
        return gettext("Solved") if summary.result == "won" else gettext("Lost")

    def result(self, summary: Summary) -> str:
        return result_line(self.headline(summary), summary.time, summary.moves, summary.assisted)

    def category(self, code: str, about: About) -> str:
        """`about` is that of its latest game, and may be empty."""
        return (
            pgettext("games of every size and level", "All games")
            if code == "all"
            else code.replace("x", "×")
        )

    def rank(self, code: str, about: About) -> tuple[int, str]:
        """Puts the categories in order."""
        return len(code), code

    def table(self, name: str) -> str:
        """The heading of a table of bests."""
        return gettext("Fewest moves") if name == "moves" else gettext("Best times")

    def trend(self, figure: str) -> str:
        """The heading of a figure's chart, if Progress is to show one."""
        return ""

    def also_cleared(self) -> str:
        """What else Clear stats takes, if anything."""
        return ""

    def is_better_higher(self, table: str) -> bool:
        """Which way the chart goes. The score itself is always better when lower."""
        return False

    def score(self, table: str, score: Sequence[float]) -> str:
        """Only the first number is given for an average."""
        if table == "moves":
            return ngettext("{count} move", "{count} moves", round(score[0]))
        if len(score) > 1:
            return figures(round(score[0]), round(score[1]))
        return precise_time(round(score[0]))

    def route(self, saved: SavedGame) -> Route:
        """Where an unfinished game goes on, once it is in its slot."""
        summary, notes = saved.summary, saved.record.notes
        argument = summary.daily_day or notes.get(LINK) or notes.get(RIVAL, "")
        return Route(summary.game, Occasion(summary.occasion), argument=argument)
