"""The .po files in locale/: reading, checking, merging and compiling them."""

import io
import re
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from parlour.errors import CommandError
from parlour.project import LOCALE

TEMPLATE = LOCALE / "parlour.pot"
WIDTH = 79  # gettext's own, which Poedit and Weblate keep
VARYING_FIELDS = (b'"POT-Creation-Date:', b'"Generated-By:')
BEFORE_PYTHON = (".html", ".js", ".toml", "build/cards.py")
COUNTS = range(200)
"""Plural rules look at the last two digits, so past these the second hundred repeats."""
AFTER_CONTEXT, BETWEEN_FORMS = "\x04", "\0"  # as core/i18n.py expects


def paths() -> list[Path]:
    return sorted(LOCALE.glob("[!.]*.po"))


def read(path: Path) -> Catalog:
    # Babel would turn the earlier English of a fuzzy entry into a comment, and trip over a BOM.
    text = re.sub(rb"(?m)^#\|.*|\A\xef\xbb\xbf", b"", path.read_bytes())
    try:
        catalogue = read_po(io.BytesIO(text), abort_invalid=True)
        plural_table(catalogue)
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{path} cannot be read: {error}") from error
    return catalogue


def written(catalogue: Catalog) -> bytes:
    """With nothing that changes from one run to the next."""
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "50% done" for one
    out = io.BytesIO()
    write_po(
        out,
        catalogue,
        width=WIDTH,
        ignore_obsolete=True,
        include_lineno=False,
    )
    lines = out.getvalue().splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(VARYING_FIELDS)).rstrip() + b"\n"


def merged(catalogue: Catalog, template: Catalog) -> bytes:
    """A sentence that has changed keeps its old translation, marked fuzzy."""
    catalogue.update(template, update_creation_date=False)
    return written(catalogue)


def plural_table(catalogue: Catalog) -> str:
    """The form for each of the COUNTS, as a digit."""
    return "".join(map(str, map(c2py(catalogue.plural_expr), COUNTS)))


def key(message: Message) -> str:
    """As in a .mo file."""
    text = BETWEEN_FORMS.join(_forms(message.id))
    return f"{message.context}{AFTER_CONTEXT}{text}" if message.context else text


def usable(catalogue: Catalog) -> dict[str, str]:
    """The translations by key. One that is missing, fuzzy or faulty is left out."""
    table = plural_table(catalogue)
    return {
        key(message): BETWEEN_FORMS.join(_forms(message.string))
        for message in _translated(catalogue)
        if not _fault(message, table)
    }


def compiled(catalogue: Catalog, template: Catalog) -> tuple[dict[str, str], dict[str, object]]:
    """What static/js/language.js needs, and the fields of a `core.i18n.Language`."""
    translated = usable(catalogue)
    page: dict[str, str] = {}
    python: dict[str, str] = {}
    for message in template:
        if text := translated.get(key(message)):
            for path, _line in message.locations:
                (page if path.endswith(BEFORE_PYTHON) else python)[key(message)] = text
    return page, {"messages": python, "plurals": plural_table(catalogue)}


def faults(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    table, known = plural_table(catalogue), set(map(key, template))
    if str(catalogue.locale_identifier) != code:
        yield f"The header must say “Language: {code}”."
    if not _has_the_plurals_of(code, catalogue):
        yield "The header's Plural-Forms is not the rule of this language."
    for message in catalogue:
        if message.id and key(message) not in known:
            yield f"Line {message.lineno}: “{_forms(message.id)[0]}” is not in the template."
    for message in _translated(catalogue):
        if fault := _fault(message, table):
            yield f"Line {message.lineno}: {fault}"


def _translated(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and any(_forms(each.string)) and not each.fuzzy]


def _fault(message: Message, table: str) -> str | None:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms) or len(forms) <= (int(max(table)) if message.pluralizable else 0):
        return f"“{english[0]}” needs every plural form."
    allowed = set().union(*map(_placeholders, english))
    for index, form in enumerate(forms):
        # Russian's first form is also that of 21, so it cannot leave the number out.
        is_for_one = message.pluralizable and str(index) not in table[2:]
        needed = allowed - {"{count}"} if is_for_one else allowed
        try:
            found = _placeholders(form)
        except ValueError:
            return f"“{form}” has a stray brace."
        if unknown := found - allowed:
            return f"“{form}” has {min(unknown)}, which the English has not."
        if missing := needed - found:
            return f"“{form}” lacks {min(missing)}."
    return None


def _has_the_plurals_of(code: str, catalogue: Catalog) -> bool:
    """Whether its rule groups the counts as Unicode's CLDR does."""
    try:
        category = Locale.parse(code).plural_form
    except (UnknownLocaleError, ValueError):
        return False
    table = plural_table(catalogue)
    pairs = {(form, category(count)) for count, form in enumerate(table)}
    fits = int(max(table)) < catalogue.num_plurals
    return fits and len(pairs) == len(set(table)) == len({name for _, name in pairs})


def _placeholders(text: str) -> set[str]:
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{spec and f':{spec}'}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)
