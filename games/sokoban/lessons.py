"""The first few maps, each of which teaches one thing."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    tip: str
    setup: str


def _lesson(title: str, tip: str, *rows: str) -> Lesson:
    return Lesson(title, tip, "|".join(rows))


LESSONS = (
    _lesson(
        "First push",
        "Push the purple box onto the portal. Use the arrow keys, swipe, or tap.",
        "#######",
        "#-----#",
        "#@-$-.#",
        "#-----#",
        "#######",
    ),
    _lesson(
        "Round the bend",
        "To turn a box, walk round it. Or tap the box, then tap where it should go.",
        "######",
        "#----#",
        "#@$--#",
        "###--#",
        "--#--#",
        "--#.-#",
        "--####",
    ),
    _lesson(
        "No pulling",
        "The hero can only push, so a box in a corner stays there. Undo takes a move back.",
        "#######",
        "#---###",
        "#.@$--#",
        "#-#-#-#",
        "#-----#",
        "#######",
    ),
    _lesson(
        "One at a time",
        "Two boxes in a row are too heavy. Move one out of the way first.",
        "######",
        "#----#",
        "#----###",
        "#@$$-..#",
        "#----###",
        "######",
    ),
    _lesson(
        "Make room",
        "A box that is on a portal can be pushed on again.",
        "#####",
        "#---#####",
        "#-$-*--.#",
        "#@--#####",
        "#####",
    ),
    _lesson(
        "Spoilt for choice",
        "Some maps have spare portals. Any portal will do.",
        "#######",
        "#.---.#",
        "#-#$#-#",
        "#--@--#",
        "#-#$#-#",
        "#.---.#",
        "#######",
    ),
    _lesson(
        "On your own",
        "Look before you push. If you get stuck, Hint shows the next push.",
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
