"""Levels and probabilities as a player reads them."""

from core.i18n import gettext, pgettext
from core.words import percentage

KINDS = {False: gettext("Classic"), True: gettext("No guess")}
LEVEL_TITLES = {
    "beginner": pgettext("Minesweeper level", "Beginner"),
    "intermediate": pgettext("Minesweeper level", "Intermediate"),
    "expert": pgettext("Minesweeper level", "Expert"),
    None: pgettext("Minesweeper level", "Custom"),
}


def percent(risk: float) -> int:
    """A whole percentage that is 0 or 100 only for a certainty.

    >>> [percent(risk) for risk in (0, 0.001, 0.5, 0.999, 1)]
    [0, 1, 50, 99, 100]
    """
    return round(100 * risk) if risk in (0, 1) else min(99, max(1, round(100 * risk)))


def chance(risk: float) -> str:
    """
    >>> [chance(risk) for risk in (0.001, 0.25, 0.999)]
    ['under 1%', '25%', 'over 99%']
    """
    if 0 < risk < 0.01:
        return gettext("under 1%")
    return gettext("over 99%") if 0.99 < risk < 1 else percentage(percent(risk) / 100)
