"""A game of Lights Out in hand: how it is dealt, and its hint."""

from core.board.marks import Mark
from core.dice import Dice
from core.i18n import gettext
from core.play.play import Play
from core.play.record import Record
from core.play.rules import Cell
from core.words import place_name

from . import results, rules
from .generator import scrambled
from .rules import Lights
from .solver import solve


class LightsPlay(Play[Lights, Lights, Cell]):
    game = "lights"  # the folder's name
    rules, results = rules, results

    @classmethod
    def first_record(cls) -> Record:
        return cls.new_record(scrambled(Dice()))

    async def hint(self) -> None:
        if presses := solve(self.session.state.get()):
            text = gettext("Press the framed light ({place}).", place=place_name(presses[0]))
            self.advise(text, {presses[0]: Mark.HINT})
        else:
            self.say(gettext("No presses can put these lights out."))
