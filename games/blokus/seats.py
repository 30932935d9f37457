"""Who sits where. Seats can change in mid-game and undo must leave them, so they are notes."""

from collections.abc import Mapping, Sequence
from unicodedata import category

from core.i18n import translate
from games.blokus.levels import LEVELS
from games.blokus.state import Setup, State
from games.blokus.variants import DUO, FOUR, Colour, Seat, Variant

Player = str
"""PERSON, a FRIEND on another device, EXACT, or the number of one of the computer's levels."""

Players = tuple[Player, ...]
"""One for each seat."""

Names = tuple[str, ...]
"""By seat; empty where nobody gave one."""

PERSON, FRIEND, EXACT = "person", "friend", "exact"
COMPUTERS = {str(number): translate(level.name) for number, level in LEVELS.items()}
FIRST_OPPONENT = "2"
SEATS, SEED, NAME = "seats", "seed", "name"
LONGEST_NAME = 16
JOINERS = "\u200c\u200d"
NO_NAMES: Names = ("",) * len(FOUR.seats)


def read_players(notes: Mapping[str, str], setup: Setup) -> Players:
    """A seat whose note makes no sense is a person's. Only an endgame can be played exactly.

    >>> read_players({"seats": "3 exact"}, Setup(DUO))
    ('3', 'person')
    """
    known = [*COMPUTERS, EXACT] if setup.variant == DUO and setup.pieces else [*COMPUTERS, FRIEND]
    count = len(setup.variant.seats)
    words = [*notes.get(SEATS, "").split(maxsplit=count), *[PERSON] * count]
    return tuple(word if word in known else PERSON for word in words[:count])


def write_players(players: Sequence[Player]) -> dict[str, str]:
    return {SEATS: " ".join(players)}


def read_names(notes: Mapping[str, str]) -> Names:
    return tuple(clean_name(notes.get(f"{NAME}{seat}", "")) for seat in FOUR.seats)


def write_names(names: Sequence[str]) -> dict[str, str]:
    return {f"{NAME}{seat}": clean_name(name) for seat, name in enumerate(names)}


def clean_name(text: str) -> str:
    r"""One short line, with nothing that could turn the words round it. Joiners are spelling.

    >>> clean_name("  Zoë\n\u202e<b>of the long name")
    'Zoë <b>of the lo'
    """
    line = " ".join(text[: 10 * LONGEST_NAME].split())
    kept = (mark for mark in line if category(mark) not in ("Cc", "Cf", "Cs") or mark in JOINERS)
    return " ".join("".join(kept)[:LONGEST_NAME].split())


def read_seed(notes: Mapping[str, str]) -> int:
    """It travels with a link, so that a friend meets the same computer."""
    text = notes.get(SEED, "")
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def against(computer: Player, variant: Variant) -> Players:
    return (PERSON, *[computer] * (len(variant.seats) - 1))


def at_one_device(players: Players) -> Players:
    return tuple(PERSON if player == FRIEND else player for player in players)


def by_link(players: Players) -> Players:
    """A start for setting up a game: you, a friend, and the other people as friends too.

    >>> by_link(("person", "2", "person", "2"))
    ('person', 'friend', 'friend', '2')
    """
    return (PERSON, FRIEND, *(FRIEND if player == PERSON else player for player in players[2:]))


def is_computer(player: Player | None) -> bool:
    return player == EXACT or player in COMPUTERS


def people(players: Players) -> list[Seat]:
    """Those at this device."""
    return [seat for seat, player in enumerate(players) if player == PERSON]


def colours_of_people(state: State, players: Players) -> list[Colour]:
    """Those whose seats still take turns."""
    own = [colour for seat in people(players) for colour in state.variant.colours_of(seat)]
    return [colour for colour in own if state.can_resign(colour)]


def lone_person(players: Players) -> Seat | None:
    """The seat that the page can call "you"."""
    seats = people(players)
    return seats[0] if len(seats) == 1 else None


def to_move(state: State, players: Players) -> Player | None:
    return None if state.seat is None else players[state.seat]


def colour_in_hand(state: State, players: Players) -> Colour | None:
    """The next colour that a person plays, who can then plan while the computer thinks."""
    if state.turn is None:
        return None
    count = len(state.sides)
    for colour in ((state.turn + step) % count for step in range(count)):
        if not state.sides[colour].out and state.seat_of(colour) in people(players):
            return colour
    return state.turn
