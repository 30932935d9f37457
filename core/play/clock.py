"""A stopwatch that is handed its time, and the ways a duration is written."""

from core.i18n import number
from core.jobs import Timer


class Clock:
    """Counts whole milliseconds while it runs."""

    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._banked = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + round((self._timer() - self._since) * 1000)

    def set(self, elapsed: int, *, running: bool) -> None:
        self._banked = elapsed
        self._since = self._timer() if running else None


def long_time(milliseconds: int) -> str:
    """
    >>> long_time(3_725_900)
    '01:02:05'
    """
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def short_time(milliseconds: int) -> str:
    """
    >>> short_time(65_000), short_time(3_725_900)
    ('1:05', '1:02:05')
    """
    return long_time(milliseconds).removeprefix("00:").removeprefix("0")


def precise_time(milliseconds: int, decimals: int = 1) -> str:
    """Cut off, never rounded up.

    >>> precise_time(65_990), precise_time(65_007, 3)
    ('1:05.9', '1:05.007')
    """
    fraction = milliseconds % 1000 // 10 ** (3 - decimals) / 10**decimals
    return short_time(milliseconds) + number(fraction, decimals).removeprefix("0")
