"""Checks on what a program passes to a game's API, so that a mistake is named."""

from math import isnan
from numbers import Real

from core.errors import MalformedError
from core.i18n import gettext


def check_type(*kinds: type, **arguments: object) -> None:
    """
    >>> check_type(bytes, bytearray, data="text")
    Traceback (most recent call last):
    core.errors.MalformedError: “data” must be of type bytes, not str.
    """
    for name, value in arguments.items():
        if not isinstance(value, kinds):
            raise MalformedError(
                # Translators: For programmers. All three are names in Python.
                gettext(
                    "“{name}” must be of type {wanted}, not {given}.",
                    name=name,
                    wanted=kinds[0].__name__,
                    given=type(value).__name__,
                )
            )


def check_seconds(seconds: float) -> None:
    """NaN would never run out. Less than zero is what is left of a deadline that has passed."""
    if not isinstance(seconds, Real) or isnan(seconds):
        raise MalformedError(
            gettext("The time to think must be a number of seconds, zero or more.")
        )
