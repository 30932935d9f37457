"""Fetches the parts of the standard library that start-up leaves out, when one is imported."""

import json
import os
import sys
from codecs import utf_16_le_encode
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

import js

from core.web.site import ARCHIVES, asset_url


def install() -> None:
    sys.meta_path.append(_OnDemand())
    # PyScript writes its sources into the working folder. Our compiled copy of them goes first.
    sys.path.remove("")
    sys.path.append("")


class _OnDemand:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        part = _parts_by_module().get(name)
        if part is None:
            return None
        archive = f"{ARCHIVES}/library-{part}.zip"
        if not os.path.exists(archive):
            content = _download(asset_url(f"library/{part}.zip"))
            if content is None:
                raise ImportError(f"{name} could not be downloaded. Check the connection.")
            with open(archive, "wb") as file:
                file.write(content)
        return zipimporter(os.path.join(archive, *name.split(".")[:-1])).find_spec(name)


@cache
def _parts_by_module() -> dict[str, str]:
    parts: dict[str, str] = json.loads(zipimporter(f"{ARCHIVES}/start.zip").get_data("later.json"))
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
    except Exception:
        return None
    text: str = request.responseText
    # This codec is built in; the module behind `text.encode("utf-16-le")` may not be here yet.
    return utf_16_le_encode(text)[0][::2] if text.startswith("PK") else None
