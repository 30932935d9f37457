"""`python3 -m parlour sentences`: the template, which changes only when the sentences do."""

import ast
import io
import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract

from parlour import translations
from parlour.errors import CommandError
from parlour.project import LOCALE, ROOT, Files, read_tree

HEADER = "# The sentences that players read. `python3 -m parlour sentences` writes this file."
TAG = "Translators:"
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
KEYWORDS["gettext_noop"] = None
NOTES = tomllib.loads((LOCALE / "notes.toml").read_text("utf-8"))


class Found(NamedTuple):
    text: str | tuple[str, ...]
    notes: Sequence[str] = ()
    context: str | None = None


def sources() -> Files:
    files = read_tree(ROOT / "core", "core/") | read_tree(ROOT / "games", "games/")
    files |= read_tree(ROOT / "static/js", "static/js/")
    for path in "index.html", "parlour/build/cards.py", "static/gallery/gallery.json":
        files[path] = (ROOT / path).read_bytes()
    endings = (".py", ".js", ".html", "game.toml", "gallery.json")
    return {path: files[path] for path in sorted(files) if path.endswith(endings)}


def template(files: Files) -> Catalog:
    """File by file, so that a translator meets each game's sentences together."""
    catalogue = Catalog(project="Parlour", header_comment=HEADER, charset="utf-8")
    catalogue.version, catalogue.msgid_bugs_address = "1", ""
    for path, source in files.items():
        for text, notes, context in sorted(_found_in(path, source), key=repr):
            names = dict.fromkeys(re.findall(r"{(\w+)}", str(text)))
            meanings = NOTES["placeholders"]
            notes = [
                *notes,
                *(f"{{{name}}}: {meanings[name]}" for name in names if name in meanings),
            ]
            catalogue.add(text, locations=[(path, 0)], auto_comments=notes, context=context)
    return catalogue


def update() -> None:
    fresh = template(sources())
    translations.TEMPLATE.write_bytes(translations.written(fresh))
    for path in translations.paths():
        path.write_bytes(translations.merged(translations.read(path), fresh))


def check(codes: Sequence[str]) -> None:
    """Print how far each translation is, and its faults."""
    paths = {path.stem: path for path in translations.paths()}
    if unknown := set(codes) - paths.keys():
        raise CommandError(f"{min(unknown)} is not one of {', '.join(paths)}.")
    known, faulty = translations.read(translations.TEMPLATE), []
    for code in codes or paths:
        catalogue = translations.read(paths[code])
        done = translations.usable(catalogue).keys() & map(translations.key, known)
        print(f"locale/{code}.po: {len(done)} of {len(known)} sentences are translated.")
        for fault in translations.faults(code, catalogue, known):
            print(f"  {fault}")
            faulty.append(f"locale/{code}.po")
    if faulty:
        raise CommandError(f"There are faults in {', '.join(dict.fromkeys(faulty))}.")


def _found_in(path: str, source: bytes) -> Iterator[Found]:
    match path.rpartition(".")[2]:
        case "py" if b"gettext" in source:
            roles = _roles(source)
            for text, notes, context in _calls("python", source):
                yield Found(text, [*notes, *sorted(roles.get((context, text), ()))], context)
        case "js":
            yield from _calls("javascript", source)
        case "html":
            page = _Page()
            page.feed(source.decode())
            page.close()
            yield from (Found(text, [NOTES["files"]["page"]]) for text in page.texts)
        case "toml":
            game = tomllib.loads(source.decode())
            yield from (Found(game[field], [NOTES["files"][field]]) for field in ("title", "pitch"))
        case "json":
            for picture in json.loads(source):
                yield Found(picture["title"], [NOTES["files"]["picture"]])
                words = (part for part in picture["credit"].split(", ") if part[0].islower())
                yield from (Found(part, [NOTES["files"]["credit"]]) for part in words)


def _calls(method: str, source: bytes) -> Iterator[Found]:
    found = extract(method, io.BytesIO(source), KEYWORDS, [TAG], strip_comment_tags=True)
    for _line, text, comments, context in found:
        yield Found(text, [" ".join(comments)] if comments else [], context)


def _roles(source: bytes) -> dict[object, set[str]]:
    """Whether a text is a button, a heading and so on, by the call or keyword that takes it."""
    roles: dict[object, set[str]] = {}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                ast.Name(name) | ast.Attribute(attr=name), [ast.Call(args=texts), *_]
            ) | ast.keyword(str(name), ast.Call(args=texts)) if name in NOTES["roles"]:
                literals = [None, *(each.value for each in texts if isinstance(each, ast.Constant))]
                roles.setdefault(tuple(literals[-2:]), set()).add(NOTES["roles"][name])
    return roles


class _Page(HTMLParser):
    """The texts that static/js/language.js translates."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._is_shown = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        self._is_shown = tag not in ("script", "style", "noscript")
        name = "content" if values.get("name") == "description" else "aria-label"
        self.handle_data(values.get(name) or "")

    def handle_endtag(self, tag: str) -> None:
        self._is_shown = True

    def handle_data(self, data: str) -> None:
        if self._is_shown and data.strip():
            self.texts.append(" ".join(data.split()))
