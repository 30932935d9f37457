"""The words and marks of a hint."""

from typing import NamedTuple

from core.board.marks import Mark
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from core.words import paragraph
from games.slide.position import Position
from games.slide.solver import method
from games.slide.solver.method import Kind, Step


class Hint(NamedTuple):
    tile: int  # to slide next
    text: str
    marks: dict[Cell, Mark]


def along(position: Position, moves: list[int], proven: bool) -> dict[Position, Hint]:
    """The hint for each position of a solution."""
    hints = {}
    for made, tile in enumerate(moves):
        text = _next_move(tile, len(moves) - made, proven)
        hints[position] = Hint(tile, text, {position.cell_of(tile): Mark.HINT})
        position = position.after([tile])
    return hints


def _next_move(tile: int, left: int, proven: bool) -> str:
    if proven:
        return ngettext(
            "Slide {tile}. The shortest solution takes {count} move from here.",
            "Slide {tile}. The shortest solution takes {count} moves from here.",
            left,
            tile=tile,
        )
    return ngettext(
        "Slide {tile}. This way takes {count} move from here.",
        "Slide {tile}. This way takes {count} moves from here.",
        left,
        tile=tile,
    )


def lesson(position: Position) -> Hint:
    """The method's step: its tiles are framed, and a ring shows where the first of them goes."""
    step = method.next_step(position)
    tile = method.route(position, step)[0]
    marks = {position.cell_of(aimed): Mark.HINT for aimed in step.aims}
    if step.kind not in (Kind.TURN_IN, Kind.LAST_THREE):
        marks[position.size.cell(next(iter(step.aims.values())))] = Mark.BETTER
    sentences = _aim(step), gettext("Slide {tile} next.", tile=tile)
    return Hint(tile, paragraph(*sentences), marks)


def _aim(step: Step) -> str:
    first, last = (place + 1 for place in step.line.places[-2:])
    in_row = step.line.inward > 1
    match step.kind:
        case Kind.HOME:
            # Translators: "The ring" is a mark on the board, and "home" is where the tile belongs.
            return gettext("Row by row: bring {tile} home to the ring.", tile=min(step.aims))
        case Kind.CORNER:
            # Translators: {first} and {last} are the numbers on two tiles.
            return gettext(
                "{first} and {last} go in together. First park {first} at the ring.",
                first=first,
                last=last,
            )
        case Kind.BEHIND:
            return gettext(
                "Leave {first} parked, and bring {last} to the ring.", first=first, last=last
            )
        case Kind.ARRANGE if in_row:
            return gettext(
                "{first} and {last} go in together: get {first} to the ring with {last} under it.",
                first=first,
                last=last,
            )
        case Kind.ARRANGE:
            return gettext(
                "{first} and {last} go in together: get {first} to the ring with {last} beside it.",
                first=first,
                last=last,
            )
        case Kind.TURN_IN:
            return gettext(
                "Now {first} turns the corner, and {last} follows it in.", first=first, last=last
            )
        case Kind.LAST_THREE:
            return gettext("Turn the last three until they are home.")
