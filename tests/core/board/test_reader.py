import pytest

from core.board import paging
from core.board.marks import Mark
from core.board.reader import MOST_RUNS, Reader
from core.board.viewport import Viewport

NAMES = {".": "floor", "#": "wall", "$": "box"}


class Drawn(Reader):
    said_first = ("box",)

    def __init__(self, *rows):
        super().__init__(len(rows[0]), len(rows))
        self.drawing = rows

    def contents(self, cell):
        return NAMES[self.drawing[cell[1]][cell[0]]]

    def summary(self):
        return "Going well."

    def landmarks(self):
        return {(x, y) for x in self.columns for y in self.rows if self.drawing[y][x] == "$"}


@pytest.fixture
def room():
    return Drawn("###.$", "$....", ".$..#")


def test_a_step_reads_the_square_and_says_when_it_meets_the_edge(room):
    assert room.step((0, 0), 0, 1) == ((0, 1), "box, row 2, column 1.")
    assert room.step((0, 1), -1, 0) == ((0, 1), "Edge. box, row 2, column 1.")


def test_a_jump_to_an_edge_keeps_the_row_or_the_column(room):
    ways = (-1, 0), (1, 0), (0, -1), (0, 1)
    assert [room.edge((2, 1), *way).cell for way in ways] == [(0, 1), (4, 1), (2, 0), (2, 2)]


def test_landmarks_go_round_in_reading_order_both_ways(room):
    assert room.landmark((0, 0), 1) == ((4, 0), "box, row 1, column 5. 1 of 3.")
    assert [room.landmark(at, 1).cell for at in ((4, 0), (3, 1), (1, 2))] == [
        (0, 1),
        (1, 2),
        (4, 0),
    ]
    assert [room.landmark(at, -1).cell for at in ((4, 0), (3, 1))] == [(1, 2), (0, 1)]
    assert Drawn("..").landmark((1, 0), 1) == ((1, 0), "Nothing to jump to.")


def test_a_mark_is_read_and_can_be_jumped_to(room):
    room.marks = {(3, 0): Mark.BOTH}
    assert room.landmark((0, 0), 1).text == "floor, row 1, column 4. Crossed. Ringed. 1 of 4."


def test_alike_neighbours_are_named_together_with_the_news_first(room):
    assert room.neighbours((1, 1)).text == (
        "box: down, left. wall: up. floor: right. Here: floor, row 2, column 2."
    )
    room.diagonals = True
    assert room.neighbours((0, 0)).text.startswith("box: down. wall: right. floor: down right. H")


def test_a_row_is_read_in_runs(room):
    assert room.row((4, 0)).text == "Row 1: wall 3 times, floor, box."
    assert Drawn("." * 199 + "$").row((7, 0)).text == "Row 1: floor 199 times, box."


def test_a_row_with_too_much_in_it_is_read_from_the_cursor():
    long = Drawn("...#" * 50)
    text = long.row((7, 0)).text
    assert text.startswith("Row 1, columns 8 to 67: wall, floor 3 times, wall")
    assert text.count("wall") + text.count("floor") == MOST_RUNS
    assert long.row((199, 0)).text == "Row 1, columns 200 to 200: wall."


def test_only_a_small_board_is_read_whole(room):
    assert room.board((1, 0)).text == (
        "Going well. The board is 5 wide and 3 high. The cursor is at row 1, column 2. "
        "Row 1: wall 3 times, floor, box. Row 2: box, floor 4 times. "
        "Row 3: floor, box, floor, floor, wall."
    )
    assert "Row" not in Drawn(*["." * 11] * 10).board((0, 0)).text


@pytest.mark.parametrize("cell_width", [1, 5, 17, 32, 96])
def test_turning_pages_reaches_every_line_and_no_page_is_long(cell_width):
    view, cursor, board = Viewport(200, 200, 340, 340, cell_width=cell_width), 0, range(200)
    for way, end in ((1, 199), (-1, 0)):
        seen = set()
        for _ in board:
            shown = paging.page(board, view.visible()[0], cursor)
            assert cursor in shown
            assert len(shown) <= paging.MOST
            seen.update(shown)
            if end in shown:
                break
            cursor = max(0, min(paging.turned(shown, way), 199))
            view = view.showing((cursor, 0))
        assert seen == set(board)
