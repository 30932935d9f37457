"""The wrapper round every stored value: JSON that names its format version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from core.errors import MalformedError

VERSION = 1
Value = TypeVar("Value")
Parse = Callable[[Any], Value]
"""Turns stored data into a value. It may simply trip over data of the wrong shape."""


class NewerVersionError(MalformedError):
    """Written by a later release than this one."""


def wrap(data: object) -> str:
    return json.dumps({"version": VERSION, "data": data}, separators=(",", ":"))


def unwrap(text: str, parse: Parse[Value]) -> Value:
    """
    >>> unwrap(wrap([1, 2]), tuple)
    (1, 2)
    """
    try:
        envelope = json.loads(text)
        if expect(envelope["version"], int) > VERSION:
            raise NewerVersionError("It was saved by a newer version of Parlour.")
        return parse(envelope["data"])
    except NewerVersionError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise MalformedError("It is damaged.") from error


def expect(value: object, kind: type[Value]) -> Value:
    """`value`, if it is exactly of that type: JSON's true is no number here."""
    if type(value) is not kind:
        raise MalformedError(f"Expected {kind.__name__}, found {type(value).__name__}.")
    return value


def expect_count(value: object) -> int:
    """A whole number that is not negative, and that JavaScript can hold exactly."""
    number = expect(value, int)
    if not 0 <= number < 2**53:
        raise MalformedError("A number is out of range.")
    return number
