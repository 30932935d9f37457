"""The browser's globals, and the conversions at its edge. Games import them from here."""

from typing import Any

import js
from pyodide.ffi import JsException, jsnull, to_js

Js = Any
"""A JavaScript object."""

window: Js = js
document: Js = getattr(js, "document", None)  # A worker has none.
BrowserError: type[Exception] = JsException


def or_none(value: Js) -> Js:
    """JavaScript's null arrives as `jsnull`, which is not None."""
    return None if value is jsnull else value


def js_value(data: object) -> Js:
    """Lists as arrays, dicts as plain objects, bytes as a Uint8Array."""
    return to_js(data, dict_converter=js.Object.fromEntries)


def now() -> float:
    """Seconds on a clock that only goes forward."""
    seconds: float = js.performance.now() / 1000
    return seconds


def local_time(milliseconds: int | None = None) -> str:
    """The player's own date and time, as ISO text. The first ten characters are the day."""
    moment = js.Date.new() if milliseconds is None else js.Date.new(float(milliseconds))
    shifted = js.Date.new(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    return str(shifted.toISOString())[:23]


def today() -> str:
    return local_time()[:10]


def prefers_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


def by_touch() -> bool:
    """Whether the device's main pointer is a finger."""
    return bool(js.matchMedia("(pointer: coarse)").matches)


def new_canvas(width: int, height: int) -> Js:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas
