"""Open any picture file as a canvas that is ready to be cut.

`core.pictures` reads the header and plans which decoders to try. This carries the plan out.
"""

import base64
from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.pictures import errors, limits, plan
from core.pictures.errors import DamagedError, PictureError, ReaderMissingError, TooLargeError
from core.pictures.header import Header, spliced
from core.pictures.sniff import sniff
from core.web.dom import files
from core.web.pictures.canvas import paint_decoded, paint_reduced
from core.web.pictures.readback import jpeg_url, reads_back
from core.web.runtime import worker
from core.web.runtime.browser import BrowserError, Js, js_value, new_canvas, window

Progress = Callable[[str], object]

WORKER_SECONDS = 180
SMALL = 100_000  # pixels; a board enlarges such a picture, and any flaw of its JPEG with it


class BufferContent:
    """An ArrayBuffer as `Content`. A whole file would swell Python's memory for good."""

    def __init__(self, buffer: Js) -> None:
        self._subarray = window.Uint8Array.new(buffer).subarray
        self._length: int = buffer.byteLength

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, span: slice, /) -> bytes:
        start, stop, _ = span.indices(self._length)
        return bytes(self._subarray(start, stop).to_bytes())


async def open_picture(file: Js, on_progress: Progress) -> Js:
    """A canvas with the picture upright, opaque, and framed as `core.pictures.framing` says.

    Raises a PictureError that names the cause.
    """
    header = await _header(file, on_progress)
    return await _first_success(_edited(file, header), header, on_progress)


async def open_to_keep(
    file: Js, on_progress: Progress, most_bytes: int = limits.MOST_BYTES
) -> tuple[Js, str]:
    """The picture as from `open_picture`, and a data URL of it: a JPEG with no camera data.

    Where read-back is scrambled, Pillow makes the JPEG, of at most `most_bytes`. If Pillow
    cannot, the URL holds the file as it came, and its type is not image/jpeg.
    """
    header = await _header(file, on_progress)
    blob = _edited(file, header)
    if reads_back():
        canvas = await _first_success(blob, header, on_progress)
        is_small = canvas.width * canvas.height <= SMALL
        return canvas, jpeg_url(canvas, 1) if is_small else jpeg_url(canvas)
    if decoder := plan.decoder_without_canvas(header):
        with suppress(ReaderMissingError):
            job = "transcode", decoder, header.orientation, most_bytes
            jpeg = await _in_worker(job, blob, header, on_progress)
            bitmap = await window.createImageBitmap(window.Blob.new(js_value([jpeg])))
            return bitmap, "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    canvas = await _first_success(blob, header, on_progress)
    kind = "image/svg+xml" if header.format == "SVG" else "image/x-original"
    return canvas, await files.read_data_url(file.slice(0, file.size, kind))


async def _header(file: Js, on_progress: Progress) -> Header:
    limits.check_length(file.size)
    on_progress(gettext("Opening the picture…"))
    return sniff(BufferContent(await files.read_buffer(file)))


def _edited(file: Js, header: Header) -> Js:
    """The file with the header's splices made, and without a type to mislead the browser."""
    parts = [
        file.slice(part.start, part.stop) if isinstance(part, slice) else part
        for part in spliced(header.splices, file.size)
    ]
    return window.Blob.new(js_value(parts))


async def _first_success(blob: Js, header: Header, on_progress: Progress) -> Js:
    missing = None
    for decoder in plan.decoders(header):
        try:
            with suppress(BrowserError):
                return await _decode(decoder, blob, header, on_progress)
        except ReaderMissingError as error:
            missing = error
        except DamagedError:
            if decoder == "pillow":  # the strictest judge
                raise
    raise plan.refusal(header, missing)


async def _decode(decoder: plan.Decoder, blob: Js, header: Header, on_progress: Progress) -> Js:
    canvas = new_canvas(1, 1)
    if decoder == "svg":
        from core.web.pictures.vector import paint_svg

        await paint_svg(canvas, await files.read_bytes(blob))
    elif decoder == "reduced":
        await paint_reduced(canvas, blob, header)
    elif decoder == "browser" or (decoder == "browser-in-worker" and not reads_back()):
        await paint_decoded(canvas, blob, header)
    elif decoder == "libheif" and not reads_back():  # It would come back from the worker as noise.
        raise ReaderMissingError(errors.NO_DOWNLOAD)
    else:
        width, height, rgba = await _in_worker(("decode", decoder), blob, header, on_progress)
        pixels = window.Uint8ClampedArray.new(len(rgba))
        pixels.assign(rgba)
        image = window.ImageData.new(pixels, width, height)
        await paint_decoded(canvas, image, header)
    return canvas


async def _in_worker(job: tuple[Any, ...], blob: Js, header: Header, on_progress: Progress) -> Any:
    """`job` is a function of `decoders`, the decoder, and its arguments before the header."""
    function, decoder, *arguments = job
    on_progress(gettext("Getting ready to read this picture…"))
    try:
        return await worker.run(
            f"core.web.pictures.decoders:{function}",
            decoder,
            *arguments,
            *header._replace(orientation=1, splices=()),  # the page turns it afterwards
            seconds=WORKER_SECONDS,
            on_progress=on_progress,
            attach=blob,
        )
    except worker.RefusedError as refusal:
        if decoder == "libheif" and refusal.kind == ReaderMissingError.__name__:
            worker.replace()  # or it would remember that the script failed to load
        raise getattr(errors, refusal.kind, PictureError)(str(refusal)) from None
    except CancelledError:
        # Only this ends a download that has stalled, which a second try would wait behind.
        worker.replace()
        raise
    except OutOfTimeError:
        message = gettext("This took too long. Check your connection, or try a smaller picture.")
        raise TooLargeError(message) from None
    finally:
        # WebAssembly never gives memory back. The browser's own decoder does.
        if decoder != "browser-in-worker" and plan.is_heavy(header, blob.size):
            worker.replace()
