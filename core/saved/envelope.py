"""The wrapper round every stored value: JSON that names its format version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext

VERSION = 2
Value = TypeVar("Value")
Parse = Callable[[Any], Value]
"""Turns stored data into a value. It may simply trip over data of the wrong shape."""


class NewerVersionError(MalformedError):
    """Written by a later release than this one."""


def wrap(data: object, version: int = 1) -> str:
    """A value names the oldest format that has it, so that a tab of that release can read it."""
    return json.dumps({"version": version, "data": data}, separators=(",", ":"))


def has_known_version(text: str) -> bool:
    return text.startswith(('{"version":1,"data":', '{"version":2,"data":'))


def unwrap(text: str, parse: Parse[Value]) -> Value:
    """
    >>> unwrap(wrap([1, 2]), tuple)
    (1, 2)
    """
    try:
        envelope = json.loads(text)
        if expect(envelope["version"], int) > VERSION:
            raise NewerVersionError(gettext("It was saved by a newer version of Parlour."))
        return parse(envelope["data"])
    except NewerVersionError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        # Translators: "It" is a piece of saved data. This follows a sentence that names it.
        raise MalformedError(gettext("It is damaged.")) from error
