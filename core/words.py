"""Small helpers for the sentences that players read."""

from core.play.rules import Cell

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def counted(number: int, singular: str, plural: str = "") -> str:
    """
    >>> counted(1, "move"), counted(1200, "push", "pushes")
    ('1 move', '1,200 pushes')
    """
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def place_name(cell: Cell) -> str:
    """
    >>> place_name((2, 0))
    'row 1, column 3'
    """
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def day_name(day: str) -> str:
    """An ISO date, with or without a time, as people write it. Other text stays as it is.

    >>> day_name("2027-01-05T10:00"), day_name("soon")
    ('5 Jan 2027', 'soon')
    """
    try:
        return f"{int(day[8:10])} {MONTHS[int(day[5:7]) - 1]} {day[:4]}"
    except (ValueError, IndexError):
        return day
