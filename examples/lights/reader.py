"""The lights in words, for a screen reader."""

from core.board.reader import Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell

from .rules import SIDE, Lights


class LightsReader(Reader):
    def __init__(self, lights: Lights) -> None:
        super().__init__(SIDE, SIDE)
        self._lights = lights

    def contents(self, cell: Cell) -> str:
        return gettext("lit") if cell in self._lights else gettext("dark")

    def summary(self) -> str:
        return ngettext("{count} light is on.", "{count} lights are on.", len(self._lights))

    def landmarks(self) -> Lights:
        return self._lights
