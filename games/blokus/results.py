"""A finished game in a line. Of two games on one board, the wider lead wins, then the faster."""

from core.i18n import gettext, ngettext
from core.play.record import Record
from core.play.results import Facts, Result
from core.words import listed
from games.blokus.scoring import seat_totals, winners
from games.blokus.seats import COMPUTERS, FRIEND, Player, Players, lone_person, people, read_players
from games.blokus.state import State
from games.blokus.variants import Seat
from games.blokus.words import seat_name


def judge(record: Record, state: State) -> Result:
    players = read_players(record.notes, state.setup)
    you, persons = lone_person(players), people(players)
    success = not persons or set(winners(state)) <= set(persons)
    moves = record.cursor if you is None else _pieces_played(state, you)
    lead = max(_lead(state, seat) for seat in persons or state.variant.seats)
    return Result(_headline(state, you), success, moves, (-lead, record.elapsed), record.setup)


def facts(record: Record, state: State) -> Facts:
    players = read_players(record.notes, state.setup)
    you, level = lone_person(players), level_faced(state, players)
    category = f"level{level}" if level else ""
    moves = record.cursor if you is None else _pieces_played(state, you)
    so_far = Facts(category, {"variant": state.variant.key, "level": category}, moves)
    if state.turn is not None:
        return so_far
    if you is None:
        return so_far._replace(result="over")
    lead, result = _lead(state, you), ending(state, players)
    return so_far._replace(result=result, scores={"lead": (-lead,)}, figures={"lead": lead})


def level_faced(state: State, players: Players) -> Player | None:
    """The level that a game counts against: the weakest, if one person played it from the start."""
    if lone_person(players) is None or state.setup.pieces or FRIEND in players:
        return None
    return min((player for player in players if player in COMPUTERS), key=int)


def ending(state: State, players: Players) -> str:
    best = winners(state)
    if lone_person(players) not in best:
        return "lost"
    return "won" if len(best) == 1 else "tied"


def _headline(state: State, you: Seat | None) -> str:
    variant, best = state.variant, winners(state)
    if len(best) == len(variant.seats):
        return gettext("A tie")
    names = listed([seat_name(variant, seat) for seat in best])
    if len(best) > 1:
        # Translators: A verb: these colours share first place.
        return gettext("{colours} tie", colours=names)
    if you is not None and you not in best and len(variant.seats) > 2:
        lead, yours = -_lead(state, you), seat_name(variant, you)
        # Translators: {count} is in points, and {yours} is the player's own colour.
        return ngettext(
            "{colour} wins, {count} ahead of {yours}",
            "{colour} wins, {count} ahead of {yours}",
            lead,
            colour=names,
            yours=yours,
        )
    count, lead = len(variant.colours_of(best[0])), _lead(state, best[0])
    if count == 1:
        # Translators: {count} is the lead in points.
        return ngettext("{colour} wins by {count}", "{colour} wins by {count}", lead, colour=names)
    # Translators: One player has these two colours. {count} is the lead in points.
    return ngettext("{colours} win by {count}", "{colours} win by {count}", lead, colours=names)


def _lead(state: State, seat: Seat) -> int:
    """Over the best of the others."""
    totals = seat_totals(state)
    return totals.pop(seat) - max(totals)


def _pieces_played(state: State, seat: Seat) -> int:
    colours = state.variant.colours_of(seat)
    set_up = sum(colour in colours for colour, _ in state.setup.pieces)
    return sum(len(state.sides[colour].placed) for colour in colours) - set_up
