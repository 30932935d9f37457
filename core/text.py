"""Text files as people save them: with or without a byte-order mark, in old and new encodings."""

import codecs
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("iso", "windows", "cp", "koi", "shift", "euc", "gb", "big5")


def decode(data: bytes, declared: str | None = None) -> str:
    """The text of a file. It never fails: whether the text makes sense is for its reader to say.

    An encoding that the file declares counts only if the bytes are not UTF-8, because editors
    convert a file and leave its declaration as it was.

    >>> {decode("Café".encode(name)) for name in ("utf-8-sig", "utf-16", "utf-16-be", "latin-1")}
    {'Café'}
    """
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    legacy = declared if declared and declared.lower().startswith(_LEGACY) else "cp1252"
    for encoding in ("utf-8", legacy):
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    return data.decode("latin-1")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in most of the even, or most of the odd, bytes.
    sample = data[:200]
    for encoding, high_bytes in (("utf-16-be", sample[0::2]), ("utf-16-le", sample[1::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return None
