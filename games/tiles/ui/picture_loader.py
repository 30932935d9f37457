"""The picture of the game in hand."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from core.observable import Writable
from core.play.record import Record
from core.play.thinking import Latest
from games.tiles.play import TilePlay
from games.tiles.rules import Puzzle
from games.tiles.ui.picture import Picture, gallery


class PictureLoader:
    """The last picture outlives its screen, so that coming back needs no decoding."""

    def __init__(self, fetch: Callable[[str], Awaitable[Picture]]) -> None:
        self.last: Picture | None = None
        self._fetch = fetch

    async def load(self, name: str) -> Picture:
        if not self.last or self.last.name != name:
            self.last = await self._fetch(name)
        return self.last

    async def prepare(self, puzzle: Puzzle) -> None:
        await gallery()
        await self.load(puzzle.picture)

    async def daily(self, play_class: type[TilePlay], day: str) -> Record:
        from games.tiles.daily import daily

        puzzle = daily(play_class.game, day, await gallery())
        kinds = (await self.load(puzzle.picture)).kinds(puzzle.columns, puzzle.rows)
        return play_class.new_record(replace(puzzle, kinds=kinds))

    def follow(self, play: TilePlay) -> Writable[Picture]:
        """After `prepare`. Undo, or another tab, can bring a game with another picture."""
        assert self.last
        picture, loading = Writable(self.last), Latest(play.device.spawn)

        async def show(name: str) -> None:
            picture.put(await self.load(name))

        name = play.session.setup.map(lambda puzzle: puzzle.picture)
        name.subscribe(lambda name: loading.start(show(name)))
        return picture
