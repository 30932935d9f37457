"""Whether a picture is large and varied enough for so many tiles or pieces."""

from collections.abc import Sequence

from core.i18n import ngettext

SAMPLE_SIDE = 4  # pixels each way to a cell: what the eye takes in at a glance
SHARP_SIDE = 40  # a piece with fewer pixels each way looks blurred
SAME = 10  # out of 255
MOST_PLAIN = 0.4


def cells_of(rgba: bytes, columns: int, rows: int) -> list[bytes]:
    """Row by row, the pixels of each cell of a picture drawn at SAMPLE_SIDE to a cell."""
    span = 4 * SAMPLE_SIDE
    spans = [rgba[at : at + span] for at in range(0, len(rgba), span)]
    band = columns * SAMPLE_SIDE
    return [
        b"".join(spans[row * band + column : (row + 1) * band : columns])
        for row in range(rows)
        for column in range(columns)
    ]


def warning(width: int, height: int, columns: int, rows: int, cells: Sequence[bytes]) -> str | None:
    """What a player should know before cutting it so. `cells` is empty if they are not known."""
    count = columns * rows
    if width * height < count * SHARP_SIDE**2:
        return ngettext(
            "This picture is small for {count} piece, so it will look blurred.",
            "This picture is small for {count} pieces, so they will look blurred.",
            count,
        )
    if (
        sum(_is_like_a_neighbour(cells, at, columns) for at in range(len(cells)))
        > MOST_PLAIN * count
    ):
        return ngettext(
            "Much of this picture is plain, even for {count} piece.",
            "Much of this picture is plain, so many of its {count} pieces look alike.",
            count,
        )
    return None


def _is_like_a_neighbour(cells: Sequence[bytes], at: int, columns: int) -> bool:
    beside = [at + step for step in (-1, 1) if 0 <= at % columns + step < columns]
    return any(
        all(abs(a - b) <= SAME for a, b in zip(cells[at], cells[other], strict=True))
        for other in (*beside, at - columns, at + columns)
        if 0 <= other < len(cells)
    )
