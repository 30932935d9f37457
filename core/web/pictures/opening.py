"""Open any picture file as a canvas that is ready to be cut.

`core.pictures` reads the header and plans which decoders to try. This carries the plan out.
"""

from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress

from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.pictures import errors, limits, plan
from core.pictures.errors import DamagedError, PictureError, ReaderMissingError, TooLargeError
from core.pictures.header import Header, spliced
from core.pictures.sniff import sniff
from core.web.dom import files
from core.web.pictures.canvas import paint_decoded, paint_reduced
from core.web.runtime import worker
from core.web.runtime.browser import BrowserError, Js, js_value, new_canvas, window

Progress = Callable[[str], object]

WORKER_SECONDS = 180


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
    limits.check_length(file.size)
    on_progress(gettext("Opening the picture…"))
    header = sniff(BufferContent(await files.read_buffer(file)))
    return await _first_success(_edited(file, header), header, on_progress)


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
    elif decoder == "browser":
        await paint_decoded(canvas, blob, header)
    else:
        width, height, rgba = await _in_worker(decoder, blob, header, on_progress)
        pixels = window.Uint8ClampedArray.new(len(rgba))
        pixels.assign(rgba)
        image = window.ImageData.new(pixels, width, height)
        await paint_decoded(canvas, image, header)
    return canvas


async def _in_worker(
    decoder: plan.Decoder, blob: Js, header: Header, on_progress: Progress
) -> tuple[int, int, bytes]:
    on_progress(gettext("Getting ready to read this picture…"))
    try:
        framed: tuple[int, int, bytes] = await worker.run(
            "core.web.pictures.decoders:decode",
            decoder,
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
    return framed
