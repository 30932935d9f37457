"""Which part of a picture is kept, at what size, and which way up."""

from core.pictures.limits import MOST_CANVAS_PIXELS

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""
Matrix = tuple[int, int, int, int, int, int]
"""A canvas transform: (x, y) goes to (ax + cy + e, bx + dy + f)."""

LONGEST_SIDE = 2048
WIDEST_SHAPE = 3
BACKGROUND = "#ffffff"

# How each EXIF orientation is undone, as the a, b, c and d of a Matrix.
TURNS = {
    1: (1, 0, 0, 1),
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def crop(width: int, height: int) -> Box:
    """The middle of a panorama or a long screenshot, and all of any other picture.

    >>> crop(9000, 1000)
    (3000, 0, 3000, 1000)
    """
    kept_width = min(width, height * WIDEST_SHAPE)
    kept_height = min(height, width * WIDEST_SHAPE)
    return (width - kept_width) // 2, (height - kept_height) // 2, kept_width, kept_height


def scale(width: int, height: int) -> float:
    """The factor that the cropped picture shrinks by. It is never enlarged."""
    return min(1, LONGEST_SIDE / max(crop(width, height)[2:]))


def framed_size(width: int, height: int) -> Size:
    """The size of a picture once it is cropped and scaled.

    >>> framed_size(4000, 3000), framed_size(1000, 9000), framed_size(640, 480)
    ((2048, 1536), (683, 2048), (640, 480))
    """
    _, _, kept_width, kept_height = crop(width, height)
    factor = scale(width, height)
    return round(kept_width * factor), round(kept_height * factor)


def halvings(width: int, height: int) -> list[Size]:
    """The sizes on the way down to the framed one.

    A canvas may blend only neighbouring pixels, so a step of more than half would skip some.

    >>> halvings(12000, 5000), halvings(4000, 3000)
    ([(6000, 2500), (3000, 1250)], [])
    """
    _, _, width, height = crop(width, height)
    steps = []
    while max(width, height) > 2 * LONGEST_SIDE:
        width, height = width // 2, height // 2
        if width * height <= MOST_CANVAS_PIXELS:
            steps.append((width, height))
    return steps


def upright(width: int, height: int, orientation: int) -> tuple[Size, Matrix]:
    """The size of a picture when it stands upright, and the transform that draws it so.

    >>> upright(40, 30, 6)
    ((30, 40), (0, 1, -1, 0, 30, 0))
    """
    a, b, c, d = TURNS[orientation]
    if a == 0:
        width, height = height, width
    return (width, height), (a, b, c, d, width * (a + c < 0), height * (b + d < 0))
