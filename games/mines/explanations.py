"""Each step of a proof as a sentence. With several counts in one, each wording is written out."""

from core.i18n import gettext, ngettext
from games.mines.solver.position import Position
from games.mines.solver.proof import Step


def explain(position: Position, step: Step) -> str:
    safe = step.safe.bit_count()
    if step.reason == "one number":
        return _one_number(position.number(step.numbers[0]), safe)
    if step.reason == "two numbers":
        one, other = _names(position, step)
        return _two_numbers(one, other, step.shared, step.mines.bit_count(), safe)
    if step.reason == "several numbers":
        return _several_numbers(len(step.numbers), safe)
    return _mine_count(position.total - position.mines.bit_count(), safe)


def _one_number(number: int, safe: int) -> str:
    if safe == 1:
        return ngettext(
            "The framed {count} already touches a certain mine, so its other square is safe.",
            "The framed {count} already touches {count} certain mines, so its other square is "
            "safe.",
            number,
        )
    return ngettext(
        "The framed {count} already touches a certain mine, so its other squares are safe.",
        "The framed {count} already touches {count} certain mines, so its other squares are safe.",
        number,
    )


def _two_numbers(one: str, other: str, shared: int, own: int, safe: int) -> str:
    """`own` counts the mines that only `one` touches, and `safe` the squares that `other` frees."""
    if not own and safe == 1:
        return ngettext(
            "The {one} still needs {count} mine among squares that the {other} touches too; "
            "that satisfies the {other}, so its other square is safe.",
            "The {one} still needs {count} mines among squares that the {other} touches too; "
            "that satisfies the {other}, so its other square is safe.",
            shared,
            one=one,
            other=other,
        )
    if not own:
        return ngettext(
            "The {one} still needs {count} mine among squares that the {other} touches too; "
            "that satisfies the {other}, so its other squares are safe.",
            "The {one} still needs {count} mines among squares that the {other} touches too; "
            "that satisfies the {other}, so its other squares are safe.",
            shared,
            one=one,
            other=other,
        )
    if own == 1 and not safe:
        return ngettext(
            "The {one} can get only {count} mine from the squares it shares with the {other}, "
            "so its other square is a mine.",
            "The {one} can get only {count} mines from the squares it shares with the {other}, "
            "so its other square is a mine.",
            shared,
            one=one,
            other=other,
        )
    if own == 1 and safe == 1:
        return ngettext(
            "The {one} can get only {count} mine from the squares it shares with the {other}, "
            "so its other square is a mine; the {other} is then satisfied, so its other square "
            "is safe.",
            "The {one} can get only {count} mines from the squares it shares with the {other}, "
            "so its other square is a mine; the {other} is then satisfied, so its other square "
            "is safe.",
            shared,
            one=one,
            other=other,
        )
    if own == 1:
        return ngettext(
            "The {one} can get only {count} mine from the squares it shares with the {other}, "
            "so its other square is a mine; the {other} is then satisfied, so its other squares"
            " are safe.",
            "The {one} can get only {count} mines from the squares it shares with the {other}, "
            "so its other square is a mine; the {other} is then satisfied, so its other squares"
            " are safe.",
            shared,
            one=one,
            other=other,
        )
    if not safe:
        return ngettext(
            "The {one} can get only {count} mine from the squares it shares with the {other}, "
            "so its other {own} squares are mines.",
            "The {one} can get only {count} mines from the squares it shares with the {other}, "
            "so its other {own} squares are mines.",
            shared,
            one=one,
            other=other,
            own=own,
        )
    if safe == 1:
        return ngettext(
            "The {one} can get only {count} mine from the squares it shares with the {other}, "
            "so its other {own} squares are mines; the {other} is then satisfied, so its other "
            "square is safe.",
            "The {one} can get only {count} mines from the squares it shares with the {other}, "
            "so its other {own} squares are mines; the {other} is then satisfied, so its other "
            "square is safe.",
            shared,
            one=one,
            other=other,
            own=own,
        )
    return ngettext(
        "The {one} can get only {count} mine from the squares it shares with the {other}, "
        "so its other {own} squares are mines; the {other} is then satisfied, so its other "
        "squares are safe.",
        "The {one} can get only {count} mines from the squares it shares with the {other}, "
        "so its other {own} squares are mines; the {other} is then satisfied, so its other "
        "squares are safe.",
        shared,
        one=one,
        other=other,
        own=own,
    )


def _several_numbers(count: int, safe: int) -> str:
    if safe == 1:
        return ngettext(
            "No way of satisfying the {count} framed number puts a mine on the ticked square.",
            "No way of satisfying the {count} framed numbers puts a mine on the ticked square.",
            count,
        )
    return ngettext(
        "No way of satisfying the {count} framed number puts a mine on a ticked square.",
        "No way of satisfying the {count} framed numbers puts a mine on a ticked square.",
        count,
    )


def _mine_count(left: int, safe: int) -> str:
    if not left:
        return gettext("Every mine is accounted for, so all the other covered squares are safe.")
    if safe == 1:
        return ngettext(
            "With exactly {count} mine still to find, no way of satisfying the framed numbers "
            "puts one on the ticked square.",
            "With exactly {count} mines still to find, no way of satisfying the framed numbers "
            "puts one on the ticked square.",
            left,
        )
    return ngettext(
        "With exactly {count} mine still to find, no way of satisfying the framed numbers "
        "puts one on a ticked square.",
        "With exactly {count} mines still to find, no way of satisfying the framed numbers "
        "puts one on a ticked square.",
        left,
    )


def _names(position: Position, step: Step) -> list[str]:
    """What to call two numbers so that they can be told apart."""
    high, low = map(position.number, step.numbers)
    if high != low:
        return [str(high), str(low)]
    (x, y), (other_x, other_y) = map(position.grid.cell, step.numbers)
    names = [gettext("upper {number}", number=high), gettext("lower {number}", number=high)]
    if y == other_y:
        names = [gettext("left {number}", number=high), gettext("right {number}", number=high)]
    return names if (y, x) < (other_y, other_x) else names[::-1]
