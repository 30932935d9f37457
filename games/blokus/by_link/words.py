"""What the page says of a game by link."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext
from core.words import listed, paragraph
from games.blokus import words
from games.blokus.by_link.inbox import Arrival
from games.blokus.by_link.shared import SharedGame
from games.blokus.state import State
from games.blokus.variants import COLOUR_NAMES, Seat


def name(game: SharedGame, seat: Seat) -> str:
    """Someone who gave none, and the computer, go by their colour."""
    return game.names[seat] or COLOUR_NAMES[seat]


def of_arrival(arrival: Arrival) -> str:
    return {
        "new": "",
        "own": gettext("This is a link that you sent. Nothing has changed."),
        "again": gettext("You have opened this link before. Nothing has changed."),
        "old": gettext("This link is an old one. Here is the game as it stands now."),
        "differs": gettext(
            "This link differs from your game at move {number}. Both are kept in My games, "
            "and this is the link’s.",
            number=arrival.differs_at,
        ),
    }[arrival.kind]


def waiting(game: SharedGame, seat: Seat, *, unsent: bool) -> str:
    if not unsent:
        return gettext("It is {name}’s turn. Wait for their link.", name=name(game, seat))
    if game.moves:
        return gettext("{name} is next. You can undo until you send.", name=name(game, seat))
    return gettext("{name} goes first. Send them the invitation.", name=name(game, seat))


def since_last_turn(game: SharedGame, states: Sequence[State], me: Seat) -> str:
    """`states` has one for each cursor."""
    start = max((at + 1 for at, state in enumerate(states[:-1]) if state.seat == me), default=0)
    before, now = states[start], states[-1]
    placed = [
        (state.seat or 0, after.sides[state.turn].placed[-1])
        for state, after in zip(states[start:], states[start + 1 :], strict=False)
        if state.turn is not None and after.occupied != state.occupied
    ]
    sentences = []
    if len(placed) == 1:
        piece, cells = words.piece_at(placed[0][1], now)
        who = name(game, placed[0][0])
        sentences.append(
            gettext("{name} placed the {piece} on {cells}.", name=who, piece=piece, cells=cells)
        )
    elif placed:
        names = listed([*dict.fromkeys(name(game, seat) for seat, _ in placed)])
        sentences.append(
            ngettext(
                "{names} placed {count} piece.",
                "{names} placed {count} pieces.",
                len(placed),
                names=names,
            )
        )
    hinted = [seat for seat in game.people if seat != me and game.hints[seat] > start]
    return paragraph(*sentences, words.newly_out(before, now), hints(game, hinted))


def hints(game: SharedGame, seats: Sequence[Seat]) -> str:
    if not seats:
        return ""
    names = listed([name(game, seat) for seat in seats])
    # Translators: The plural goes by the number of names.
    return ngettext("{names} had a hint.", "{names} had hints.", len(seats), names=names)
