"""The wrapper round every stored value: JSON that names its format version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext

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
            raise NewerVersionError(gettext("It was saved by a newer version of Parlour."))
        return parse(envelope["data"])
    except NewerVersionError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise MalformedError(gettext("It is damaged.")) from error
