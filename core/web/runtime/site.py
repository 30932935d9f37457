"""The site's own files: their addresses, the games' code and the worker. Works in both threads."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import _site
import js
import sitecustomize
from pyodide.ffi import JsException, to_js

from core.errors import InputError
from core.i18n import gettext

_CONTENTS = json.loads(_site.contents)
DEPENDENCIES: list[str] = _CONTENTS["dependencies"]
"""The packages that pyproject.toml pins, as they are imported."""
_loaded: set[str] = set()


class DownloadError(InputError):
    """A part of the site could not be fetched."""


def asset_url(path: str) -> str:
    """The address of a file under static/, or of a generated one, in the running release."""
    folder = "build/" if path.partition("/")[0] in _CONTENTS["generated"] else ""
    return f"{_site.static_url}{folder}{path}"


def emoji_url(emoji: str) -> str:
    """The address of an emoji's picture. The build ships those that occur in our sources."""
    points = (f"{ord(point):x}" for point in emoji if point != "\ufe0f")
    return asset_url(f"emoji/{'-'.join(points)}.svg")


def is_game(name: str) -> bool:
    return name in _CONTENTS["games"]


@cache
def game_titles() -> Mapping[str, str]:
    """By name, in order. They come from the home screen's cards, so that core names no game."""
    cards = js.document.querySelectorAll("#home a[data-game]")
    return {card.dataset.game: card.querySelector("h2").textContent for card in cards}


async def load_game(name: str) -> None:
    """Make `games.<name>` importable, with the packages that it shares with other games."""
    if not is_game(name):
        raise DownloadError(gettext("There is no game called “{name}”.", name=name))
    needed = [package for package in _CONTENTS["games"][name] if package not in _loaded]
    for package, download in [(package, _site.fetch_package(package)) for package in needed]:
        try:
            content = await download
        except JsException as error:
            raise DownloadError(
                gettext(
                    "The game could not be downloaded. Check your connection and reload the page."
                )
            ) from error
        sitecustomize.add_download(content)
        _loaded.add(package)


def game_style(name: str) -> str:
    """The CSS of a loaded game, after that of the packages that it shares."""
    sheets = sorted(path for path in sitecustomize.files if path.endswith(".css"))
    return "\n".join(
        sitecustomize.files[path].decode()
        for package in _CONTENTS["games"][name]
        for path in sheets
        if path.startswith(f"games/{package}/")
    )


def start_worker() -> Any:
    """A new Worker, whose own interpreter runs `core.web.runtime.worker_main.main`."""
    # For static/js/touch-points.js and static/js/python.js.
    name = f"touch={js.navigator.maxTouchPoints}&tag={js.i18n.tag}&locale={js.i18n.locale}"
    options = to_js({"type": "module", "name": name}, dict_converter=js.Object.fromEntries)
    return js.Worker.new(asset_url("js/worker.js"), options)
