"""Each step of a proof in words. Every count is of squares that the hint draws.

A count is always of all covered squares, proven mines included, as a player would count them.
"""

from typing import NamedTuple

from core.i18n import gettext, ngettext
from games.mines.grid import Squares, union
from games.mines.solver.position import Position
from games.mines.solver.proof import Step


class Explanation(NamedTuple):
    sentences: list[str]
    premises: Squares  # mines that earlier steps proved
    mines: Squares = 0  # those that this one does
    shared: Squares = 0


def premises(position: Position, step: Step) -> Squares:
    """Of the mines that the position knows, those that a step relies on."""
    spread = position.grid.spread
    if step.reason == "mine count":
        return position.mines
    if step.reason == "two numbers":
        one, other = step.numbers
        return position.mines & spread(other) & ~spread(one)
    if step.reason == "one number" and not step.safe:
        return 0  # Every covered square round it is a mine, known or not.
    return position.mines & spread(union(step.numbers))


def explain(position: Position, step: Step) -> Explanation:
    known = premises(position, step)
    if step.reason == "two numbers":
        return _two_numbers(position, step, known)
    if step.reason == "one number":
        reasons = [_one_number(position.number(step.numbers[0]))]
    elif step.reason == "several numbers":
        reasons = _several_numbers(len(step.numbers), known.bit_count())
    else:
        reasons = _mine_count(position.total, known.bit_count())
    return Explanation([*reasons, _safe(step.safe)], known)


def _safe(squares: Squares) -> str:
    return ngettext(
        "So the ticked square is safe.",
        "So the {count} ticked squares are safe.",
        squares.bit_count(),
    )


def _one_number(number: int) -> str:
    # Translators: The first {count} is the digit in a square that has a frame round it.
    return ngettext(
        "The framed {count} already touches a certain mine.",
        "The framed {count} already touches {count} certain mines.",
        number,
    )


def _two_numbers(position: Position, step: Step, known: Squares) -> Explanation:
    """`other` allows so few mines in the shared squares that all of `one`'s own are mines."""
    near_one, near_other = (position.grid.spread(n) & position.covered for n in step.numbers)
    shared, own = near_one & near_other, near_one & ~near_other
    one, other = _names(position, step)
    room = position.number(step.numbers[1]) - known.bit_count()
    sentences = []
    if known:
        sentences.append(
            # Translators: {one} and {other} each name a digit on the board: "2", or "left 2" where
            # both are alike. They are never inflected.
            ngettext(
                "The {other} touches {count} certain mine outside the stripes.",
                "The {other} touches {count} certain mines outside the stripes.",
                known.bit_count(),
                other=other,
            )
        )
    if own:
        sentences += [
            # Translators: {other} names a digit on the board: "2" or "left 2".
            ngettext(
                "The {other} allows only {count} mine in the striped squares.",
                "The {other} allows only {count} mines in the striped squares.",
                room,
                other=other,
            ),
            # Translators: {one} names a digit on the board: "2" or "left 2". {count} is in mines.
            ngettext(
                "The {one} needs {count} more, so its other covered square is a mine.",
                "The {one} needs {count} more, so its other covered squares are mines.",
                own.bit_count(),
                one=one,
            ),
        ]
    if step.safe:
        sentences += [
            # Translators: {one} and {other} each name a digit on the board: "2" or "left 2".
            ngettext(
                "The {one} must have {count} mine in the stripes, which satisfies the {other}.",
                "The {one} must have {count} mines in the stripes, which satisfies the {other}.",
                room,
                one=one,
                other=other,
            ),
            _safe(step.safe),
        ]
    return Explanation(sentences, known, own, shared)


def _several_numbers(numbers: int, known: int) -> list[str]:
    given = ngettext(
        "The framed numbers touch {count} certain mine.",
        "The framed numbers touch {count} certain mines.",
        known,
    )
    no_way = ngettext(
        "No way of satisfying the {count} framed number puts a mine on a tick.",
        "No way of satisfying the {count} framed numbers puts a mine on a tick.",
        numbers,
    )
    return [given, no_way] if known else [no_way]


def _mine_count(total: int, known: int) -> list[str]:
    if known == total:
        return [
            ngettext(
                "The board’s {count} mine is certain.", "All {count} mines are certain.", total
            )
        ]
    given = ngettext("{count} mine is certain.", "{count} mines are certain.", known)
    no_way = ngettext(
        "With exactly {count} mine still to find, no way of satisfying the framed numbers "
        "puts one on a tick.",
        "With exactly {count} mines still to find, no way of satisfying the framed numbers "
        "puts one on a tick.",
        total - known,
    )
    return [given, no_way] if known else [no_way]


def _names(position: Position, step: Step) -> list[str]:
    """What to call two numbers so that they can be told apart."""
    high, low = map(position.number, step.numbers)
    if high != low:
        return [str(high), str(low)]
    (x, y), (other_x, other_y) = map(position.grid.cell, step.numbers)
    # Translators: Upper, lower, left and right tell two equal digits on the board apart. They go
    # unchanged into sentences, as {one} and {other}: "2 (above)" needs no gender or case.
    names = [gettext("upper {number}", number=high), gettext("lower {number}", number=high)]
    if y == other_y:
        names = [gettext("left {number}", number=high), gettext("right {number}", number=high)]
    return names if (y, x) < (other_y, other_x) else names[::-1]
