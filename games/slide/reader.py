"""The tiles in words."""

from collections.abc import Iterator

from core.board.reader import Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from games.slide.position import GAP, Position


class SlideReader(Reader):
    def __init__(self, position: Position) -> None:
        super().__init__(*position.size)
        self._position, self._size = position, position.size

    def contents(self, cell: Cell) -> str:
        tile = self._tile(cell)
        return gettext("gap") if tile == GAP else str(tile)

    def notes(self, cell: Cell) -> Iterator[str]:
        if (tile := self._tile(cell)) != GAP:
            home = self._size.cell(tile - 1)
            away = gettext("Belongs at {place}.", place=self.place(home))
            yield gettext("In place.") if home == cell else away

    def summary(self) -> str:
        left = len(self.landmarks())
        return ngettext("{count} tile is out of place.", "{count} tiles are out of place.", left)

    def landmarks(self) -> list[Cell]:
        tiles = enumerate(self._position.tiles)
        return [self._size.cell(place) for place, tile in tiles if tile not in (GAP, place + 1)]

    def _tile(self, cell: Cell) -> int:
        return self._position.tiles[self._size.place(cell)]
