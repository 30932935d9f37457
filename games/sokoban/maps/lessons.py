"""The first few maps, each of which teaches one thing."""

from typing import NamedTuple

from core.i18n import gettext, gettext_noop


class Lesson(NamedTuple):
    title: str  # in English
    tip: str
    setup: str


def _lesson(title: str, tip: str, *rows: str) -> Lesson:
    return Lesson(title, tip, "|".join(rows))


LESSONS = (
    _lesson(
        gettext_noop("First push"),
        gettext("Push the purple box onto the portal. Use the arrows, swipe, or tap."),
        "#######",
        "#-----#",
        "#@-$-.#",
        "#-----#",
        "#######",
    ),
    _lesson(
        gettext_noop("Round the bend"),
        gettext("To turn a box, walk round it. Or tap the box, then tap where it should go."),
        "######",
        "#----#",
        "#@$--#",
        "###--#",
        "--#--#",
        "--#.-#",
        "--####",
    ),
    _lesson(
        gettext_noop("No pulling"),
        gettext(
            "The hero can only push, so a box in a corner stays there. Undo takes a move back."
        ),
        "#######",
        "#---###",
        "#.@$--#",
        "#-#-#-#",
        "#-----#",
        "#######",
    ),
    _lesson(
        gettext_noop("One at a time"),
        gettext("Two boxes in a row are too heavy. Move one out of the way first."),
        "######",
        "#----#",
        "#----###",
        "#@$$-..#",
        "#----###",
        "######",
    ),
    _lesson(
        gettext_noop("Make room"),
        gettext("A box that is on a portal can be pushed on again."),
        "#####",
        "#---#####",
        "#-$-*--.#",
        "#@--#####",
        "#####",
    ),
    _lesson(
        gettext_noop("Spoilt for choice"),
        gettext("Some maps have spare portals. Any portal will do."),
        "#######",
        "#.---.#",
        "#-#$#-#",
        "#--@--#",
        "#-#$#-#",
        "#.---.#",
        "#######",
    ),
    _lesson(
        gettext_noop("On your own"),
        gettext("Look before you push. If you get stuck, Hint shows the next push."),
        "-######",
        "-#----#",
        "##-##-##",
        "#--$-$-#",
        "#-.#@.-#",
        "#---$-##",
        "##-.--#",
        "-######",
    ),
)
