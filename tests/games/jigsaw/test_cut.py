"""The outlines cover the picture exactly once, and never cross."""

from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.errors import InputError
from games.jigsaw.api import cut
from games.jigsaw.cut import REACH, Cut, choose_grid
from games.jigsaw.daily import PICTURES, PIECES
from games.jigsaw.play import FIRST_PICTURE, FIRST_SIZE
from games.jigsaw.puzzle import COUNTS, HEIGHTS, Puzzle
from parlour.project import ROOT
from tests.support import seeded

sides, seeds = st.integers(32, 4000), st.integers(0, 10**9)


def segments(outline):
    return list(pairwise([*outline, outline[0]]))


def area(outline):
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in segments(outline)) / 2


def cross(one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return all(side(*a, b[0]) * side(*a, b[1]) < 0 for a, b in ((one, other), (other, one)))


@settings(seeded, max_examples=25)
@given(sides, sides, st.integers(4, 20), seeds)
def test_the_outlines_are_simple_and_cover_the_picture_once(width, height, pieces, seed):
    """Simple, all clockwise, and each inner line shared by two: only a tiling can be all that."""
    outlines = cut(width, height, pieces, seed)
    lines = Counter(line for outline in outlines for line in segments(outline))
    assert set(lines.values()) == {1}
    for (x1, y1), (x2, y2) in lines:
        if ((x2, y2), (x1, y1)) not in lines:
            assert x1 == x2 == pytest.approx(0 if x1 < 1 else width) or (
                y1 == y2 == pytest.approx(0 if y1 < 1 else height)
            )
    assert min(map(area, outlines)) > 0
    assert sum(map(area, outlines)) == pytest.approx(width * height)
    for outline in outlines:
        assert not any(cross(*pair) for pair in combinations(segments(outline), 2))


@given(st.sampled_from([HEIGHTS[0], 1000, HEIGHTS[-1]]), seeds)
@settings(seeded, max_examples=10)
def test_no_piece_sticks_out_further_than_the_layout_allows_for(height, seed):
    puzzle = Puzzle("cat", 12, 12, height, seed)
    for piece in range(puzzle.count):
        room = puzzle.box(1 << piece).grown(REACH * min(1000, height))
        assert all(map(room.holds, puzzle.cut.polygon(piece)))


def test_each_of_a_thousand_pieces_has_its_own_shape():
    shapes = Cut(40, 25, 100, 100, seed=1)
    polygons = map(shapes.polygon, range(1000))
    drawn = {tuple(round(abs(point - points[0])) for point in points) for points in polygons}
    assert len(drawn) == 1000


@seeded
@given(st.integers(334, 3000), st.integers(4, 1000))
def test_the_count_is_near_and_the_pieces_are_near_square(width, pieces):
    columns, rows = choose_grid(width, 1000, pieces)
    assert 4 <= columns * rows <= 1000
    assert abs(columns * rows - pieces) <= (1 if pieces < 12 else 0.15 * pieces)
    shape = width / columns / (1000 / rows)
    assert max(shape, 1 / shape) <= (2.1 if pieces < 24 else 1.4)


@pytest.mark.parametrize("size", [(3000, 1000), (1600, 900), (1000, 1000), (1000, 1333)])
def test_every_size_on_offer_counts_towards_its_own_bests(size):
    puzzles = [Puzzle.of("cat", size, count, 0) for count in COUNTS]
    assert [puzzle.nominal_count for puzzle in puzzles] == list(COUNTS)
    assert all(puzzle.height in HEIGHTS for puzzle in puzzles)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((100, 100, 3), "4 to 1,000"),
        ((100, 100, 1001), "4 to 1,000"),
        ((100, 100, 10.5), "“pieces” must"),
        ((0, 100, 4), "zero"),
        (("100", 100, 4), "width and height"),
        ((1e308, 1e308, 4), "at most"),
    ],
)
def test_what_cannot_be_cut_is_refused(arguments, reason):
    with pytest.raises(InputError, match=reason):
        cut(*arguments, seed=1)


def test_the_sizes_that_the_game_assumes_are_those_of_the_gallery():
    for name, size in *PICTURES, (FIRST_PICTURE, FIRST_SIZE):
        with Image.open(ROOT / f"static/gallery/{name}.webp") as picture:
            assert picture.size == size
        assert 51 <= Puzzle.of(name, size, PIECES, 0).count <= 69
