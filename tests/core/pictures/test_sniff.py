import io
import struct

import pytest
from PIL import Image

from core.pictures import plan
from core.pictures.errors import (
    DamagedError,
    EmptyFileError,
    NoPictureError,
    ReaderMissingError,
    TooLargeError,
    TooSmallError,
)
from core.pictures.header import WINDOW, Header, find_last, spliced
from core.pictures.sniff import sniff
from tests.core.pictures import samples
from tests.core.pictures.samples import generated, jpeg_claiming, saved, scene

PILLOWS_NAMES = {"WEBP": "WebP", "HEIF": "HEIC", "MPO": "JPEG"}


class Padded:
    """A long file that costs no memory, and counts what is read of it."""

    def __init__(self, start, length):
        self.start, self.length, self.read = start, length, 0

    def __len__(self):
        return self.length

    def __getitem__(self, span):
        length = len(range(*span.indices(self.length)))
        self.read += length
        return self.start[span].ljust(length, b"\0")


def edited(data):
    parts = spliced(sniff(data).splices, len(data))
    return b"".join(data[part] if isinstance(part, slice) else part for part in parts)


@pytest.mark.parametrize("files", [generated, samples.shared])
def test_format_and_size_agree_with_pillow(files):
    for name, data in files().items():
        header, image = sniff(data), Image.open(io.BytesIO(data))
        assert header.format == PILLOWS_NAMES.get(image.format, image.format), name
        if header.size:
            assert sorted(header.size) == sorted(image.size), name
        assert header.whole == (not name.startswith("endless")), name


@pytest.mark.parametrize("format", ["jpeg", "png", "webp"])
@pytest.mark.parametrize("orientation", range(2, 9))
def test_the_orientation_is_found_and_can_be_hidden(format, orientation):
    data = generated()[f"turned-{orientation}.{format}"]
    header = sniff(data)
    assert header.orientation == orientation
    assert samples.on_desktop(edited(data)) == samples.on_desktop(generated()[f"turned-1.{format}"])


def test_the_gamma_of_a_png_is_hidden():
    assert edited(generated()["gamma.png"]) == saved(scene(), "PNG")


def test_an_orientation_after_the_pixels_of_a_png_is_found():
    assert sniff(generated()["late-exif.png"]).orientation == 6


@pytest.mark.parametrize("exif", [b"Exif\0\0", b"Exif\0\0II*\0\xff\xff\xff\x7f", b"Exif\0\0junk"])
def test_bad_exif_does_not_spoil_a_good_photo(exif):
    assert sniff(saved(scene(), "JPEG", exif=exif)) == Header("JPEG", (120, 80))


def test_an_impossible_orientation_is_ignored():
    assert sniff(saved(scene(), "JPEG", 9)).orientation == 1


def test_the_thumbnail_inside_a_photo_lends_it_neither_size_nor_end():
    photo = saved(scene(), "JPEG", exif=b"Exif\0\0" + saved(scene(8, 8), "JPEG"))
    assert sniff(photo[:-200])[:3] == ("JPEG", (120, 80), False)


def test_a_bmp_may_run_from_the_top_down():
    data = generated()["plain.bmp"]
    assert sniff(data[:22] + struct.pack("<i", -80) + data[26:]).size == (120, 80)


@pytest.mark.parametrize("offset", [-2, -1, 0, 1])
def test_a_mark_is_found_across_the_edge_of_a_window(offset):
    data = bytes(100) + b"ab" + bytes(WINDOW + offset)
    assert find_last(data, b"ab", 0) == 100
    assert find_last(data, b"ab", 101) == -1


@pytest.mark.parametrize(
    ("data", "error", "words"),
    [
        (b"", EmptyFileError, "is empty"),
        (b"%PDF-1.7", NoPictureError, "is a PDF document"),
        (b"PK\3\4", NoPictureError, "ZIP archive"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", NoPictureError, "is a video"),
        (b"<!DOCTYPE html><body><svg></svg>", NoPictureError, "is a web page"),
        (b"\xff\xd8\xff\xe0", DamagedError, "damaged or cut off"),
        (jpeg_claiming(0, 80), DamagedError, "damaged"),
        (generated()["simple.webp"][:-100], DamagedError, "cut off"),
        (generated()["turned-1.heif"][:-100], DamagedError, "cut off"),
        (generated()["turned-1.avif"][:-100], DamagedError, "cut off"),
        (saved(scene(31, 500), "PNG"), TooSmallError, "31 × 500 pixels.*at least 32"),
        (jpeg_claiming(15000, 14001), TooLargeError, "210.1 megapixels.*210 megapixels for a JPEG"),
        (samples.png(8000, 8001, []), TooLargeError, "64.1 megapixels.*limit is 64 megapixels"),
        (samples.psd(30000, 30000), TooLargeError, "900 megapixels"),
        (Padded(b"GIF89a", 100_000_001), TooLargeError, "100.1 MB, and the limit is 100 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, error, words):
    with pytest.raises(error, match=words):
        sniff(data)


def test_the_limits_themselves_are_allowed():
    assert sniff(jpeg_claiming(15000, 14000)).size == (15000, 14000)
    assert sniff(samples.png(8000, 8000, [])).size == (8000, 8000)
    assert sniff(saved(scene(32, 32), "PNG")).size == (32, 32)


def test_a_large_file_is_judged_from_a_small_part():
    data = Padded(generated()["plain.psd"], 100_000_000)
    assert sniff(data).size == (120, 80)
    assert data.read < 20_000


@pytest.mark.parametrize("text", [b"BMW for sale, one owner", b"Dear Ann", b"{}", bytes(100)])
def test_other_files_are_of_no_format(text):
    assert sniff(text).format == ""
    assert isinstance(plan.refusal(sniff(text), None), NoPictureError)


@pytest.mark.parametrize(
    ("header", "decoders"),
    [
        (Header("JPEG", (1200, 900)), ["browser", "pillow"]),
        (Header("JPEG", (16320, 12240)), ["reduced", "pillow", "browser-in-worker"]),
        (Header("JPEG", (4032, 3024), whole=False), ["pillow"]),
        (Header("PNG", (8000, 6000)), ["browser-in-worker", "pillow"]),
        (Header("PNG", (100, 100), deep_grey=True), ["pillow", "browser"]),
        (Header("HEIC", (4032, 3024)), ["browser", "libheif"]),
        (Header("TIFF", (100, 100)), ["pillow"]),
        (Header(""), ["browser"]),
    ],
)
def test_the_plan(header, decoders):
    assert plan.decoders(header) == decoders


def test_a_missing_pillow_is_blamed_only_for_formats_that_need_it():
    missing = ReaderMissingError("This file needs Pillow.")
    assert plan.refusal(Header("TIFF"), missing) is missing
    assert isinstance(plan.refusal(Header("JPEG"), missing), DamagedError)
