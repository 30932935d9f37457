import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.pictures import framing, plan
from core.pictures.decoding import decode
from core.pictures.errors import (
    DamagedError,
    NoPictureError,
    PictureError,
    TooLargeError,
    TooSmallError,
)
from core.pictures.limits import MOST_CANVAS_PIXELS
from core.pictures.sniff import sniff
from tests.core.pictures import samples
from tests.core.pictures.samples import difference, generated, on_desktop, saved, scene

SIDES = st.integers(32, 65535)
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=500)


def opened(data):
    """What the page does when Pillow decodes, with Pillow standing in for the canvas."""
    header = sniff(data)
    image = decode(data, header.format)
    size, (a, b, c, d, e, f) = framing.upright(*image.size, header.orientation)
    # Pillow wants the inverse transform, and that of a turn or a mirror is its transpose.
    inverse = a, b, -a * e - b * f, c, d, -c * e - d * f
    return image.transform(size, Image.Transform.AFFINE, inverse)


@pytest.mark.parametrize("files", [generated, samples.shared])
def test_each_picture_matches_desktop_pillow(files):
    ours = {name: data for name, data in files().items() if "pillow" in plan.decoders(sniff(data))}
    differences = {name: difference(opened(data), on_desktop(data)) for name, data in ours.items()}
    assert len(differences) > 30
    assert {name: gap for name, gap in differences.items() if gap > 1.5} == {}


def test_a_large_jpeg_is_decoded_reduced():
    image = opened(saved(scene(4001, 3001), "JPEG", 6))
    assert image.size == (1501, 2001)
    assert difference(image, scene(2001, 1501).rotate(-90, expand=True)) < 2


def test_a_panorama_keeps_its_middle():
    panorama = scene(1000, 100)
    assert difference(opened(saved(panorama, "TIFF")), panorama.crop((350, 0, 650, 100))) == 0


def test_flat_deep_grey_is_no_division_by_nought():
    assert opened(saved(Image.new("I;16", (40, 40), 900), "TIFF")).size == (40, 40)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF", "BMP", "TIFF", "TGA", "PPM"])
def test_half_a_picture_is_refused(format):
    data = saved(scene(), format)
    with pytest.raises(DamagedError):
        opened(data[: len(data) // 2])


def test_a_codec_that_pillow_lacks_is_named():
    """Desktop Pillow has no WebP inside its TIFF library."""
    plain, webp = (struct.pack("<HHIH", 259, 3, 1, code) for code in (1, 50001))
    with pytest.raises(NoPictureError, match="needs WEBP decompression"):
        opened(saved(scene(), "TIFF").replace(plain, webp))


@pytest.mark.parametrize("compression", ["tiff_adobe_deflate", "jpeg", "lzma"])
def test_damage_is_not_blamed_on_a_codec_that_is_there(compression):
    data = saved(scene(), "TIFF", compression=compression)
    with pytest.raises(DamagedError):
        opened(data[:8] + bytes(100) + data[108:])


def test_limits_hold_for_formats_that_only_pillow_measures():
    with pytest.raises(TooLargeError, match="400 megapixels"):
        opened(b"P6 20000 20000 255 ")
    with pytest.raises(TooSmallError):
        opened(saved(scene(20, 20), "PCX"))


@SEEDED
@given(SIDES, SIDES)
def test_every_shape_is_framed_within_bounds(width, height):
    left, top, kept_width, kept_height = framing.crop(width, height)
    short, long = sorted(framed := framing.framed_size(width, height))
    assert min(left, top, width - left - kept_width, height - top - kept_height) >= 0
    assert 32 <= short <= long <= min(2048, 3 * short, max(width, height))
    assert framed[0] / framed[1] == pytest.approx(kept_width / kept_height, rel=0.002)
    assert all(w * h <= MOST_CANVAS_PIXELS for w, h in framing.halvings(width, height))


@SEEDED
@given(st.data())
def test_a_cut_altered_or_padded_file_gives_a_picture_or_our_own_error(draw):
    data = bytearray(generated()[draw.draw(st.sampled_from(sorted(generated())))])
    places = st.one_of(st.integers(0, 64), st.integers(0, 400), st.integers(-200, -1))
    for at, value in draw.draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=6)):
        data[at % len(data)] = value
    data = bytes(data[: draw.draw(st.none() | st.integers(0, len(data)))])
    data += draw.draw(st.sampled_from([b"", b"\0", b"\xff"])) * 300_000
    try:
        header = sniff(data)
        if "pillow" in plan.decoders(header):
            assert min(decode(data, header.format).size) >= 32
    except PictureError as error:
        refusal = str(error)
    else:
        return
    assert refusal.startswith("This file ")
