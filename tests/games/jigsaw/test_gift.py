import base64
import io
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from core.errors import MalformedError
from games.jigsaw.formats.gift import BEGIN, MOST_BYTES, Gift, is_gift, read_gift, write_gift
from tests.support import damaged, seeded

ADDRESS = "https://example.org/#/jigsaw/gift"


def jpeg(**options):
    file = io.BytesIO()
    Image.linear_gradient("L").resize((40, 40)).save(file, "JPEG", **options)
    return file.getvalue()


GIFT = Gift(jpeg(), 96, 7, True, "Joyeux Noël <b>🎁</b>\nfrom Zoë")
FILE = write_gift(GIFT, ADDRESS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n> "])
def test_a_gift_reads_back_however_it_was_saved(encoding, line_end):
    content = FILE.decode().replace("\n", line_end).encode(encoding)
    assert is_gift(content[:8000])
    assert read_gift(content) == GIFT


def test_the_file_says_where_to_open_it_and_gives_nothing_away():
    assert ADDRESS in FILE.decode().splitlines()[0]
    assert b"Joyeux" not in FILE


def test_camera_data_and_location_are_left_out():
    exif = Image.Exif()
    exif[0x010F] = "Snapmaster"
    exif.get_ifd(0x8825)[1] = "N"
    photo = jpeg(exif=exif, comment="At home", xmp=b"<home/>")
    assert b"Snapmaster" in photo
    assert read_gift(write_gift(GIFT._replace(jpeg=photo), ADDRESS)).jpeg == jpeg()


@seeded
@given(damaged(FILE.decode()) | st.text())
def test_a_damaged_gift_is_refused_or_whole(text):
    try:
        assert read_gift(text.encode(errors="replace")) == GIFT
    except MalformedError as error:
        assert "gift" in str(error)  # noqa: PT017


def holding(data):
    return BEGIN.encode() + base64.b64encode(zlib.crc32(data).to_bytes(4) + data)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (FILE[:600], "damaged or cut off"),
        (b"", "not a jigsaw gift"),
        (holding(b'{"version": 2}'), "newer version"),
        (holding(b"[" * 50_000), "damaged"),
        (write_gift(GIFT._replace(pieces=5000), ADDRESS), "damaged"),
        (write_gift(GIFT._replace(jpeg=b"<svg/>"), ADDRESS), "damaged"),
    ],
    ids=range(6),
)
def test_a_refusal_names_the_cause(content, reason):
    with pytest.raises(MalformedError, match=reason):
        read_gift(content)


def test_an_oversized_gift_is_refused():
    with pytest.raises(MalformedError, match="20 MB"):
        read_gift(FILE + bytes(MOST_BYTES))


def test_the_frozen_gift_opens_whole():
    gift = read_gift((Path(__file__).parents[2] / "frozen" / "2" / "gift.jigsaw.txt").read_bytes())
    assert gift[1:] == (24, 7, True, "Für Sam 🎁")
    assert (len(gift.jpeg), gift.jpeg[-2:]) == (249, b"\xff\xd9")
