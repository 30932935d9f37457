"""Games played and won, and the bests, for each level. Classic and no-guess are kept apart."""

from typing import NamedTuple

from core.i18n import gettext
from core.play.record import Record
from core.saved.bests import Best, Records
from games.mines.results import clicks
from games.mines.setup import Setup


class Stats(NamedTuple):
    played: int
    won: int
    best_time: int | None
    fewest_moves: int | None

    @property
    def win_rate(self) -> float:
        return min(self.won, self.played) / self.played if self.played else 0


def category(setup: Setup) -> str | None:
    """What a game counts towards. Custom sizes and given boards count towards nothing."""
    level = setup.size.level
    if level is None or setup.layout:
        return None
    return f"{'no-guess' if setup.no_guess else 'classic'}/{level}"


def count_played(records: Records, setup: Setup) -> None:
    if name := category(setup):
        records.add_one(f"{name}/played")


def count_win(records: Records, setup: Setup, record: Record, when: str) -> None:
    if name := category(setup):
        records.add_one(f"{name}/won")
        records.enter(f"{name}/time", Best((record.elapsed,), when, record.id, {}))
        records.enter(f"{name}/moves", Best((clicks(record),), when, record.id, {}))


def records_held(records: Records, setup: Setup, game_id: str) -> list[str]:
    tables = {"time": gettext("Best time"), "moves": gettext("Fewest moves")}
    return [
        title
        for table, title in tables.items()
        if any(best.id == game_id for best in records.bests(f"{category(setup)}/{table}"))
    ]


def stats_of(records: Records, setup: Setup) -> Stats:
    def best(table: str) -> int | None:
        return next((best.score[0] for best in records.bests(f"{name}/{table}")), None)

    name = category(setup)
    played, won = records.count(f"{name}/played"), records.count(f"{name}/won")
    return Stats(played, won, best("time"), best("moves"))
