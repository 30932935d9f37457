"""Setups and moves as they are written in saves and links.

A cell is two letters, x then y from the top left, so that a move reads the same on either board.
"""

from core.errors import MalformedError
from core.i18n import gettext
from games.blokus.pieces import LARGEST, PIECES, Placement, is_piece
from games.blokus.state import Move, Resign, Setup
from games.blokus.variants import COLOUR_NAMES, VARIANTS, Colour, Variant

_LETTERS = "abcdefghijklmnopqrst"
_RESIGNATIONS = {f"resign{colour + 1}": Resign(colour) for colour in range(len(COLOUR_NAMES))}


def write_move(move: Move) -> str:
    """
    >>> write_move(((4, 4), (5, 4))), write_move(Resign(0))
    ('eefe', 'resign1')
    """
    if isinstance(move, Resign):
        return f"resign{move.colour + 1}"
    return "".join(_LETTERS[x] + _LETTERS[y] for x, y in sorted(move))


def read_move(text: str) -> Move:
    return _RESIGNATIONS.get(text) or _read_placement(text)


def write_setup(setup: Setup) -> str:
    """The variant and its corners; for a set-up position, also who starts and each piece.

    >>> from games.blokus.variants import DUO
    >>> write_setup(Setup(DUO)), write_setup(Setup(DUO, pieces=((0, ((4, 4),)),), first=1))
    ('duo:fixed', 'duo:fixed:2:1ee')
    """
    fields = [setup.variant.key, "free" if setup.free_corners else "fixed"]
    if setup.pieces or setup.first:
        fields.append(str(setup.first + 1))
        fields += [f"{colour + 1}{write_move(placement)}" for colour, placement in setup.pieces]
    return ":".join(fields)


def read_setup(text: str) -> Setup:
    """Reads the text only: whether the pieces can lie like that is for the rules to say."""
    key, *fields = text.split(":")
    if key not in VARIANTS or not 1 <= len(fields) <= 2 + len(COLOUR_NAMES) * len(PIECES):
        raise MalformedError(gettext("This is not a Blokparty board."))
    variant = VARIANTS[key]
    corners, first, *pieces = fields if len(fields) > 1 else (*fields, "1")
    placed = tuple((_read_colour(word[:1], variant), _read_placement(word[1:])) for word in pieces)
    setup = Setup(variant, corners == "free", placed, _read_colour(first, variant))
    if write_setup(setup) != text:
        raise MalformedError(gettext("This is not a Blokparty board."))
    return setup


def _read_colour(text: str, variant: Variant) -> Colour:
    for colour in variant.colours:
        if text == str(colour + 1):
            return colour
    raise MalformedError(gettext("This Blokparty board names a colour that is not in the game."))


def _read_placement(text: str) -> Placement:
    if len(text) <= 2 * LARGEST and len(text) % 2 == 0 and all(mark in _LETTERS for mark in text):
        numbers = [_LETTERS.index(mark) for mark in text]
        cells = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        if is_piece(cells) and write_move(cells) == text:
            return cells
    raise MalformedError(gettext("{text} is not a Blokparty move.", text=repr(text[:20])))
