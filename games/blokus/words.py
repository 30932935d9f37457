"""What the page says about pieces, players and moves."""

from collections.abc import Sequence

from core.play.rules import Cell
from games.blokus.controls import Preview
from games.blokus.coordinates import cell_name, placement_name
from games.blokus.legal_moves import Room
from games.blokus.pieces import Piece, Placement, piece_of
from games.blokus.seats import COMPUTERS, EXACT, PERSON, Players, lone_person, to_move
from games.blokus.state import State
from games.blokus.variants import COLOUR_NAMES, DUO, Colour, Seat, Variant

INSTRUCTIONS = (
    "Place as many of your squares as you can. Your first piece covers a marked starting square. "
    "Each later piece touches your own colour at a corner, and never along an edge. Other "
    "colours may touch it anywhere. Dots mark the corners where one of your pieces fits.",
    "Choose a piece, turn it with the buttons or the wheel, and drag it to the board or click "
    "there. On a touch screen, drag it or tap a dot, nudge it with the arrows or by sliding a "
    "finger on the board, and press Place.",
    "A colour that cannot move is out, and the game ends when all are. Each square placed scores "
    "1, and each square left over costs 1. Placing all 21 pieces earns 15 more, or 20 if the "
    "single square came last.",
    "Press a score to see everyone’s pieces, or to hand a seat to a friend or to the computer.",
)

_SIZES = {2: "two", 3: "three", 4: "four", 5: "five"}
_WHY_OUT = {
    "blocked": "has no move left and is out",
    "finished": "has placed every piece",
    "resigned": "has resigned",
}


def listed(names: Sequence[str]) -> str:
    """
    >>> listed(["Red"]), listed(["Red", "Green", "Blue"])
    ('Red', 'Red, Green and Blue')
    """
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def piece_name(piece: Piece) -> str:
    return f"{_SIZES[piece.size]}-square {piece.name[0]}" if piece.size > 1 else "single square"


def seat_name(variant: Variant, seat: Seat) -> str:
    return listed([COLOUR_NAMES[colour] for colour in variant.colours_of(seat)])


def player_name(seat: Seat | None, players: Players) -> str:
    if seat is None:
        return "Shared"
    if players[seat] == PERSON:
        return "You" if seat == lone_person(players) else f"Player {seat + 1}"
    return "Perfect" if players[seat] == EXACT else COMPUTERS[players[seat]]


def piece_at(placement: Placement, state: State) -> str:
    cells = placement_name(placement, state.variant.grid.size).replace(",", " ")
    return f"{piece_name(piece_of(placement))} on {cells}"


def describe_cell(cell: Cell, state: State) -> str:
    grid = state.variant.grid
    name = cell_name(cell, grid.size)
    for colour, side in enumerate(state.sides):
        if side.covered & grid.bits([cell]):
            return f"{name}, {COLOUR_NAMES[colour]}"
    playable = state.turn is not None and cell in Room(state, state.turn).playable_corners()
    return f"{name}, {'playable corner' if playable else 'empty'}"


def status(
    state: State,
    players: Players,
    piece: Piece | None,
    fitting: Sequence[Piece],
    preview: Preview | None,
) -> str:
    """The line under the board."""
    if preview and preview.problem:
        return preview.problem
    if piece and piece not in fitting:
        return "That piece fits nowhere now."
    if piece and to_move(state, players) == PERSON:
        return "It fits here." if preview else "Turn it, and bring it to one of the dots."
    return _whose_turn(state, players)


def _whose_turn(state: State, players: Players) -> str:
    if state.turn is None or state.seat is None:
        return ""
    colour = COLOUR_NAMES[state.turn]
    if to_move(state, players) != PERSON:
        return f"{colour} is thinking…"
    if state.seat == lone_person(players):
        turn = f"Your turn, with {colour}."
    elif state.variant.owners[state.turn] is None:
        turn = f"{player_name(state.seat, players)} plays {colour} this time."
    else:
        turn = f"{colour}’s turn."
    if EXACT in players and sum(len(side.placed) for side in state.sides) == len(
        state.setup.pieces
    ):
        return f"{colour} can force a win against perfect play. Find the way."
    if state.sides[state.turn].placed:
        return turn
    start = "the starting square" if state.variant == DUO else "a marked corner"
    return f"{turn} Choose a piece and cover {start}."


def pieces_placed(before: State, after: State) -> str:
    return " ".join(
        f"{COLOUR_NAMES[colour]} placed the {piece_at(new.placed[-1], after)}."
        for colour, (old, new) in enumerate(zip(before.sides, after.sides, strict=True))
        if new.placed != old.placed
    )


def newly_out(before: State, after: State) -> str:
    return " ".join(
        why_out(after, colour)
        for colour in after.variant.colours
        if after.sides[colour].out and not before.sides[colour].out
    )


def why_out(state: State, colour: Colour) -> str:
    out = state.sides[colour].out
    return f"{COLOUR_NAMES[colour]} {_WHY_OUT[out]}." if out else ""
