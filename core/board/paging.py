"""Which squares of a big board a screen reader can touch at one time. Each axis goes by itself."""

MOST = 30  # so that Minesweeper's Expert board is one page


def page(board: range, visible: range, cursor: int) -> range:
    """The lines in view, or of too many those round the cursor.

    >>> page(range(200), range(40, 52), 0), page(range(200), range(200), 95)
    (range(40, 52), range(80, 110))
    """
    start, stop = max(board.start, visible.start), min(board.stop, visible.stop)
    start = max(start, min(cursor - MOST // 2, stop - MOST))
    return range(start, min(stop, start + MOST))


def turned(shown: range, way: int) -> int:
    """The line to bring into view for the page after (1) or before (-1), with none skipped.

    >>> turned(range(40, 52), 1), turned(range(40, 52), -1)
    (60, 31)
    """
    # The lines at either end of the view may be cut, and one more is kept as a margin.
    reach = max(1, min(len(shown) - 3, MOST // 2))
    return shown.stop - 1 + reach if way > 0 else shown.start - reach
