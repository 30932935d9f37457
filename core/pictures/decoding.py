"""Decoding by Pillow. In the browser this runs in the worker, once micropip has installed it."""

import importlib
import io
import warnings

from PIL import Image, UnidentifiedImageError

from core.pictures import colour, framing, limits, plan
from core.pictures.errors import DamagedError, NoPictureError, PictureError, TooLargeError
from core.pictures.header import Header

# Our own limits apply, and their messages say more.
Image.MAX_IMAGE_PIXELS = None

RARE_COMPRESSIONS = ("lzma", "webp", "zstd")  # of TIFF, which Pillow for Pyodide is built without


def decode(data: bytes, format_name: str) -> Image.Image:
    """The first frame as RGB, framed and on the light ground.

    Pillow turns a TIFF upright. Any other picture is left for `Header.orientation` to turn.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            return _framed(colour.opaque(_load(data, format_name)))
    except PictureError:
        raise
    except MemoryError:
        raise TooLargeError("This file needs more memory than this device can spare.") from None
    except (UnidentifiedImageError, NotImplementedError) as error:
        raise NoPictureError(
            f"This file is damaged, or a kind of {format_name} picture that cannot be read."
        ) from error
    except Exception as error:  # Pillow's plug-ins meet bad data with errors of every type
        raise DamagedError from error


def _load(data: bytes, format_name: str) -> Image.Image:
    # Only the one plug-in: importing all of them takes longer than most decoding.
    plugin = "WebP" if format_name == "WebP" else format_name.title()
    importlib.import_module(f"PIL.{plugin}ImagePlugin")
    image = Image.open(io.BytesIO(data), formats=[format_name.upper()])
    limits.check_size(*image.size, jpeg=format_name == "JPEG")
    if reduced := plan.reduced_size(Header(format_name, image.size)):
        # Pillow rounds its divisor down, so a size that was rounded up would halve it.
        image.draft(None, (reduced[0] - 1, reduced[1] - 1))
    if image.info.get("compression") in RARE_COMPRESSIONS:
        raise NotImplementedError
    image.load()
    return image


def _framed(image: Image.Image) -> Image.Image:
    left, top, width, height = framing.crop(*image.size)
    box = left, top, left + width, top + height
    size = framing.framed_size(*image.size)
    return image.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=1.5)
