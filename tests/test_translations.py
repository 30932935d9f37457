"""The .po files, what the build makes of them, and what must not change with the language."""

import json
import os
import re
import subprocess
import sys
from gettext import c2py

import pytest

from core import i18n
from core.stored_sentences import translated
from games.sokoban.api import read_levels
from parlour import dependencies, sentences, translations
from parlour.errors import CommandError
from parlour.project import LOCALE, ROOT
from tests import pseudo_language

RUSSIAN = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;"
SOURCE = b"""
gettext("Move {number}"), gettext("Open"), pgettext("file", "Open")
ngettext("One box", "{count} boxes", n)
"""
TEMPLATE = sentences.template({"a.py": SOURCE, "a.html": b"<p>Play</p>"})
MOVE = 'msgid "Move {number}"\nmsgstr '
every_language = pytest.mark.parametrize("path", translations.paths(), ids=lambda path: path.stem)


def boxes(*forms):
    lines = (f'msgstr[{index}] "{form}"' for index, form in enumerate(forms))
    return "\n".join(['msgid "One box"', 'msgid_plural "{count} boxes"', *lines])


@pytest.fixture
def po(tmp_path):
    def read(*entries, language="ru", plurals=RUSSIAN):
        header = f'msgid ""\nmsgstr "Language: {language}\\nPlural-Forms: {plurals}\\n"'
        (tmp_path / "a.po").write_text("\n\n".join([header, *entries, ""]), "utf-8")
        return translations.read(tmp_path / "a.po")

    return read


@pytest.fixture
def speak(monkeypatch):
    return lambda compiled: monkeypatch.setattr(i18n, "language", i18n.Language(**compiled[1]))


@every_language
def test_a_translation_has_no_faults(path):
    catalogue = translations.read(path)
    template = translations.read(translations.TEMPLATE)
    assert list(translations.faults(path.stem, catalogue, template)) == []
    rule, table = c2py(catalogue.plural_expr), translations.plural_table(catalogue)
    assert all(rule(n) == int(table[min(n, 100 + n % 100)]) for n in range(3000))


def test_the_menu_offers_each_translation():
    names = re.search(r"NAMES = {(.*?)}", (ROOT / "static/js/language.js").read_text("utf-8"), re.S)
    offered = {tag.replace("-", "_") for tag in re.findall(r'([\w-]+)"?:', names[1])}
    assert offered == {"en_GB", *(path.stem for path in translations.paths())}


def test_the_build_and_the_tests_have_the_same_babel():
    assert dependencies.BABEL in (ROOT / "requirements-dev.txt").read_text().split()


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (MOVE + '"Zug"', "lacks {number}"),
        (MOVE + '"Zug {number} {zahl}"', "has {zahl}"),
        (MOVE + '"Zug {number.real}"', "has {number.real}"),
        (MOVE + '"Zug {number:d}"', "has {number:d}"),
        (MOVE + '"Zug {number"', "stray brace"),
        (boxes("{count} a", "{count} b"), "needs every plural form"),
        (boxes("{count} a", "", "{count} c"), "needs every plural form"),
        (boxes("one a", "{count} b", "{count} c"), "lacks {count}"),  # It is 21's form too.
        ('msgid "Gone"\nmsgstr "Weg"', "not in the template"),
        ('msgid "One box"\nmsgstr "a"', "not in the template"),
    ],
)
def test_a_fault_is_named_with_its_line_and_is_not_shipped(po, entry, fault):
    [found] = translations.faults("ru", po(entry), TEMPLATE)
    assert found.startswith("Line 4: ")
    assert fault in found
    assert translations.compiled(po(entry), TEMPLATE)[1]["messages"] == {}


def test_the_header_must_fit_the_language(po):
    two = "nplurals=2; plural=n != 1;"
    assert "Plural-Forms" in next(translations.faults("ru", po(plurals=two), TEMPLATE))
    assert "Language: uk" in next(translations.faults("uk", po(), TEMPLATE))
    german = po(boxes("Eine Kiste", "{count} Kisten"), language="de", plurals=two)
    assert list(translations.faults("de", german, TEMPLATE)) == []
    with pytest.raises(CommandError, match=r"a\.po cannot be read"):
        po("msgid what")


def test_plurals_follow_the_language_and_what_is_missing_or_fuzzy_is_english(po, speak):
    entries = boxes("{count} a", "{count} b", "{count} c"), f'#, fuzzy\n{MOVE}"Zug {{number}}"'
    more = 'msgctxt "file"\nmsgid "Open"\nmsgstr "Auf"', 'msgid "Play"\nmsgstr "Los"'
    compiled = translations.compiled(po(*entries, *more), TEMPLATE)
    assert compiled[0] == {"Play": "Los"}
    speak(compiled)
    counted = [i18n.ngettext("One box", "{count} boxes", n) for n in (0, 1, 3, 11, -21, 112, 1022)]
    assert counted == ["0 c", "1 a", "3 b", "11 c", "-21 a", "112 c", "1,022 b"]
    assert (i18n.pgettext("file", "Open"), i18n.gettext("Open")) == ("Auf", "Open")
    assert i18n.gettext("Move {number}", number=2) == "Move 2"


def test_a_merge_keeps_the_header_and_offers_the_old_words_for_a_changed_sentence(po, tmp_path):
    before = po('msgid "Move {number}."\nmsgstr "Zug {number}."', 'msgid "Play"\nmsgstr "Los"')
    (tmp_path / "b.po").write_bytes(once := translations.merged(before, TEMPLATE))
    after = translations.read(tmp_path / "b.po")
    assert translations.plural_table(after) == translations.plural_table(before)
    assert (after["Move {number}"].string, after["Move {number}"].fuzzy) == ("Zug {number}.", True)
    assert translations.usable(after) == {"Play": "Los"}
    assert translations.merged(after, TEMPLATE) == once


def test_the_notes_on_placeholders_are_all_in_use():
    used = set(re.findall(r"{(\w+)}", (LOCALE / "parlour.pot").read_text("utf-8")))
    assert sentences.NOTES["placeholders"].keys() <= used


@pytest.mark.parametrize(
    "board",
    [
        "#####\n#@$ #\n#####",
        "######\n#@$$.#\n######",
        "######\n#@@$.#\n######",
        "#####\n# $.#\n#####",
        "#####\n#@$. \n#####",
        "#####\n#@ .#\n#####",
        "300#|#@$.#|300#",
    ],
)
def test_a_broken_level_is_stored_in_english_and_shown_translated(board, speak):
    file = f"#####\n#@$.#\n#####\n\n{board}".encode()
    english = read_levels(file)
    speak(pseudo_language.compiled())
    assert read_levels(file) == english
    shown = translated(english[1]["problem"])
    assert not re.search("[aeiou]", shown)
    assert re.findall(r"\d+", shown) == re.findall(r"\d+", english[1]["problem"])
    assert translated("Their own words.") == "Their own words."


# In a new interpreter, since the language must be in place before anything is imported.
WRITE_EVERYTHING = """
import json, sys
from core import i18n
i18n.language = i18n.Language(**json.load(sys.stdin))
from tests.language_neutral import everything_written
print(json.dumps([i18n.gettext("Undo"), everything_written()]))
"""


def test_links_files_and_stored_data_are_the_same_in_every_language():
    def written(language):
        settings = os.environ | {"LANG": "de_DE.UTF-8", "LANGUAGE": "de"}
        command = [sys.executable, "-c", WRITE_EVERYTHING]
        given = json.dumps(language).encode()
        return json.loads(subprocess.check_output(command, input=given, cwd=ROOT, env=settings))

    english, other = written({}), written(pseudo_language.compiled()[1])
    assert (english[0], other[0]) == ("Undo", pseudo_language.pseudo("Undo"))
    assert english[1] == other[1]
    assert "Duo against Expert" in english[1]["csv"]
    assert "Title: First push" in english[1]["lessons.sok"]
