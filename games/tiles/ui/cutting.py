"""From a picture to a puzzle: the one place where the tiles' pixels are looked at."""

from core.dice import Dice
from core.play.record import Record
from core.web.pictures.gallery import gallery
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.pictures.readback import reads_back
from core.web.runtime.browser import new_canvas
from games.tiles.lookalikes import kinds_of
from games.tiles.play import TilePlay
from games.tiles.rules import Puzzle
from games.tiles.shuffle import shuffled, with_kinds

SAMPLE_WIDTH = 144  # pixels across the whole picture at which tiles are compared
SAMPLE_INSET = 0.03  # the rim of a tile lies under the gap, and has its neighbour's colour in it


def cut(picture: Picture, columns: int, rows: int) -> Puzzle:
    return shuffled(picture.name, columns, rows, _kinds(picture, columns, rows), Dice())


async def daily_record(loader: PictureLoader, play_class: type[TilePlay], day: str) -> Record:
    from games.tiles.daily import daily

    puzzle = daily(play_class.game, day, await gallery())
    kinds = _kinds(await loader.load(puzzle.picture), puzzle.columns, puzzle.rows)
    return play_class.new_record(with_kinds(puzzle, kinds))


def _kinds(picture: Picture, columns: int, rows: int) -> tuple[int, ...]:
    """Each tile is drawn small, one under the other, so its pixels come back side by side."""
    side, tiles = SAMPLE_WIDTH // max(columns, rows), columns * rows
    if not reads_back():
        return tuple(range(tiles))
    width, height = picture.width / columns, picture.height / rows
    pen = new_canvas(side, side * tiles).getContext("2d", willReadFrequently=True)
    pen.imageSmoothingQuality = "high"
    size = (width * (1 - 2 * SAMPLE_INSET), height * (1 - 2 * SAMPLE_INSET))
    for tile in range(tiles):
        corner = (
            (tile % columns + SAMPLE_INSET) * width,
            (tile // columns + SAMPLE_INSET) * height,
        )
        pen.drawImage(picture.image, *corner, *size, 0, tile * side, side, side)
    pixels = pen.getImageData(0, 0, side, side * tiles).data.to_bytes()
    length = len(pixels) // tiles
    return kinds_of([pixels[at : at + length] for at in range(0, len(pixels), length)])
