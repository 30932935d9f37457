"""The decoders that run in the worker, each fetched when a picture first needs it."""

import asyncio
import importlib
import json
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pyodide.code import run_js
from pyodide.ffi import create_once_callable

from core.i18n import gettext
from core.pictures import limits
from core.pictures.errors import NO_DOWNLOAD, DamagedError, ReaderMissingError
from core.pictures.framing import Size
from core.pictures.header import Header
from core.web.pictures.canvas import paint_decoded
from core.web.runtime.browser import BrowserError, Js, or_none, window
from core.web.runtime.site import asset_url
from core.web.runtime.worker_main import report

Framed = tuple[int, int, bytes]
"""Width, height and RGBA pixels."""

NOT_FOUND = 404
NO_PILLOW = gettext(
    "This site does not have the reader for this kind of picture yet. If you have just started "
    "Parlour, try again once its terminal says that it is ready. A JPEG or a PNG opens now."
)
FETCHING = gettext("Fetching the reader for this kind of picture…")

_installing = asyncio.Lock()
_libheif: Js = None


async def decode(blob: Js, decoder: str, *header: Any) -> Framed:
    by = {"browser-in-worker": _by_browser, "pillow": _by_pillow, "libheif": _by_libheif}
    return await by[decoder](blob, Header(*header))


async def transcode(
    blob: Js, decoder: str, orientation: int, most_bytes: int, *fields: Any
) -> bytes:
    """A JPEG of the picture, made without any canvas."""
    header = Header(*fields)
    await _need_pillow()
    from core.pictures import decoding

    if decoder == "libheif":
        pixels = await _heic_pixels(blob, header)
        image = decoding.from_pixels((pixels.width, pixels.height), pixels.data.to_bytes())
    else:
        report(gettext("Reading the {format} picture…", format=header.format))
        image = decoding.decode((await blob.arrayBuffer()).to_bytes(), header.format)
    return decoding.as_jpeg(image, orientation, most_bytes)


async def _by_browser(blob: Js, header: Header) -> Framed:
    report(gettext("Reading a large picture…"))
    try:
        return await _framed(blob, header)
    except BrowserError:
        raise DamagedError from None


async def _by_pillow(blob: Js, header: Header) -> Framed:
    await _need_pillow()
    report(gettext("Reading the {format} picture…", format=header.format))
    from core.pictures import decoding

    image = decoding.decode((await blob.arrayBuffer()).to_bytes(), header.format)
    return image.width, image.height, image.convert("RGBA").tobytes()


async def _by_libheif(blob: Js, header: Header) -> Framed:
    return await _framed(await _heic_pixels(blob, header), header)


async def _heic_pixels(blob: Js, header: Header) -> Js:
    libheif = await _load_libheif()
    report(gettext("Reading the {format} picture…", format=header.format))
    decoder = libheif.HeifDecoder.new()
    images = list(decoder.decode(window.Uint8Array.new(await blob.arrayBuffer())))
    try:
        image = next((image for image in images if image.is_primary()), None)
        if image is None:
            raise DamagedError
        size = image.get_width(), image.get_height()
        limits.check_size(*size)
        shown: asyncio.Future[Js] = asyncio.Future()
        image.display(_blank(size, header), create_once_callable(shown.set_result))
        # Shielded, since libheif goes on and calls back even if the job is cancelled.
        pixels = or_none(await asyncio.shield(shown))
    finally:
        for each in images:
            each.free()
        libheif.heif_context_free(decoder.decoder)
    if pixels is None:
        raise DamagedError
    return pixels


def _blank(size: Size, header: Header) -> Js:
    if header.display_p3:
        with suppress(BrowserError):  # not every browser knows that colour space
            return window.ImageData.new(*size, colorSpace="display-p3")
    return window.ImageData.new(*size)


async def _framed(source: Js, header: Header) -> Framed:
    canvas = window.OffscreenCanvas.new(1, 1)
    await paint_decoded(canvas, source, header)
    pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    return canvas.width, canvas.height, pixels.data.to_bytes()


async def _need_pillow() -> None:
    async with _installing:
        if not find_spec("PIL"):
            await _install_pillow()


async def _install_pillow() -> None:
    report(FETCHING)
    names = json.loads((await _download("wheels.json")).read_bytes())
    pillow, installer = await asyncio.gather(*map(_download, (names["pillow"], names["micropip"])))
    report(gettext("Installing the reader…"))
    sys.path.append(str(installer))  # micropip is pure Python, so it runs from its wheel
    await importlib.import_module("micropip").install(f"emfs:{pillow}", deps=False)


async def _download(name: str) -> Path:
    try:
        response = await window.fetch(asset_url(f"pictures/{name}"))
        if response.ok:
            path = Path("/tmp", name)
            path.write_bytes((await response.arrayBuffer()).to_bytes())
            return path
        if response.status == NOT_FOUND:
            raise ReaderMissingError(NO_PILLOW)
    except BrowserError:
        pass
    raise ReaderMissingError(NO_DOWNLOAD)


async def _load_libheif() -> Js:
    global _libheif
    if _libheif is None:
        report(FETCHING)
        try:
            module = await run_js("url => import(url)")(asset_url("pictures/libheif.mjs"))
        except BrowserError:
            raise ReaderMissingError(NO_DOWNLOAD) from None
        _libheif = module.default()
    return _libheif
