"""What the part of an address after the # means."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

HOME = "home"
SHARED_OCCASIONS = ("daily", "beat", "replay", "practice")
"""The modes that every game has, beside the player's own game."""


class Route(NamedTuple):
    game: str  # or HOME
    mode: str = "own"  # or a shared occasion, or one of the MODES that the game's screen lists
    argument: str = ""

    @property
    def address(self) -> str:
        """
        >>> Route("chess", "daily").address, Route("chess", "replay", "7").address
        ('#/daily/chess', '#/chess/replay/7')
        """
        if self.game == HOME:
            return "#/"
        if self.mode == "daily":
            return f"#/daily/{self.game}"
        parts = [self.game] if self.mode == "own" else [self.game, self.mode, self.argument]
        return "#/" + "/".join(parts).rstrip("/")


def read_route(fragment: str, games: Collection[str], aliases: Mapping[str, str]) -> Route | None:
    """None if there is no such page. An alias is a bare word that names a mode of one game.

    >>> read_route("#/chess/beat/1abc", ["chess"], {})
    Route(game='chess', mode='beat', argument='1abc')
    >>> read_route("#debug", ["chess"], {"debug": "chess"})
    Route(game='chess', mode='debug', argument='')
    """
    first, _, rest = fragment.removeprefix("#").strip("/").partition("/")
    if not first:
        return Route(HOME)
    if first in aliases and not rest:
        return Route(aliases[first], first)
    if first == "daily":
        return Route(rest, "daily") if rest in games else None
    mode, _, argument = rest.partition("/")
    return Route(first, mode or "own", argument) if first in games else None
