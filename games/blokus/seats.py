"""Who sits where. Seats can change in mid-game and undo must leave them, so they are notes."""

from collections.abc import Mapping, Sequence

from games.blokus.levels import LEVELS
from games.blokus.state import Setup, State
from games.blokus.variants import DUO, Colour, Seat, Variant

Player = str
"""PERSON, EXACT, or the number of one of the computer's levels."""

Players = tuple[Player, ...]
"""One for each seat."""

PERSON, EXACT = "person", "exact"
COMPUTERS = {str(number): level.name for number, level in LEVELS.items()}
FIRST_OPPONENT = "2"
SEATS, SEED = "seats", "seed"


def read_players(notes: Mapping[str, str], setup: Setup) -> Players:
    """A seat whose note makes no sense is a person's. Only an endgame can be played exactly.

    >>> read_players({"seats": "3 exact"}, Setup(DUO))
    ('3', 'person')
    """
    known = [*COMPUTERS, EXACT] if setup.variant == DUO and setup.pieces else [*COMPUTERS]
    count = len(setup.variant.seats)
    words = [*notes.get(SEATS, "").split(maxsplit=count), *[PERSON] * count]
    return tuple(word if word in known else PERSON for word in words[:count])


def write_players(players: Sequence[Player]) -> dict[str, str]:
    return {SEATS: " ".join(players)}


def read_seed(notes: Mapping[str, str]) -> int:
    """It travels with a link, so that a friend meets the same computer."""
    text = notes.get(SEED, "")
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def against(computer: Player, variant: Variant) -> Players:
    return (PERSON, *[computer] * (len(variant.seats) - 1))


def people(players: Players) -> list[Seat]:
    return [seat for seat, player in enumerate(players) if player == PERSON]


def colours_of_people(state: State, players: Players) -> list[Colour]:
    """Those that are still in the game."""
    own = [colour for seat in people(players) for colour in state.variant.colours_of(seat)]
    return [colour for colour in own if not state.sides[colour].out]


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
