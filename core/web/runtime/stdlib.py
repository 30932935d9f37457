"""Fetches what start-up leaves out, when it is imported: standard modules and dependencies."""

import gc
import json
import os
import sys
from codecs import utf_16_le_encode
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

import deferred
import js
import sitecustomize
from pyodide.ffi import JsException

from core.i18n import gettext
from core.web.runtime.site import DEPENDENCIES, DownloadError, asset_url


class PartMissingError(DownloadError, ImportError):
    """Shown as a refusal, unless the importer can do without the module."""


def install() -> None:
    sys.meta_path.append(_OnDemand())
    deferred.finish()
    # What start-up made lasts as long as the interpreter, so the collector need never look at it.
    gc.freeze()
    gc.enable()


async def fetch_the_rest() -> None:
    """Chromium keeps a page's blocking requests from the service worker, so they fail offline.

    The page therefore takes every part while it can await. That is cheap once they are cached.
    """
    for part in sorted(set(_parts_by_module().values())):
        await _fetch_part(part)


async def fetch(dependency: str) -> None:
    """Await this before the page imports a dependency. The worker can just import one."""
    await fetch_the_rest()
    await _fetch_part(dependency)


async def _fetch_part(part: str) -> None:
    if not os.path.exists(_archive(part)):
        with suppress(JsException):
            response = await js.fetch(asset_url(f"library/{part}.zip"))
            content = await response.arrayBuffer()
            if response.ok:
                with open(_archive(part), "wb") as file:
                    content.to_file(file)


class _OnDemand:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        part = name if name in DEPENDENCIES else _parts_by_module().get(name)
        if part is None:
            return None
        archive = _archive(part)
        if not os.path.exists(archive):
            content = _download(asset_url(f"library/{part}.zip"))
            if content is None:
                raise PartMissingError(
                    gettext("A part of the page could not be downloaded. Check your connection.")
                )
            with open(archive, "wb") as file:
                file.write(content)
        return zipimporter(os.path.join(archive, *name.split(".")[:-1])).find_spec(name)


def _archive(part: str) -> str:
    return f"/site/library-{part}.zip"


@cache
def _parts_by_module() -> dict[str, str]:
    parts: dict[str, str] = json.loads(sitecustomize.files["later.json"])
    return parts


def _download(url: str) -> bytes | None:
    """An import cannot await, so this request blocks, and on a page such a request gives only text.

    In the x-user-defined encoding, the low byte of each character is the byte that was sent.
    """
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.overrideMimeType("text/plain; charset=x-user-defined")
    try:
        request.send()
    except JsException:
        return None
    text: str = request.responseText
    # This codec is built in; the module behind `text.encode("utf-16-le")` may not be here yet.
    return utf_16_le_encode(text)[0][::2] if text.startswith("PK") else None
