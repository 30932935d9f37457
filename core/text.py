"""Text files as people save them. On the page, `await stdlib.fetch("chardet")` comes first."""

import re

ISO_8859_XML = re.compile(rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["']iso-8859-""", re.IGNORECASE)
"""Such a file goes to the XML parser as bytes. chardet honours any other declaration itself."""


def decode(data: bytes) -> str:
    """The text of a file. It never fails: whether the text makes sense is for its reader to say.

    >>> decode("Большой склад".encode("cp1251")), decode("Café".encode("utf-16"))
    ('Большой склад', 'Café')
    """
    import chardet  # Only reading a file may need more than the standard library.

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", "replace")  # None is for what is not text.
