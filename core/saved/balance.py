"""The opening balance: the counts and bests of format 1, for games that left no summary."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from core.expect import expect, expect_count

BALANCE = "balance/"


class Best(NamedTuple):
    score: tuple[int, ...]  # lower is better; later numbers break ties
    day: str
    key: str  # of its game
    about: Mapping[str, str]
    has_moves: bool = False

    @property
    def id(self) -> str:
        return self.key.partition("_")[0]


class Count(NamedTuple):
    category: str
    what: str  # "played", "helped" or a result
    source: str  # the browser that counted, and the counter's name there
    number: int


class Balance(NamedTuple):
    counts: tuple[Count, ...] = ()
    bests: tuple[tuple[str, str, Best], ...] = ()  # with its category and its table


def read_best(score: Any, day: Any, key: Any, about: Any, has_moves: Any = False) -> Best:
    first, *others = (expect(number, int) for number in score)
    texts = {name: expect(text, str) for name, text in about.items()}
    return Best((first, *others), expect(day, str), expect(key, str), texts, bool(has_moves))


def read_balance(data: Any) -> Balance:
    counts, bests = data
    return Balance(
        tuple(Count(str(a), str(b), str(c), expect_count(number)) for a, b, c, number in counts),
        tuple((str(category), str(table), read_best(*best)) for category, table, best in bests),
    )


def joined(balances: Iterable[Balance]) -> Balance:
    """Each source's largest count stands, so the same backup never raises it twice."""
    counts: dict[tuple[str, ...], Count] = {}
    bests: dict[tuple[object, ...], tuple[str, str, Best]] = {}
    for balance in balances:
        for count in balance.counts:
            counts[count[:3]] = max(count, counts.get(count[:3], count))
        for category, table, best in balance.bests:
            bests[category, table, best.score, best.key] = category, table, best
    return Balance(
        tuple(sorted(counts.values())), tuple(bests[key] for key in sorted(bests, key=str))
    )
