from pathlib import Path

from PIL import Image

from core.pictures.gallery import square_round
from core.pictures.suitability import SAMPLE_SIDE, cells_of
from games.tiles.lookalikes import overlooked
from games.tiles.rules import Puzzle, Tiles
from tests.games.tiles.samples import GALLERY

HOME = tuple(range(25))


def kingfisher_cells():
    image = Image.open(Path(__file__).parents[3] / "static/gallery/kingfisher.webp")
    left, top, side, _ = square_round(GALLERY["kingfisher"].subject, *image.size)
    box = left, top, left + side, top + side
    small = image.resize((5 * SAMPLE_SIDE,) * 2, Image.Resampling.BOX, box)
    return cells_of(small.convert("RGBA").tobytes(), 5, 5)


def exchanged(*pairs, picture="kingfisher"):
    order = list(HOME)
    for first, second in pairs:
        order[first], order[second] = order[second], order[first]
    return Tiles(Puzzle(picture, 5, 5, tuple(order), HOME), tuple(order))


def test_tiles_are_marked_only_once_the_picture_looks_finished():
    cells, background, bird = kingfisher_cells(), (9, 14), (0, 12)
    assert overlooked(exchanged(background), cells) == {9, 14}
    assert overlooked(exchanged(background, bird), cells) == set()
    assert overlooked(exchanged(bird), cells) == set()


def test_without_pixels_they_are_marked_early():
    most = [(at, at + 1) for at in range(0, 20, 2)]
    assert overlooked(exchanged((0, 12)), []) == {0, 12}
    assert overlooked(exchanged(*most), []) == set()
    assert overlooked(exchanged(*most, picture="own-1"), []) == set(range(20))
