"""Games as .blksgf, the file format of Pentobi."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from core.errors import IllegalMoveError, InputError, MalformedError
from core.i18n import gettext, ngettext
from core.text import decode as decode_text
from games.blokus import rules
from games.blokus.coordinates import placement_name, read_placement
from games.blokus.formats.sgf import Node, main_line
from games.blokus.pieces import Placement
from games.blokus.state import Move, Resign, Setup, State
from games.blokus.variants import COLOUR_NAMES, DUO, FOUR, THREE, TWO, Colour, Variant

MAX_BYTES = 1024 * 1024
MAX_SETUP_NODES = 100  # each one lays the whole board out afresh

_GAME_NAMES = {  # not prose
    FOUR: "Blokus",
    THREE: "Blokus Three-Player",
    TWO: "Blokus Two-Player",
    DUO: "Blokus Duo",
}
# The names that files have used for each colour, today's first.
_DUO_TAGS = (("B", "1", "BLUE"), ("W", "2", "GREEN"))
_FOUR_TAGS = (("1", "BLUE"), ("2", "YELLOW"), ("3", "RED"), ("4", "GREEN"))
_MOVE_TAGS = {name for names in _DUO_TAGS + _FOUR_TAGS for name in names}
_ADDED_COLOURS = {"A1": 0, "A2": 1, "A3": 2, "A4": 3, "AB": 0, "AW": 1}
_PIECE_TAGS = {*_ADDED_COLOURS, "AE"}
_MARKUP_TAGS = {"CR", "DD", "MA", "SL", "SQ", "TB", "TR", "TW", "VW"}  # these name squares too


class OtherGameError(InputError):
    """A sound file of a game that is not played here."""


class Game(NamedTuple):
    moves: list[Move]
    state: State  # after the moves; it holds the setup
    left_out: bool = False  # whether the file holds variations or further games too


def decode(data: bytes) -> str:
    """All that we read is ASCII, so comments in another encoding do no harm."""
    _check_size(len(data))
    return decode_text(data)


def read(text: str, *, free_corners: bool | None = None) -> Game:
    """The main line of a file, checked move by move.

    Unless the caller or the file says otherwise, corners are fixed if the moves allow it.
    """
    _check_size(len(text))
    nodes, left_out = main_line(text)
    variant = _variant(nodes[0])
    if sum(map(_sets_up, nodes)) > MAX_SETUP_NODES:
        raise MalformedError(
            ngettext(
                "The file sets up more than {count} position.",
                "The file sets up more than {count} positions.",
                MAX_SETUP_NODES,
            )
        )
    if free_corners is None and nodes[0].get("CORNERS") != ["free"]:
        try:
            return _replay(Setup(variant), nodes)._replace(left_out=left_out)
        except IllegalMoveError:
            pass
    return _replay(Setup(variant, free_corners is not False), nodes)._replace(left_out=left_out)


def write(setup: Setup, moves: Iterable[Move]) -> str:
    variant, size = setup.variant, setup.variant.grid.size
    tags = [names[0] for names in _tags(variant)]
    root = f";GM[{_GAME_NAMES[variant]}]CA[UTF-8]AP[Parlour]"
    if setup.free_corners:
        root += "CORNERS[free]"
    for colour, tag in enumerate(tags):
        own = [placement_name(cells, size) for owner, cells in setup.pieces if owner == colour]
        if own:
            root += f"\nA{tag}[{']['.join(own)}]"
    if setup.pieces or setup.first:
        root += f"\nPL[{tags[setup.first]}]"
    lines, state = ["(", root], rules.start(setup)
    for move in moves:
        mover, state = state.turn, rules.apply(state, move)
        if isinstance(move, Resign):
            lines.append(f";RESIGN[{tags[move.colour]}]")
        elif mover is not None:
            lines.append(f";{tags[mover]}[{placement_name(move, size)}]")
    return "\n".join([*lines, ")", ""])


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise MalformedError(
            gettext("The file is larger than 1 MB, which is too large for a game.")
        )


def _variant(root: Node) -> Variant:
    name = " ".join(root.get("GM", [""])[0].split())
    for variant, known in _GAME_NAMES.items():
        if name.lower() == known.lower():
            return variant
    if not name:
        raise OtherGameError(gettext("The file does not say which game it holds."))
    held = gettext("The file holds a game of {name}.", name=name[:40])
    held = gettext("The file holds another game.") if name.isdigit() else held
    raise OtherGameError(
        # Translators: {held} is a whole sentence, with its full stop.
        gettext("{held} Blokparty opens Blokus for two to four players, and Blokus Duo.", held=held)
    )


def _tags(variant: Variant) -> tuple[tuple[str, ...], ...]:
    return _DUO_TAGS if variant == DUO else _FOUR_TAGS


def _colour(tag: str, variant: Variant) -> Colour:
    for colour, names in enumerate(_tags(variant)):
        if tag.strip().upper() in names:
            return colour
    raise MalformedError(
        gettext("The file names a colour, {tag}, that is not in this game.", tag=repr(tag[:20]))
    )


def _sets_up(node: Node) -> bool:
    return "PL" in node or not _PIECE_TAGS.isdisjoint(node)


def _replay(setup: Setup, nodes: list[Node]) -> Game:
    game, number = Game([], rules.start(setup)), 0
    is_turn_open = False  # After a setup that gives nobody the turn, any colour may begin.
    for node in filter(None, nodes):
        if _sets_up(node):
            game, is_turn_open = _set_up(game, node), "PL" not in node
        elif node is not nodes[0] and _MOVE_TAGS.isdisjoint(node):
            _check_no_move_is_lost(game.state, node, number + 1)
        for tag, text in _written_moves(node):
            if is_turn_open:
                game, is_turn_open = _set_up(game, {"PL": [tag]}), False
            number += 1
            game = _play(game, _colour(tag, setup.variant), text, number)
        for tag in node.get("RESIGN", []):
            game = _resign(game, _colour(tag, setup.variant), number)
    return game


def _written_moves(node: Node) -> Iterator[tuple[str, str]]:
    for name, values in node.items():
        if name in _MOVE_TAGS and any(values):  # some programs write a pass as an empty move
            yield name, ",".join(values)


def _check_no_move_is_lost(state: State, node: Node, number: int) -> None:
    """Unknown properties are passed over, but not a legal move under a garbled colour."""
    for name, values in node.items():
        if name in _MARKUP_TAGS:
            continue
        try:
            rules.check(state, read_placement(",".join(values), state.variant.grid.size))
        except InputError:
            continue
        raise MalformedError(
            gettext(
                "Move {number} names a colour, {tag}, that is not in this game.",
                number=number,
                tag=repr(name[:20]),
            )
        )


def _extended(game: Game, move: Move) -> Game:
    return Game([*game.moves, move], rules.apply(game.state, move))


def _play(game: Game, colour: Colour, text: str, number: int) -> Game:
    move, turn = f"{number} ({COLOUR_NAMES[colour]}, {text[:24]})", game.state.turn
    try:
        placement = read_placement(text, game.state.variant.grid.size)
        if turn is not None and turn != colour:
            raise IllegalMoveError(gettext("It is {colour}’s turn.", colour=COLOUR_NAMES[turn]))
        return _extended(game, placement)
    except IllegalMoveError as error:
        raise type(error)(
            # Translators: {move} is like "12 (Red, a1,a2)".
            gettext("Move {move} is illegal. {reason}", move=move, reason=error)
        ) from error
    except MalformedError as error:
        raise MalformedError(
            gettext("Move {move} cannot be read. {reason}", move=move, reason=error)
        ) from error


def _resign(game: Game, colour: Colour, number: int) -> Game:
    try:
        return _extended(game, Resign(colour))
    except IllegalMoveError as error:
        raise type(error)(
            gettext(
                "The resignation after move {number} is illegal. {reason}",
                number=number,
                reason=error,
            )
        ) from error


def _set_up(game: Game, node: Node) -> Game:
    """A game that starts from the position so far, as the node changes it."""
    state, variant = game.state, game.state.variant
    pieces = _pieces_after(state, node)
    counts = [sum(owner == colour for owner, _ in pieces) for colour in variant.colours]
    # Without PL, Pentobi gives the turn to the first colour that is behind the first colour.
    behind = next((colour for colour in variant.colours if counts[colour] < counts[0]), 0)
    first = _colour(node["PL"][0], variant) if "PL" in node else behind
    if first == state.turn and _PIECE_TAGS.isdisjoint(node):
        return game
    try:
        fresh = Game([], rules.start(replace(state.setup, pieces=pieces, first=first)))
    except IllegalMoveError as error:
        raise MalformedError(
            gettext("The file’s position cannot be set up. {reason}", reason=error)
        ) from error
    for move in game.moves:
        if isinstance(move, Resign) and not fresh.state.sides[move.colour].out:
            fresh = _extended(fresh, move)
    return fresh


def _pieces_after(state: State, node: Node) -> tuple[tuple[Colour, Placement], ...]:
    size = state.variant.grid.size
    removed = {read_placement(text, size) for text in node.get("AE", [])}
    kept = [[cells for cells in side.placed if cells not in removed] for side in state.sides]
    for name, colour in _ADDED_COLOURS.items():
        if name in node:
            if colour not in state.variant.colours:
                raise MalformedError(
                    gettext("The file sets up a colour, {tag}, that is not in this game.", tag=name)
                )
            kept[colour] += [read_placement(text, size) for text in node[name]]
    return tuple((colour, cells) for colour, own in enumerate(kept) for cells in own)
