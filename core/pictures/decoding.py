"""Decoding by Pillow. In the browser this runs in the worker, once micropip has installed it."""

import importlib
import io
import os
import re
import tempfile
import warnings

from PIL import Image, UnidentifiedImageError

from core.i18n import gettext
from core.pictures import colour, framing, limits, plan
from core.pictures.errors import DamagedError, NoPictureError, PictureError, TooLargeError
from core.pictures.header import Header

# Our own limits apply, and their messages say more.
Image.MAX_IMAGE_PIXELS = None

MISSING_CODEC = re.compile(rb"(\w+) compression support is not configured")
STDERR = 2
TURNS = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes, format_name: str) -> Image.Image:
    """The first frame as RGB, framed and on a white background.

    Pillow turns a TIFF upright. Any other picture is left for `Header.orientation` to turn.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            return _framed(colour.opaque(_load(data, format_name)))
    except PictureError:
        raise
    except MemoryError:
        raise TooLargeError(
            gettext("This file needs more memory than this device can spare.")
        ) from None
    except (UnidentifiedImageError, NotImplementedError) as error:
        raise NoPictureError(
            gettext(
                "This file is damaged, or a kind of {format} picture that cannot be read.",
                format=format_name,
            )
        ) from error
    except Exception as error:  # Pillow's plug-ins meet bad data with errors of every type
        raise DamagedError from error


def from_pixels(size: framing.Size, rgba: bytes) -> Image.Image:
    """As `decode`, for what another decoder has read."""
    return _framed(colour.opaque(Image.frombuffer("RGBA", size, rgba)))


def as_jpeg(image: Image.Image, orientation: int, most_bytes: int) -> bytes:
    """Upright, with no camera data, and scaled down until it fits."""
    image = image.transpose(TURNS[orientation]) if orientation in TURNS else image.copy()
    image.info.clear()
    while True:
        image.save(file := io.BytesIO(), "JPEG", quality=88)
        if file.tell() <= most_bytes:
            return file.getvalue()
        scale = (most_bytes / file.tell()) ** 0.5 * 0.93
        image = image.resize((round(image.width * scale), round(image.height * scale)))


def _load(data: bytes, format_name: str) -> Image.Image:
    # Only the one plug-in: importing all of them takes longer than most decoding.
    plugin = "WebP" if format_name == "WebP" else format_name.title()
    importlib.import_module(f"PIL.{plugin}ImagePlugin")
    image = Image.open(io.BytesIO(data), formats=[format_name.upper()])
    limits.check_size(*image.size, jpeg=format_name == "JPEG")
    if reduced := plan.reduced_size(Header(format_name, image.size)):
        # Pillow rounds its divisor down, so a size that was rounded up would halve it.
        image.draft(None, (reduced[0] - 1, reduced[1] - 1))
    _load_pixels(image)
    return image


def _load_pixels(image: Image.Image) -> None:
    """A missing TIFF codec raises just what bad data does. Only stderr tells them apart."""
    with tempfile.TemporaryFile() as complaints:
        stderr = os.dup(STDERR)
        os.dup2(complaints.fileno(), STDERR)
        try:
            image.load()
        except OSError:
            complaints.seek(0)
            if missing := MISSING_CODEC.search(complaints.read()):
                message = gettext(
                    "This file is a kind of TIFF picture that needs {codec} decompression, "
                    "which this site lacks. Save it as a JPEG or a PNG.",
                    codec=missing[1].decode(),
                )
                raise NoPictureError(message) from None
            raise
        finally:
            os.dup2(stderr, STDERR)
            os.close(stderr)


def _framed(image: Image.Image) -> Image.Image:
    left, top, width, height = framing.crop(*image.size)
    box = left, top, left + width, top + height
    size = framing.framed_size(*image.size)
    return image.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=1.5)
