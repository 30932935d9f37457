"""What the part of an address after the # means."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from core.play.occasion import Occasion

HOME = "home"
WORDS = {Occasion.LINK: "beat", Occasion.REPLAY: "replay", Occasion.PRACTICE: "practice"}


class Route(NamedTuple):
    game: str  # or HOME
    occasion: Occasion = Occasion.OWN
    variant: str = ""  # one of the VARIANTS that the game's screen lists
    argument: str = ""

    @property
    def address(self) -> str:
        """
        >>> Route("chess", Occasion.DAILY).address, Route("chess", variant="edit").address
        ('#/daily/chess', '#/chess/edit')
        """
        if self.game == HOME:
            return "#/"
        if self.occasion is Occasion.DAILY:
            return f"#/daily/{self.game}"
        parts = [self.game, WORDS.get(self.occasion, self.variant), self.argument]
        return "#/" + "/".join(filter(None, parts))


def read_route(fragment: str, games: Collection[str], aliases: Mapping[str, str]) -> Route | None:
    """None if there is no such page. An alias is a bare word that names a variant of one game.

    >>> read_route("#/chess/beat/1abc", ["chess"], {})
    Route(game='chess', occasion=<Occasion.LINK: 'link'>, variant='', argument='1abc')
    >>> read_route("#debug", ["chess"], {"debug": "chess"}).address
    '#/chess/debug'
    """
    first, _, rest = fragment.removeprefix("#").strip("/").partition("/")
    if not first:
        return Route(HOME)
    if first in aliases and not rest:
        return Route(aliases[first], variant=first)
    if first == "daily":
        return Route(rest, Occasion.DAILY) if rest in games else None
    if first not in games:
        return None
    word, _, argument = rest.partition("/")
    occasion = next((key for key in WORDS if WORDS[key] == word), None)
    return Route(first, occasion or Occasion.OWN, "" if occasion else word, argument)
