"""The rules of Blokparty. Passes are not moves: the turn skips every colour that cannot move."""

from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.play.rules import Outcome
from games.blokus import errors, notation
from games.blokus.legal_moves import LegalMoves
from games.blokus.notation import read_move, write_move, write_setup
from games.blokus.pieces import Placement, is_piece, piece_of
from games.blokus.state import Move, Resign, Setup, Side, State
from games.blokus.variants import COLOUR_NAMES, DUO, Colour

__all__ = [  # not prose
    "Move",
    "Resign",
    "Setup",
    "State",
    "apply",
    "check",
    "outcome",
    "read_move",
    "read_setup",
    "start",
    "write_move",
    "write_setup",
]


def start(setup: Setup) -> State:
    """Pieces that are set up must have space, but need not touch as played ones do."""
    state = State(setup, (Side(),) * len(setup.variant.colours), setup.first)
    for colour, placement in setup.pieces:
        _check_space(state, colour, placement)
        state = _placed(state, colour, placement)
    return _turn_from(state, setup.first)


def apply(state: State, move: Move) -> State:
    if isinstance(move, Resign):
        return _turn_from(_resigned(state, move.colour), _mover(state))
    check(state, move)
    colour = _mover(state)
    return _turn_from(_placed(state, colour, move), colour + 1)


def outcome(state: State) -> Outcome | None:
    return "over" if state.turn is None else None


def read_setup(text: str) -> Setup:
    setup = notation.read_setup(text)
    try:
        start(setup)
    except IllegalMoveError as error:
        raise MalformedError(
            gettext("This Blokparty board cannot be set up. {reason}", reason=error)
        ) from error
    return setup


def check(state: State, placement: Placement) -> None:
    """Raise the error of the first rule that the colour to move would break by this placement."""
    colour = _mover(state)
    _check_space(state, colour, placement)
    legal = LegalMoves(state, colour)
    bits = legal.grid.bits(placement)
    if bits & ~legal.free:
        raise errors.EdgeContactError(
            gettext("A piece may not touch its own colour along an edge.")
        )
    if bits & legal.corners:
        return
    if state.sides[colour].placed:
        raise errors.NoCornerContactError(gettext("A piece must touch its own colour at a corner."))
    raise errors.WrongStartError(_start_rule(state, colour))


def _check_space(state: State, colour: Colour, placement: Placement) -> None:
    grid = state.variant.grid
    if not is_piece(placement):
        raise errors.NotAPieceError(gettext("Those squares do not form a piece."))
    if piece_of(placement) not in state.sides[colour].left:
        raise errors.PieceUsedError(
            gettext("{colour} has already placed that piece.", colour=COLOUR_NAMES[colour])
        )
    if not grid.holds(placement):
        raise errors.OffBoardError(gettext("The whole piece must be on the board."))
    if grid.bits(placement) & state.occupied:
        raise errors.OverlapError(gettext("Pieces may not overlap."))


def _start_rule(state: State, colour: Colour) -> str:
    name = COLOUR_NAMES[colour]
    if state.variant == DUO:
        return gettext("{colour}’s first piece must cover its starting square.", colour=name)
    if state.setup.free_corners:
        return gettext("{colour}’s first piece must cover a free corner of the board.", colour=name)
    return (
        gettext("Red’s first piece must cover the top left corner."),
        gettext("Yellow’s first piece must cover the top right corner."),
        gettext("Green’s first piece must cover the bottom right corner."),
        gettext("Blue’s first piece must cover the bottom left corner."),
    )[colour]


def _mover(state: State) -> Colour:
    if state.turn is None:
        raise errors.GameOverError(gettext("The game is over."))
    return state.turn


def _placed(state: State, colour: Colour, placement: Placement) -> State:
    bits = state.variant.grid.bits(placement)
    if state.variant.owners[colour] is None:
        rota = ((state.seat_of(colour) or 0) + 1) % len(state.variant.seats)
        state = State(state.setup, state.sides, state.turn, rota)
    return _with_side(state, colour, state.sides[colour].after(tuple(sorted(placement)), bits))


def _resigned(state: State, colour: Colour) -> State:
    _mover(state)
    if colour not in state.variant.colours:
        raise errors.CannotResignError(gettext("That colour is not in this game."))
    if state.variant.owners[colour] is None:
        raise errors.CannotResignError(
            gettext("{colour} is shared, so it cannot resign.", colour=COLOUR_NAMES[colour])
        )
    if not state.can_resign(colour):
        raise errors.CannotResignError(
            gettext("{colour} is already out.", colour=COLOUR_NAMES[colour])
        )
    return _with_side(state, colour, state.sides[colour]._replace(out="resigned"))


def _turn_from(state: State, first: Colour) -> State:
    """Give the turn to the first colour from `first` on that can move. Those before it are out."""
    count = len(state.sides)
    for colour in (step % count for step in range(first, first + count)):
        side = state.sides[colour]
        if side.out:
            continue
        if state.seat_of(colour) is None:
            state = _with_side(state, colour, side._replace(out="resigned"))
        elif LegalMoves(state, colour).can_move():
            return State(state.setup, state.sides, colour, state.rota)
        else:
            state = _with_side(state, colour, side._replace(out="blocked"))
    return State(state.setup, state.sides, None)


def _with_side(state: State, colour: Colour, side: Side) -> State:
    sides = (*state.sides[:colour], side, *state.sides[colour + 1 :])
    return State(state.setup, sides, state.turn, state.rota)
