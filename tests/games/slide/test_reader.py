from games.slide.notation import read_position
from games.slide.reader import SlideReader


def test_a_misplaced_tile_says_where_it_belongs():
    reader = SlideReader(read_position("1 2 3/4 0 5/7 8 6"))
    assert reader.landmark((0, 0), 1).text == (
        "5, row 2, column 3. Belongs at row 2, column 2. 1 of 2."
    )
    assert reader.square((0, 0)) == "1, row 1, column 1. In place."
    assert reader.row((0, 1)).text == "Row 2: 4, gap, 5."
    assert reader.summary() == "2 tiles are out of place."
