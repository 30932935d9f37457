"""SLC, the XML format. No DTD is ever loaded, and a file that declares entities is refused."""

import re
from pyexpat import ExpatError, ParserCreate  # built in, unlike xml.parsers

from core.errors import MalformedError
from core.i18n import gettext
from games.sokoban.formats.entry import Entry, Listing

_BARE_AMPERSAND = re.compile(rb"&(?!#?\w{1,32};)")


def read_slc(data: bytes, encoding: str | None = None) -> Listing:
    """An `encoding` overrules the one that the file declares."""
    reader = _Reader()
    parser = ParserCreate(encoding)
    parser.buffer_text = True
    parser.StartElementHandler = reader.open
    parser.EndElementHandler = reader.close
    parser.CharacterDataHandler = reader.text.append
    parser.SkippedEntityHandler = reader.named_character
    parser.EntityDeclHandler = _refuse_entity
    parser.UseForeignDTD()  # makes an unknown name such as &eacute; skipped rather than fatal
    try:
        parser.Parse(_BARE_AMPERSAND.sub(b"&amp;", data.lstrip().rstrip(b"\x1a")), True)
    except LookupError as error:
        raise MalformedError(gettext("The SLC file declares an unknown encoding.")) from error
    except ExpatError as error:
        raise MalformedError(
            gettext(
                "The SLC file is damaged or cut off at line {line}, column {column}.",
                line=str(error.lineno),
                column=str(error.offset + 1),
            )
        ) from error
    return reader.listing


def _refuse_entity(*_declaration: object) -> None:
    raise MalformedError(
        gettext("The file declares XML entities, which could expand without limit.")
    )


class _Reader:
    def __init__(self) -> None:
        self.listing = Listing(has_runs=False)
        self.level: Entry | None = None
        self.text: list[str] = []

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        self.text.clear()
        values = {name.lower(): " ".join(value.split()) for name, value in attributes.items()}
        match _plain(tag):
            case "levelcollection":
                self.listing.author = values.get("copyright", "")
            case "level":
                self.level = Entry(title=values.get("id", ""), author=values.get("copyright", ""))
                self.listing.add(self.level)

    def close(self, tag: str) -> None:
        text = "".join(self.text)
        self.text.clear()
        match _plain(tag):
            case "l" if self.level:
                self.level.lines.append(text.strip("\n").replace("\xa0", " ").expandtabs())
            case "level":
                self.level = None
            case "title" if not self.level:
                self.listing.title = " ".join(text.split())

    def named_character(self, name: str, _is_parameter: bool) -> None:
        from html.entities import html5  # a large table that few files need

        self.text.append(html5.get(f"{name};", f"&{name};"))


def _plain(tag: str) -> str:
    return tag.rpartition(":")[2].lower()
