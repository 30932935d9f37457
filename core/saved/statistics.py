"""Counts, bests, averages and dailies, computed from the summaries so that nothing counts twice.

What counts once is a board, with all its attempts and endings; or, where boards are made to be
replayed, one attempt.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any, NamedTuple

from core.jobs import Job
from core.saved.balance import Balance, Best, read_best
from core.saved.summary import PLAYED, RESULT, Summary, read_summary

BESTS_KEPT = 5
AVERAGES = (5, 12)
MOST_POINTS = 40
LATEST_UNDER_WAY = 6
IN_SMALL_COPY = 12  # categories
STRIDE = 400  # summaries between two yields


class Point(NamedTuple):
    """A run of results on the chart."""

    day: str  # of the last of them
    games: int
    best: int
    mean: float


@dataclass
class Tally:
    """One level or size. A result counts, and its score, only if it came without help."""

    about: Mapping[str, str] = field(default_factory=dict)
    changed: int = 0
    played: int = 0
    results: dict[str, int] = field(default_factory=dict)
    solved: bool = False  # with help or without
    last: str = ""  # the key of the game that ended last
    table: str = ""  # the main one, which the averages and the chart follow
    bests: dict[str, list[Best]] = field(default_factory=dict)
    latest: list[int] = field(default_factory=list)
    chart: list[Point] = field(default_factory=list)
    trends: dict[str, list[Point]] = field(default_factory=dict)  # by figure, of losses too

    @property
    def won(self) -> int:
        return self.results.get("won", 0)

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0

    def best(self, table: str) -> Best | None:
        return next(iter(self.bests.get(table, ())), None)

    def average(self, count: int) -> float | None:
        return sum(self.latest[-count:]) / count if len(self.latest) >= count else None


class Daily(NamedTuple):
    """The first win of a day's puzzle."""

    key: str
    time: int
    moves: int
    assisted: bool
    on_its_day: bool  # whether it was begun then


class Statistics(NamedTuple):
    tallies: Mapping[str, Tally] = {}
    dailies: Mapping[str, Daily] = {}
    under_way: Sequence[Summary] = ()  # the latest few, one for each board
    whole: bool = False  # False for the small copy

    def of(self, category: str) -> Tally:
        return self.tallies.get(category) or Tally()

    def with_unfinished(self, game: Summary, known: Iterable[Summary]) -> "Statistics":
        """With one more game played, unless it is a further try at one of those."""
        is_counted = any(each.category and _unit(each) == _unit(game) for each in known)
        if is_counted or game.in_balance & PLAYED:
            return self
        tally = self.tallies.get(game.category) or Tally(game.about, game.changed)
        tally = replace(tally, played=tally.played + 1)
        return self._replace(tallies={**self.tallies, game.category: tally})

    def small_copy(self) -> "Statistics":
        latest = sorted(self.tallies.items(), key=lambda item: -item[1].changed)[:IN_SMALL_COPY]
        return Statistics({name: replace(tally, chart=[], trends={}) for name, tally in latest})


def write_statistics(statistics: Statistics) -> list[object]:
    return [{name: vars(tally) for name, tally in statistics.tallies.items()}, *statistics[1:]]


def read_statistics(data: Any) -> Statistics:
    def read_tally(fields: Any) -> Tally:
        bests = {
            name: [read_best(*best) for best in each] for name, each in fields["bests"].items()
        }
        chart = [*map(Point._make, fields["chart"])]
        trends = {
            name: [*map(Point._make, each)] for name, each in fields.get("trends", {}).items()
        }
        return Tally(**fields | {"bests": bests, "chart": chart, "trends": trends})

    tallies, dailies, under_way, whole = data
    return Statistics(
        {name: read_tally(fields) for name, fields in tallies.items()},
        {day: Daily._make(daily) for day, daily in dailies.items()},
        [read_summary(summary) for summary in under_way],
        bool(whole),
    )


def compute(summaries: Iterable[Summary], balance: Balance) -> Job[tuple[Statistics, set[str]]]:
    """Also gives the keys of the games that have ever been among the bests."""
    every = []
    for number, summary in enumerate(summaries):
        every.append(summary)
        if number % STRIDE == 0:
            yield None
    every.sort(key=lambda each: (each.changed, each.id, each.digest))
    counter = _Counter(every, balance)
    for number, summary in enumerate(every):
        if summary.category:
            counter.add(summary)
        if number % STRIDE == 0:
            yield None
    latest = {each.board: each for each in every if not each.deleted}.values()
    under_way = sorted((each for each in latest if each.under_way), key=lambda each: -each.changed)
    dailies = _dailies([each for each in every if each.occasion == "daily"], counter)
    under_way.sort(key=lambda each: not each.waits_for_you)
    statistics = Statistics(counter.finish(), dailies, under_way[:LATEST_UNDER_WAY], True)
    return statistics, counter.holders


def _unit(summary: Summary) -> str:
    return summary.id if summary.replayable else summary.board


class _Counter:
    """Takes the summaries in the order of time."""

    def __init__(self, every: list[Summary], balance: Balance) -> None:
        self.holders: set[str] = set()
        self._tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self._series: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        self._figures: defaultdict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        self._ended: set[str] = set()
        self._unfinished: dict[str, str] = {}
        self._helped: dict[str, int] = {}
        self._in_balance: defaultdict[str, int] = defaultdict(int)
        for each in every:
            if each.helped:
                self._helped[_unit(each)] = min(
                    each.helped, self._helped.get(_unit(each), each.helped)
                )
            if each.in_balance:
                self._in_balance[_unit(each)] |= each.in_balance
        self._open(balance, every)

    def was_helped(self, ending: Summary) -> bool:
        return ending.assisted or self._helped.get(_unit(ending), ending.changed) < ending.changed

    def add(self, summary: Summary) -> None:
        unit = _unit(summary)
        is_first = unit not in self._ended
        if summary.result:
            self._ended.add(unit)
        if summary.cleared:
            return
        tally = self._tallies[summary.category]
        tally.about, tally.changed = summary.about, summary.changed
        if not summary.result:
            self._unfinished[unit] = summary.category
            return
        known = self._in_balance.get(unit, 0)
        tally.last, tally.solved = summary.key, tally.solved or summary.result == "won"
        tally.played += is_first and not known & PLAYED
        if self.was_helped(summary):
            return
        if is_first and not known & RESULT:
            tally.results[summary.result] = tally.results.get(summary.result, 0) + 1
        for name, number in summary.figures.items() if is_first else ():
            self._figures[summary.category, name].append((summary.day, number))
        if summary.scores and (summary.replayable or (is_first and not summary.repeat)):
            self._score(tally, summary)

    def finish(self) -> dict[str, Tally]:
        for unit, category in self._unfinished.items():
            is_counted = unit in self._ended or self._in_balance.get(unit, 0) & PLAYED
            self._tallies[category].played += not is_counted
        for category, tally in self._tallies.items():
            series = self._series[category]
            tally.played = max(tally.played, sum(tally.results.values()))
            tally.latest = [score for _, score in series[-max(AVERAGES) :]]
            tally.chart = _chart(series)
        for (category, name), series in self._figures.items():
            self._tallies[category].trends[name] = _chart(series, decimals=1)
        return dict(self._tallies)

    def _open(self, balance: Balance, every: list[Summary]) -> None:
        for category, what, _, number in balance.counts:
            tally = self._tallies[category]
            tally.solved = tally.solved or what in ("won", "helped")
            if what == "played":
                tally.played += number
            elif what != "helped":
                tally.results[what] = tally.results.get(what, 0) + number
        wins = {each.id: each for each in every if each.result == "won"} if balance.bests else {}
        for category, table, best in balance.bests:
            tally, win = self._tallies[category], wins.get(best.id)
            tally.solved, tally.table = True, table if table == "time" else tally.table or table
            best = best._replace(key=win.key, has_moves=win.has_moves) if win else best
            self._enter(tally, table, best)

    def _score(self, tally: Tally, summary: Summary) -> None:
        tally.table = next(iter(summary.scores))
        self._series[summary.category].append((summary.day, summary.scores[tally.table][0]))
        may_be_best = summary.result == "won" and not summary.in_balance & RESULT
        for table, score in summary.scores.items() if may_be_best else ():
            bests = tally.bests.get(table, [])
            if len(bests) < BESTS_KEPT or tuple(score) < bests[-1].score:
                best = Best(
                    tuple(score), summary.day, summary.key, summary.about, summary.has_moves
                )
                self._enter(tally, table, best)

    def _enter(self, tally: Tally, table: str, best: Best) -> None:
        """A game has one entry in a table. Of equal scores, the earlier stays ahead."""
        by_game: dict[str, Best] = {}
        for each in sorted([*tally.bests.get(table, ()), best], key=lambda each: each.score):
            by_game.setdefault(each.id, each)
        tally.bests[table] = list(by_game.values())[:BESTS_KEPT]
        if best in tally.bests[table]:
            self.holders.add(best.key)


def _chart(series: list[tuple[str, int]], decimals: int | None = None) -> list[Point]:
    """
    >>> _chart([("a", 5), ("b", 3)])
    [Point(day='a', games=1, best=5, mean=5), Point(day='b', games=1, best=3, mean=3)]
    """
    points, length = [], ceil(len(series) / MOST_POINTS) or 1
    for end in range(len(series), 0, -length)[::-1]:  # A short run comes first, not last.
        days, scores = zip(*series[max(0, end - length) : end], strict=True)
        mean = round(sum(scores) / len(scores), decimals)
        points.append(Point(days[-1], len(scores), min(scores), mean))
    return points


def _dailies(attempts: list[Summary], counter: _Counter) -> dict[str, Daily]:
    on_their_day = {each.day for each in attempts if each.day == each.daily_day}
    dailies: dict[str, Daily] = {}
    for each in attempts:
        if each.result == "won" and (day := each.daily_day) not in dailies:
            helped = counter.was_helped(each)
            dailies[day] = Daily(each.key, each.time, each.moves, helped, day in on_their_day)
    return dailies
