"""The first few maps, each of which teaches one thing."""

from typing import NamedTuple

from core.i18n import gettext


class Lesson(NamedTuple):
    title: str
    tip: str
    setup: str


def _lesson(title: str, tip: str, *rows: str) -> Lesson:
    return Lesson(title, tip, "|".join(rows))


LESSONS = (
    _lesson(
        gettext("First push"),
        gettext("Push the purple box onto the portal. Use the arrows, swipe, or tap."),
        "#######",
        "#-----#",
        "#@-$-.#",
        "#-----#",
        "#######",
    ),
    _lesson(
        gettext("Round the bend"),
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
        gettext("No pulling"),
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
        gettext("One at a time"),
        gettext("Two boxes in a row are too heavy. Move one out of the way first."),
        "######",
        "#----#",
        "#----###",
        "#@$$-..#",
        "#----###",
        "######",
    ),
    _lesson(
        gettext("Make room"),
        gettext("A box that is on a portal can be pushed on again."),
        "#####",
        "#---#####",
        "#-$-*--.#",
        "#@--#####",
        "#####",
    ),
    _lesson(
        gettext("Spoilt for choice"),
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
        gettext("On your own"),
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
