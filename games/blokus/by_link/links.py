"""A game by link as a link's payload. docs/blokparty-computer.md has the format."""

import json
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

from core.errors import IllegalMoveError, InputError
from core.expect import expect, expect_count
from core.i18n import gettext
from core.saved.links import LinkError, pack, unpack
from games.blokus import rules, seats
from games.blokus.by_link.shared import SharedGame
from games.blokus.controls import corner_of
from games.blokus.pieces import PIECES, placed_at, shape_of
from games.blokus.seats import COMPUTERS, FRIEND
from games.blokus.state import Move, Resign
from games.blokus.variants import FOUR, Seat

LONGEST_PAYLOAD = 980  # with "/blokus/friends/" before it, under 1,000 characters
MOST_MOVES = len(FOUR.colours) * (len(PIECES) + 1)  # every piece, and every resignation

_SHAPES = sorted(shape for piece in PIECES for shape in piece.shapes)
_SIDE, _DIGITS, _WIDTH = FOUR.grid.size, digits + ascii_lowercase, 3
_FIRST_RESIGNATION = len(_SHAPES) * _SIDE**2


class Link(NamedTuple):
    game: SharedGame
    sender: Seat


def write_link(link: Link) -> str:
    game = link.game
    moves = "".join(_write_move(rules.read_move(move)) for move in game.moves)
    fields = [rules.write_setup(game.setup), game.players, game.seed, game.names, game.hints]
    text = json.dumps([*fields, link.sender, moves], ensure_ascii=False, separators=(",", ":"))
    return pack(text)


def read_link(payload: str) -> Link:
    """Checked, move by move."""
    refusal = LinkError(gettext("This link does not hold a game of Blokparty between friends."))
    if len(payload) > LONGEST_PAYLOAD:
        raise refusal
    text = unpack(payload)
    try:
        link = _read_fields(*json.loads(text))
    except (InputError, ValueError, TypeError, RecursionError) as error:
        raise refusal from error
    _check_moves(link.game)
    return link


def _read_fields(*fields: Any) -> Link:
    setup, players, seed, names, hints, sender, moves = fields
    starts = range(0, len(expect(moves, str)), _WIDTH)
    if len(starts) > MOST_MOVES:
        raise ValueError(moves)
    game = SharedGame(
        rules.read_setup(expect(setup, str)),
        tuple(expect(players, list)),
        expect_count(seed),
        tuple(seats.clean_name(expect(name, str)) for name in expect(names, list)),
        tuple(min(expect_count(number), MOST_MOVES) for number in expect(hints, list)),
        tuple(rules.write_move(_read_move(moves[at : at + _WIDTH])) for at in starts),
    )
    is_sound = (
        len(game.players) == len(game.setup.variant.seats)
        and set(game.players) <= {FRIEND, *COMPUTERS}
        and len(game.people) > 1
        and expect(sender, int) in game.people
        and len(game.names) == len(game.hints) == len(FOUR.seats)
        and not game.setup.pieces
    )
    if not is_sound:
        raise ValueError(game)
    return Link(game, sender)


def _check_moves(game: SharedGame) -> None:
    state = rules.start(game.setup)
    for number, move in enumerate(map(rules.read_move, game.moves), 1):
        try:
            before, state = state, rules.apply(state, move)
            if isinstance(move, Resign) and before.seat != before.variant.owners[move.colour]:
                raise IllegalMoveError(gettext("A player can resign only on their own turn."))
        except IllegalMoveError as error:
            raise LinkError(
                gettext("Move {number} of this link is illegal. {why}", number=number, why=error)
            ) from error


def _write_move(move: Move) -> str:
    """
    >>> _write_move(((4, 4), (5, 4))), _write_move(Resign(1))
    ('bhg', 's35')
    """
    if isinstance(move, Resign):
        number = _FIRST_RESIGNATION + move.colour
    else:
        x, y = corner_of(move)
        number = (_SHAPES.index(shape_of(move)) * _SIDE + y) * _SIDE + x
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**place % base] for place in range(_WIDTH))[::-1]


def _read_move(text: str) -> Move:
    number = int(text, len(_DIGITS))
    if number >= _FIRST_RESIGNATION:
        move: Move = Resign(number - _FIRST_RESIGNATION)
    else:
        shape, place = divmod(max(number, 0), _SIDE**2)
        move = placed_at(_SHAPES[shape], (place % _SIDE, place // _SIDE))
    is_possible = move.colour in FOUR.colours if isinstance(move, Resign) else FOUR.grid.holds(move)
    if not is_possible or _write_move(move) != text:
        raise ValueError(text)
    return move
