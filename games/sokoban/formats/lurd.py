"""Solutions in LURD notation. Case is ignored: only a replay can tell a push from a walk."""

import re

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.saved.links import MOST_MOVES
from games.sokoban import rules
from games.sokoban.formats.runs import expand
from games.sokoban.level import Level, TooLargeError
from games.sokoban.steps import by_push

MAX_STEPS = 1_000_000
CURRENT_POSITION = "*"
_LAYOUT = re.compile(r"[\s\ufeff\[\]]+")  # some programs put square brackets round a mouse move
_STRAY = re.compile(r"[^lurdLURD0-9()*]")


def read_lurd(text: str, limit: int = MAX_STEPS) -> tuple[str, str]:
    """The steps up to the mark of the current position, and those after it.

    >>> read_lurd("2(ul) R*3d")
    ('ululr', 'ddd')
    """
    compact = _LAYOUT.sub("", text)
    if stray := _STRAY.search(compact):
        raise MalformedError(
            gettext(
                "Moves are written with the letters l, u, r and d, but these contain {character}.",
                character=repr(stray[0]),
            )
        )
    try:
        steps = expand(compact.lower(), limit + (CURRENT_POSITION in compact))
    except TooLargeError as error:
        raise TooLargeError(
            ngettext("That is more than {count} move.", "That is more than {count} moves.", limit)
        ) from error
    made, _, undone = steps.partition(CURRENT_POSITION)
    if CURRENT_POSITION in undone:
        raise MalformedError(gettext("The moves mark the current position more than once."))
    return made, undone


def pasted_moves(level: Level, text: str) -> tuple[list[rules.Move], int]:
    """LURD from the start of a level as moves of a push each, and how many of them are made."""
    made, undone = read_lurd(text, limit=MOST_MOVES)
    lurd = rules.follow(rules.start(level), made + undone).last
    if not lurd:
        raise MalformedError(gettext("There is neither a board nor any move in that text."))
    moves = by_push(lurd[: len(made)])
    return moves + by_push(lurd[len(made) :]), len(moves)
