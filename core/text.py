"""Text files as people save them. On the page, `await stdlib.fetch("chardet")` comes first."""

from contextlib import suppress
from pyexpat import ExpatError, ParserCreate  # built in, where xml.parsers would be a download


def decode(data: bytes) -> str:
    """The text of a file. It never fails: whether the text makes sense is for its reader to say.

    >>> decode("Большой склад".encode("cp1251")), decode("Café".encode("utf-16"))
    ('Большой склад', 'Café')
    """
    import chardet  # Only reading a file may need more than the standard library.

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) + 1)
    encoding = found["encoding"] or "utf-8"  # It names none for what is not text.
    # Editors convert XML to Unicode and leave its declaration as it was.
    if not encoding.lower().startswith("utf"):
        encoding = _declared_in_xml(data) or encoding
    return data.decode(encoding, "replace")


def _declared_in_xml(data: bytes) -> str | None:
    """The older encoding that the XML parser finds declared, if Python knows it."""
    declared: list[str] = []
    parser = ParserCreate("utf-8")
    parser.XmlDeclHandler = lambda _version, encoding, _standalone: declared.append(encoding or "")
    with suppress(ExpatError, LookupError, UnicodeError):
        parser.Parse(data[: data.find(b">") + 1].lstrip())
        if declared and b"<?xml".decode(declared[0]) == "<?xml":
            return None if declared[0].lower().startswith("utf") else declared[0]
    return None
