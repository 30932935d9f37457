"""How many columns and rows a picture is cut into."""

from games.tiles.rules import SIDES

PANORAMA = 2.2


def default_cut(width: int, height: int) -> tuple[int, int]:
    """Twelve tiles, as near to square as they come.

    >>> default_cut(3000, 4000), default_cut(1600, 900), default_cut(3000, 1000)
    ((3, 4), (4, 3), (6, 2))
    """
    few, many = (2, 6) if max(width, height) >= PANORAMA * min(width, height) else (3, 4)
    return (many, few) if width > height else (few, many)


def stepped(columns: int, rows: int, step: int) -> tuple[int, int]:
    """One more or one fewer each way, within the limits.

    >>> stepped(3, 12, 1)
    (4, 12)
    """
    return (
        min(max(columns + step, SIDES[0]), SIDES[-1]),
        min(max(rows + step, SIDES[0]), SIDES[-1]),
    )
