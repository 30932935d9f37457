from games.tiles import rules
from games.tiles.reader import TileReader

TILES = rules.start(rules.read_setup("cat;2x2;1,0,3,2;0,1,2,2"))  # The lower two look alike.


def test_only_a_tile_that_looks_wrong_is_misplaced():
    reader = TileReader(TILES, 0, live=True)
    assert reader.landmarks() == [(0, 0), (1, 0)]
    assert reader.square((0, 0)) == "tile 2, row 1, column 1. Picked. Belongs at row 1, column 2."
    assert reader.row((0, 1)).text == "Row 2: in place, in place."


def test_the_shuffle_is_a_secret_until_the_start():
    reader = TileReader(TILES, None, live=False)
    assert reader.landmarks() == []
    assert "tile" not in reader.board((0, 0)).text
