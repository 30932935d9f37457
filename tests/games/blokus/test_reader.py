from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import PIECES, piece_of
from games.blokus.reader import BlokusReader
from games.blokus.state import Setup
from games.blokus.variants import DUO, FOUR
from tests.games.blokus.samples import after


def test_squares_are_named_as_on_the_rulers():
    reader = BlokusReader(after(Setup(DUO), "e10,f10", "j5"), None, None)
    assert reader.landmark((0, 0), 1).text == "playable corner, d11. 1 of 4."
    assert reader.row((0, 4)).text == "Row 10: empty 4 times, Red, Red, empty 8 times."
    assert reader.neighbours((3, 3)).text.startswith("Red: down right. empty: up,")
    assert reader.summary().startswith("4 playable corners. Red has 20 pieces left.")


def test_with_a_piece_in_hand_only_the_corners_where_it_fits_are_landmarks():
    state = after(Setup(FOUR, free_corners=True))
    moves, counts = LegalMoves(state, 0).placements(), set()
    corners = set(BlokusReader(state, None, None).landmarks())
    for piece in PIECES:
        covered = {cell for move in moves if piece_of(move) is piece for cell in move}
        assert set(BlokusReader(state, piece, None).landmarks()) == corners & covered
        counts.add(len(corners & covered))
    assert counts == {0, 4}  # The cross fits in no corner of the board.
