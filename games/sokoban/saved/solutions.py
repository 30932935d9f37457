"""A map's best solutions: the player's own, which are saved games, and those from elsewhere."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from core.errors import MalformedError
from core.expect import expect
from core.play.record import digest
from core.play.rules import play_out
from core.saved.archive import Archive
from core.saved.games import SavedGames
from core.saved.store import Store
from games.sokoban import rules
from games.sokoban.maps.collections import Collection
from games.sokoban.saved.archived import Archived
from games.sokoban.saved.progress import GAME
from games.sokoban.scores import GOALS, Goal, score

PREFIX = f"{GAME}/solution/"
Source = Literal["own", "optimised", "imported", "par", "game"]


class Solution(NamedTuple):
    source: Source
    lurd: str
    proven: tuple[Goal, ...] = ()  # the goals at which nothing does better


class Solutions:
    """Keys are named by content, so that a backup's solutions join this browser's."""

    def __init__(self, store: Store, archive: Archive, games: SavedGames) -> None:
        self._stored, self._games = Archived(store, archive, PREFIX, _read), games

    async def keep(self, setup: str, solution: Solution) -> None:
        """It stays if, of its source, it has the fewest moves or the fewest pushes."""
        board = digest(setup)
        stored = await self._stored.read(f"{board}/")
        proven = {goal for each in stored.values() if each[:2] == solution[:2] for goal in each[2]}
        solution = solution._replace(proven=tuple(sorted({*proven, *solution.proven})))
        kept = best_of([*stored.values(), solution])
        if solution in kept:
            await self._stored.write(f"{board}/{digest(repr(solution))}", solution._asdict())
        await self._stored.remove(*(name for name in stored if stored[name] not in kept))

    async def of_level(self, setup: str, from_file: Iterable[str] = ()) -> list[Solution]:
        await self._games.settle()
        stored = await self._stored.read(f"{digest(setup)}/")
        return await self._listed(setup, stored.values(), from_file)

    async def of_collection(self, collection: Collection) -> list[list[Solution]]:
        await self._games.settle()
        stored = defaultdict(list)
        for name, solution in (await self._stored.read()).items():
            stored[name.partition("/")[0]].append(solution)
        return [
            await self._listed(item.setup, stored[digest(item.setup)], item.solutions.split())
            for item in collection.items
        ]

    async def _listed(
        self, setup: str, stored: Iterable[Solution], from_file: Iterable[str]
    ) -> list[Solution]:
        tally, own = self._games.statistics.get().of(digest(setup)), []
        for best in filter(None, map(tally.best, GOALS)):
            if best.key and (saved := await self._games.load(best.key)):
                steps = "".join(saved.record.moves)
                own.append(Solution("own", rules.follow(play_out(rules, setup, []), steps).last))
        imported = [Solution("imported", lurd) for lurd in from_file]
        return list(dict.fromkeys([*own, *best_of(stored), *imported]))


def best_of(solutions: Iterable[Solution]) -> list[Solution]:
    """For each source, the one with the fewest moves and the one with the fewest pushes."""
    by_source = defaultdict(list)
    for solution in solutions:
        by_source[solution.source].append(solution)
    best = (
        min(rivals, key=lambda each: (score(each.lurd, goal), -len(each.proven)))
        for _, rivals in sorted(by_source.items(), reverse=True)
        for goal in GOALS
    )
    return list(dict.fromkeys(best))


def _read(data: Any) -> Solution:
    source, lurd = data["source"], expect(data["lurd"], str)
    rules.read_move(lurd.lower())
    if source not in ("optimised", "imported"):
        raise MalformedError
    return Solution(source, lurd, tuple(goal for goal in GOALS if goal in data["proven"]))
