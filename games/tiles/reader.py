"""The tiles in words. A tile's number says which part of the picture it shows."""

from collections.abc import Iterator

from core.board.reader import Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from games.tiles.rules import Tiles


class TileReader(Reader):
    """Unless the game is `live` the board shows the whole picture, and the shuffle is a secret."""

    def __init__(self, tiles: Tiles, picked: int | None, *, live: bool) -> None:
        super().__init__(tiles.puzzle.columns, tiles.puzzle.rows)
        self._puzzle, self._picked = tiles.puzzle, picked
        places = tiles.misplaced() if live else []
        self._misplaced = {tiles.puzzle.cell(place): tiles.order[place] for place in places}

    def contents(self, cell: Cell) -> str:
        if cell in self._misplaced:
            return gettext("tile {number}", number=self._misplaced[cell] + 1)
        return gettext("in place")

    def notes(self, cell: Cell) -> Iterator[str]:
        if self._puzzle.place(cell) == self._picked:
            yield gettext("Picked.")
        if cell in self._misplaced:
            home = self._puzzle.cell(self._misplaced[cell])
            yield gettext("Belongs at {place}.", place=self.place(home))

    def summary(self) -> str:
        if left := len(self._misplaced):
            return ngettext(
                "{count} tile is out of place.", "{count} tiles are out of place.", left
            )
        return gettext("The picture is whole.")

    def landmarks(self) -> list[Cell]:
        return list(self._misplaced)
