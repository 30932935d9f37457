"""Writes the template that a translation starts from. It changes only when the sentences do."""

import io

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from parlour.project import ROOT, read_tree

TEMPLATE = ROOT / "locale" / "parlour.pot"
HEADER = "# The sentences that players read. `python3 -m parlour sentences` writes this file."
VARYING_FIELDS = (b'"POT-Creation-Date:', b'"Generated-By:')


def sources() -> dict[str, bytes]:
    files = read_tree(ROOT / "core", "core/") | read_tree(ROOT / "games", "games/")
    return {path: files[path] for path in sorted(files) if path.endswith(".py")}


def template(files: dict[str, bytes]) -> bytes:
    catalogue = Catalog(project="Parlour", header_comment=HEADER, charset="utf-8")
    for path, source in files.items():
        found = extract("python", io.BytesIO(source), comment_tags=["Translators:"])
        for _line, text, comments, context in found:
            catalogue.add(text, locations=[(path, 0)], auto_comments=comments, context=context)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "50% done" for one
    written = io.BytesIO()
    write_po(written, catalogue, width=100, sort_output=True, include_lineno=False)
    lines = written.getvalue().splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(VARYING_FIELDS))


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template(sources()))
    print(f"The sentences are in {TEMPLATE.relative_to(ROOT)}.")
