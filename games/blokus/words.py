"""What the page says about pieces, players and moves."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext
from core.words import listed, paragraph, series
from games.blokus.controls import Preview
from games.blokus.coordinates import placement_name
from games.blokus.pieces import PIECES, Piece, Placement, piece_of
from games.blokus.scoring import live_score
from games.blokus.seats import (
    COMPUTERS,
    EXACT,
    NO_NAMES,
    PERSON,
    Names,
    Players,
    is_computer,
    lone_person,
    to_move,
)
from games.blokus.state import State
from games.blokus.variants import COLOUR_NAMES, DUO, Colour, Seat, Variant

AIM = gettext("Touch your own colour only at the corners, and place the most squares.")


_PIECE_NAMES = {
    piece: (
        # Translators: The pieces' names go unchanged into sentences, as {piece}. Give all five one
        # gender, as in monomino, domino, tromino, tetromino and pentomino.
        gettext("single square"),
        # Translators: A piece, as in "domino I". {letter} is the Latin letter of its shape.
        gettext("two-square {letter}", letter=piece.name[0]),
        # Translators: A piece, as in "tromino V".
        gettext("three-square {letter}", letter=piece.name[0]),
        # Translators: A piece, as in "tetromino T".
        gettext("four-square {letter}", letter=piece.name[0]),
        # Translators: A piece, as in "pentomino F".
        gettext("five-square {letter}", letter=piece.name[0]),
    )[piece.size - 1]
    for piece in PIECES
}


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def piece_name(piece: Piece) -> str:
    return _PIECE_NAMES[piece]


def seat_name(variant: Variant, seat: Seat) -> str:
    return listed([COLOUR_NAMES[colour] for colour in variant.colours_of(seat)])


def player_name(seat: Seat | None, players: Players, names: Names = NO_NAMES) -> str:
    if seat is None:
        # Translators: Said of the colour that all players take turns to play.
        return gettext("Shared")
    if is_computer(players[seat]):
        # Translators: The name of a computer opponent that makes no mistake.
        return gettext("Perfect") if players[seat] == EXACT else COMPUTERS[players[seat]]
    if seat == lone_person(players):
        return gettext("You")
    return names[seat] or gettext("Player {number}", number=seat + 1)


def piece_at(placement: Placement, state: State) -> tuple[str, str]:
    """The names of the piece and of its cells."""
    cells = placement_name(placement, state.variant.grid.size).replace(",", " ")
    return piece_name(piece_of(placement)), cells


def describe_preview(preview: Preview, state: State) -> str:
    piece, cells = piece_at(preview.placement, state)
    verdict = preview.problem or gettext("It fits.")
    return gettext("{piece} on {cells}. {verdict}", piece=piece, cells=cells, verdict=verdict)


def status(
    state: State,
    players: Players,
    piece: Piece | None,
    fitting: Sequence[Piece],
    preview: Preview | None,
) -> str:
    """The line under the board."""
    problem = preview and preview.problem
    if not piece or (to_move(state, players) != PERSON and piece in fitting and not problem):
        return _whose_turn(state, players)
    if problem:
        advice = problem
    elif piece not in fitting:
        advice = gettext("That piece fits nowhere now.")
    elif preview:
        advice = gettext("It fits here.")
    else:
        advice = gettext("Turn it, and bring it to one of the dots.")
    return paragraph(_who_shares(state, players), advice)


def your_turn(state: State) -> str:
    return gettext("Your turn, with {colour}.", colour=COLOUR_NAMES[state.turn or 0])


def hint(placement: Placement, state: State, lead: int | None) -> str:
    """`lead` is the one that best play ends in, where that is known."""
    piece, cells = piece_at(placement, state)
    if lead is None or lead > 0:
        return gettext("Try the {piece} on {cells}.", piece=piece, cells=cells)
    if lead == 0:
        return gettext(
            "The win is gone: undo to get it back. The {piece} on {cells} ties.",
            piece=piece,
            cells=cells,
        )
    return gettext(
        "The win is gone: undo to get it back. The {piece} on {cells} loses least.",
        piece=piece,
        cells=cells,
    )


def _who_shares(state: State, players: Players) -> str:
    """Among several people at one device, the colour does not tell whose turn it is."""
    if state.turn is None or state.variant.owners[state.turn] is not None:
        return ""
    if to_move(state, players) != PERSON or lone_person(players) is not None:
        return ""
    player, colour = player_name(state.seat, players), COLOUR_NAMES[state.turn]
    return gettext("{player} plays {colour} this time.", player=player, colour=colour)


def _whose_turn(state: State, players: Players) -> str:
    if state.turn is None or state.seat is None:
        return ""
    colour = COLOUR_NAMES[state.turn]
    if is_computer(to_move(state, players)):
        return gettext("{colour} is thinking…", colour=colour)
    if state.seat == lone_person(players):
        turn = your_turn(state)
    else:
        turn = _who_shares(state, players) or gettext("{colour}’s turn.", colour=colour)
    placed = sum(len(side.placed) for side in state.sides)
    if EXACT in players and placed == len(state.setup.pieces):
        return gettext(
            "{colour} can force a win against perfect play. Find the way.", colour=colour
        )
    if state.sides[state.turn].placed:
        return turn
    if state.variant == DUO:
        return gettext("{turn} Choose a piece and cover the starting square.", turn=turn)
    return gettext("{turn} Choose a piece and cover a marked corner.", turn=turn)


def lead(variant: Variant, leads: Sequence[float], *, final: bool) -> str:
    points = round(max(leads))
    colours = seat_name(variant, leads.index(max(leads)))
    if not points:
        return gettext("A tie") if final else gettext("Neck and neck")
    if final:
        # Translators: Who leads, and by how many points.
        return ngettext("{colours} by {count}", "{colours} by {count}", points, colours=colours)
    # Translators: Who leads, and by about how many points.
    return ngettext(
        "{colours} by about {count}", "{colours} by about {count}", points, colours=colours
    )


def pieces_placed(before: State, after: State) -> str:
    for colour, old, new in zip(COLOUR_NAMES, before.sides, after.sides, strict=False):
        if new.placed != old.placed:
            piece, cells = piece_at(new.placed[-1], after)
            return gettext(
                "{colour} placed the {piece} on {cells}.", colour=colour, piece=piece, cells=cells
            )
    return ""


def newly_out(before: State, after: State) -> str:
    return paragraph(
        *(
            why_out(after, colour)
            for colour in after.variant.colours
            if after.sides[colour].out != before.sides[colour].out
        )
    )


def why_out(state: State, colour: Colour) -> str:
    name = COLOUR_NAMES[colour]
    return {
        None: "",
        "blocked": gettext("{colour} has no move left and is out.", colour=name),
        "finished": gettext("{colour} has placed every piece.", colour=name),
        "resigned": gettext("{colour} has resigned.", colour=name),
    }[state.sides[colour].out]


def standing(colour: Colour, state: State, relaxed: bool = False) -> str:
    score, left = live_score(state, colour), len(state.sides[colour].left)
    # Translators: The plural goes by {score}, which may be negative.
    points = ngettext("{score} point", "{score} points", score, score=signed(score))
    pieces = ngettext("{count} piece left", "{count} pieces left", left)
    facts = [pieces] if relaxed or state.variant.owners[colour] is None else [points, pieces]
    return paragraph(f"{series(facts)}.", why_out(state, colour))
