"""Whatever a player reads goes through gettext, whole, so that it can be translated.

Prose is told from other strings by rule of thumb. Where that is wrong, end the string's first line,
or its statement's, with `# not prose`.
"""

import ast
import io
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from parlour import sentences, translations

LOOKING_UP = ("core/i18n.py", "core/stored_sentences.py")
SOURCES = {
    path: text
    for path, text in sentences.sources().items()
    if path.startswith(("core/", "games/")) and path.endswith(".py") and path not in LOOKING_UP
}
# How many leading arguments are literal.
LITERALS = {"gettext": 1, "gettext_noop": 1, "pgettext": 2, "ngettext": 2}
RESHAPING = {"lower", "upper", "capitalize", "title", "format", "replace", "removesuffix"}
PROGRAMMER_ERRORS = re.compile(
    r"(Assertion|Import|Index|Key|Lookup|NotImplemented|OutOfTime|Runtime|Type|Value)Error"
)
# The calls that take a label first, and the keywords whose values are read or spoken.
LABELLED = re.compile(r"Action|announce|card|checkbox|choice|gauge|refuse|tell|toggle|\w+Error")
SHOWN_KEYWORDS = {"alt", "aria_label", "aria_description", "label", "placeholder", "title"}
# The calls and keywords whose strings are for the browser or a parser.
CODE_CALLS = {"compile", "fullmatch", "match", "matches", "querySelector", "run_js", "TypeVar"}
CODE_CALLS |= {"closest", "getattr", "hasattr", "matchMedia", "NewType", "startswith", "sub"}
CODE_CALLS |= {"drawn"}  # pixel art
CODE_KEYWORDS = {"classes", "keys", "kind", "style"}
KEY = re.compile(
    r"((Ctrl|Shift)\+)*(.|Arrow\w*|Backspace|Delete|End|Enter|Escape|Home|Page\w+|Space|Tab)"
)
WORD = re.compile(r"[A-Za-z]{2}")
# A capitalised word, words that end a sentence, three words in a row, or a word beside a value.
SENTENCE = re.compile(
    r"^\W*[A-Z][a-z’]+($|[ ,.:!?…])|[a-z}][.!?…]$(?<!\}\.)|[a-z’]+,? [a-z’]+ [a-z]+|\} [a-z]{2,}\b"
)


def name_of(node):
    """The name of the function that a node calls, if it is a call."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", "")


def text_of(node):
    """A string literal's text, with {} for each value in an f-string."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(text_of(part) or "{}" for part in parts)
    return None


def is_translated(node):
    if isinstance(node, ast.IfExp):
        return is_translated(node.body) or is_translated(node.orelse)
    return name_of(node) in LITERALS


def bad_calls(tree):
    for call in ast.walk(tree):
        if not (count := LITERALS.get(name_of(call))):
            continue
        literals = [getattr(argument, "value", None) for argument in call.args[:count]]
        if [type(literal) for literal in literals] != [str] * count:
            yield call, "the message is not a literal"
            continue
        fields = {field for text in literals for _, field, _, _ in Formatter().parse(text)}
        given = {keyword.arg or "**" for keyword in call.keywords}
        implied = {None, "count"} if name_of(call) == "ngettext" else {None}
        if fields - implied != given - implied:
            yield call, f"the values {sorted(given)} do not fit {literals[-1]!r}"


def glued(tree):
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(op=ast.Add() | ast.Mod(), left=left, right=right):
                parts = [left, right]
            case ast.AugAssign(value=part) | ast.FormattedValue(value=part):
                parts = [part]
            case ast.Attribute(value=part, attr=method) if method in RESHAPING:
                parts = [part]
            case _:
                continue
        if any(map(is_translated, parts)):
            yield node, f"translated text is joined or reshaped: {ast.unparse(node)[:70]}"


def untranslated(node, shown=False):
    """The prose under a node. `shown` says that its value goes on the page, whatever it is."""
    name = name_of(node)
    if (text := text_of(node)) is not None:
        if WORD.search(text) and (shown or (SENTENCE.search(text) and not KEY.fullmatch(text))):
            yield node, repr(text[:70])
            return
        children = [part.value for part in getattr(node, "values", []) if text_of(part) is None]
    elif name in CODE_CALLS or PROGRAMMER_ERRORS.fullmatch(name) or is_never_shown(node):
        return
    elif name in LITERALS:
        children = [*node.args[LITERALS[name] :], *node.keywords]
    else:
        types = getattr(node, "annotation", None), getattr(node, "returns", None)
        children = [child for child in ast.iter_child_nodes(node) if child not in types]
    on_page = shown_parts(node, shown)
    for child in children:
        yield from untranslated(child, child in on_page)


def is_never_shown(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.Compare() | ast.MatchValue():
            return True
        case ast.Subscript(value=ast.Name(id="Literal")):
            return True
    return isinstance(node, ast.keyword) and node.arg in CODE_KEYWORDS


def shown_parts(node, shown):
    match node:
        case ast.Call(args=arguments) if name_of(node) == "el":
            return arguments[1:]
        case ast.Call(args=arguments) if LABELLED.fullmatch(name_of(node)):
            return arguments[:1]
        case ast.keyword(arg=keyword, value=value) if keyword in SHOWN_KEYWORDS:
            return [value]
        case ast.IfExp(body=body, orelse=otherwise) if shown:
            return [body, otherwise]
        case ast.List(elts=parts) | ast.BoolOp(values=parts) if shown:
            return parts
    return []


def faults(check, source):
    tree, lines = ast.parse(source), source.splitlines()
    excused = {number for number, line in enumerate(lines, 1) if line.endswith("# not prose")}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.lineno in excused:
            excused.update(range(node.lineno, node.end_lineno + 1))
    return sorted((node.lineno, why) for node, why in check(tree) if node.lineno not in excused)


def package_of(path):
    folders = path.split("/")[:-1]
    return ".".join(folders[: 3 if path.startswith("core/web/") else 2])


@pytest.mark.parametrize("package", sorted(set(map(package_of, SOURCES))))
@pytest.mark.parametrize("check", [bad_calls, glued, untranslated])
def test_sentences_can_be_translated(check, package):
    found = [
        f"{path}:{line}: {why}"
        for path, source in SOURCES.items()
        if package_of(path) == package
        for line, why in faults(check, source.decode())
    ]
    if found:
        pytest.fail("\n".join(["", *found]), pytrace=False)


@pytest.mark.parametrize(
    ("check", "wrong", "right"),
    [
        (bad_calls, "gettext(text)", "gettext('Won')"),
        (bad_calls, "gettext(f'{n} left')", "gettext('{n} left', n=n)"),
        (bad_calls, "gettext('{n} left')", "ngettext('One left', '{count} left', n)"),
        (bad_calls, "gettext('Won', n=n)", "pgettext('verb', 'Open {name}', name=name)"),
        (glued, "gettext('Won') + '!'", "gettext('Won!')"),
        (glued, "f'{gettext(\"Won\")}!'", "[gettext('Won')] + more"),
        (glued, "gettext('Won').lower()", "name.lower()"),
        (untranslated, "el('p.note', 'won' if won else None)", "el('p.note', role='status')"),
        (untranslated, "Action('undo', [], run)", "Action(gettext('Undo'), ['Escape'], run)"),
        (untranslated, "raise LinkError('too big')", "raise TypeError('This is no game.')"),
        (untranslated, "text = f'{n} moves'", "text = f'{n}px'"),
        (untranslated, "gettext('A {thing}', thing='Box')", "'''A box is pushed.'''"),
        (untranslated, "def f(a='Box'): ...", "def f(a: 'Box') -> 'Box': ..."),
        (untranslated, "TAG = 'Title'", "TAG = 'Title'  # not prose"),
    ],
)
def test_each_check_tells_wrong_from_right(check, wrong, right):
    assert len(faults(check, wrong)) == 1
    assert faults(check, right) == []


def written(files):
    return translations.written(sentences.template(files))


def test_the_template_has_notes_and_flags_and_does_not_change_when_code_moves():
    first = b"# Translators: a verb.\npgettext('file', 'Open')\n"
    second = b"ngettext('{count}% of a push', '{count}% of pushes', 2)\n"
    template = written({"a.py": first + second})
    assert template == written({"a.py": b"\n" + second + first})
    assert b"Creation-Date" not in template
    catalogue = read_po(io.BytesIO(template))
    assert catalogue.get("Open", "file").auto_comments == ["a verb."]
    assert b"\n#, python-brace-format\n" in template
    assert catalogue["{count}% of a push"].locations == [("a.py", None)]


def test_the_template_is_up_to_date():
    is_current = translations.TEMPLATE.read_bytes() == written(sentences.sources())
    assert is_current, "Run `python3 -m parlour sentences`."


def test_the_template_misses_no_message():
    """Babel would merge a plain text with a singular that is spelt the same."""
    extracted = set(map(translations.key, translations.read(translations.TEMPLATE)))
    asked_for = {
        ("\x04" if name_of(call) == "pgettext" else "\0").join(map(text_of, call.args[:count]))
        for source in SOURCES.values()
        for call in ast.walk(ast.parse(source))
        if (count := LITERALS.get(name_of(call)))
    }
    assert asked_for - extracted == set()


def test_the_template_has_what_shows_before_python_starts():
    found = sentences.template(
        {
            "a.html": b"<title>Games</title><nav aria-label='All'>Play\n  on <script>go()</script>",
            "a.js": b'i18n.gettext("Wait " + "{n} s", { n });',
            "a/game.toml": b'title = "Slide"\npitch = "Fifteen."',
            "gallery.json": b'[{"title": "Cat", "credit": "Ann Lee, public domain"}]',
        }
    )
    texts = "Games", "All", "Play on", "Wait {n} s", "Slide", "Fifteen.", "Cat", "public domain"
    assert {message.id for message in found} == {"", *texts}
