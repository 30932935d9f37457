"""A result as speed solvers read it."""

from core.i18n import gettext, ngettext, number
from core.play.clock import precise_time


def exact_time(milliseconds: int) -> str:
    """
    >>> exact_time(9_050), exact_time(65_007)
    ('9.050 s', '1:05.007')
    """
    if milliseconds < 60_000:
        return gettext("{seconds} s", seconds=number(milliseconds / 1000, 3))
    return precise_time(milliseconds, 3)


def figures(milliseconds: int, moves: int) -> str:
    """A game of one click takes no time, and so has no pace.

    >>> figures(12_500, 80), figures(0, 1)
    ('12.500 s · 80 moves · 6.40 moves/s', '0.000 s · 1 move')
    """
    time = exact_time(milliseconds)
    if not milliseconds:
        return ngettext("{time} · {count} move", "{time} · {count} moves", moves, time=time)
    return ngettext(
        "{time} · {count} move · {pace} moves/s",
        "{time} · {count} moves · {pace} moves/s",
        moves,
        time=time,
        pace=number(1000 * moves / milliseconds, 2),
    )
