"""Checks on plain data that came from storage, a file or a link."""

from typing import TypeVar

from core.errors import MalformedError
from core.i18n import gettext

Value = TypeVar("Value")


def expect(value: object, kind: type[Value]) -> Value:
    """`value`, if it is exactly of that type: JSON's true is no number here."""
    if type(value) is not kind:
        raise MalformedError(gettext("A value is of the wrong kind."))
    return value


def expect_count(value: object) -> int:
    """A whole number that is not negative, and that JavaScript can hold exactly."""
    number = expect(value, int)
    if not 0 <= number < 2**53:
        raise MalformedError(gettext("A number is out of range."))
    return number
