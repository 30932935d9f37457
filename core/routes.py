"""What the part of an address after the # means."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from core.play.occasion import Occasion

HOME = "home"
GAMES, PROGRESS, CALENDAR = LISTS = "games", "progress", "calendar"  # the variants of HOME
WORDS = {Occasion.LINK: "beat", Occasion.REPLAY: "replay", Occasion.PRACTICE: "practice"}
# Markdown's backslash, and the invisible characters that let a long word wrap or set its direction.
INSERTED = re.compile(r"[\\\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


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
        parts = [self.game, WORDS.get(self.occasion, self.variant), self.argument]
        if self.game == HOME:
            parts = [self.variant, self.argument]
        elif self.occasion is Occasion.DAILY:
            parts = ["daily", self.game, self.argument]
        return "#/" + "/".join(filter(None, parts))


def read_route(fragment: str, games: Collection[str], aliases: Mapping[str, str]) -> Route | None:
    """None if there is no such page. An alias is a bare word that names a variant of one game.

    >>> read_route("#/chess/beat/1abc", ["chess"], {})
    Route(game='chess', occasion=<Occasion.LINK: 'link'>, variant='', argument='1abc')
    >>> read_route("#debug", ["chess"], {"debug": "chess"}).address
    '#/chess/debug'
    """
    path, appended = _split_off_appended(fragment)
    first, _, rest = path.strip("/").partition("/")
    first = first.lower()
    if not first:
        return None if re.match(r"[^?&\s]*\w", appended) else Route(HOME)
    if first in aliases and not rest:
        return Route(aliases[first], variant=first)
    if first == "daily":
        game, _, day = rest.lower().partition("/")
        return Route(game, Occasion.DAILY, argument=day) if game in games else None
    if first in LISTS:
        return Route(HOME, variant=first, argument=rest.lower())
    if first not in games:
        return None
    word, _, argument = rest.partition("/")
    word = word.lower()
    occasion = next((key for key in WORDS if WORDS[key] == word), None)
    return Route(first, occasion or Occasion.OWN, "" if occasion else word, argument)


def _split_off_appended(fragment: str) -> tuple[str, str]:
    """Our own part of a fragment, which a chat program may have escaped twice, and what it added.

    A payload has a checksum, so one that ends early here is still refused.

    >>> _split_off_appended("#%2Fchess/beat/1a%5C_b).?fbclid=x")
    ('/chess/beat/1a_b', ').?fbclid=x')
    """
    if "%" in fragment:
        from urllib.parse import unquote  # Most addresses do without it, and it is large.

        fragment = unquote(unquote(fragment))
    text = INSERTED.sub("", fragment).lstrip("#")
    appended = re.sub(r"^[A-Za-z0-9_/-]*", "", text)
    return text.removesuffix(appended), appended
