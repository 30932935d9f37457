"""A map with its author's solution, as it travels in a link."""

from typing import NamedTuple

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.jobs import Job
from core.saved.links import MOST_MOVES, LinkError, pack, unpack
from games.sokoban import rules

MAX_TITLE = 60


class Challenge(NamedTuple):
    title: str
    setup: str
    proof: str  # the author's steps


def write_challenge(challenge: Challenge) -> str:
    """The payload: three lines, packed. Lines may be added after them, and are ignored."""
    _check_length(challenge.proof)
    return pack(f"{tidy_title(challenge.title)}\n{challenge.setup}\n{challenge.proof}")


def read_challenge(payload: str) -> Challenge:
    """The challenge in a payload, once its proof has been replayed to a win.

    >>> read_challenge(write_challenge(Challenge("Easy", "#####|#@$.#|#####", "r"))).title
    'Easy'
    """
    lines = unpack(payload).split("\n")
    if len(lines) < len(Challenge._fields):
        raise LinkError(gettext("This link does not hold a map."))
    title, setup, proof = lines[:3]
    _check_length(proof)
    try:
        level = rules.read_setup(setup)
    except InputError as error:
        raise LinkError(
            gettext("The map in this link cannot be played. {reason}", reason=error)
        ) from error
    if not rules.is_solution(level, proof):
        raise LinkError(
            gettext("The solution in this link does not finish its map, so it is not proven.")
        )
    return Challenge(tidy_title(title), rules.write_setup(level), proof)


def check_link(payload: str) -> Job[tuple[str, ...]]:
    """`read_challenge` as a job."""
    yield None
    return tuple(read_challenge(payload))


def tidy_title(title: str) -> str:
    return " ".join(title.split())[:MAX_TITLE]


def _check_length(proof: str) -> None:
    if len(proof) > MOST_MOVES:
        raise LinkError(
            ngettext(
                "A link holds at most {count} move.",
                "A link holds at most {count} moves.",
                MOST_MOVES,
            )
        )
