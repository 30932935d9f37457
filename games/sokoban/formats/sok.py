"""XSB, .txt and .sok: boards with free text between them. This module tells the two apart."""

import re
from collections.abc import Iterator
from itertools import groupby

from games.sokoban.formats.entry import Entry, Listing
from games.sokoban.formats.notes import annotate

_QUOTE_MARKS = re.compile(r"^ {0,3}>(?: ?>)*", re.MULTILINE)
_ODD_SPACES = str.maketrans("\xa0\u2007\u202f", "   ", "\0\ufeff\u200b\x0c\x1a")
_BLANK_LINES = re.compile(r"\n\s*\n")
_PLAIN_ROW = re.compile(r"[-_ #@+$*.]+")
_CODED_ROW = re.compile(r"[-_ #@+$*.pPbB0-9()|]+")
_COMMENT_START = re.compile(r"\s*comment\s*:\s*", re.IGNORECASE)
_COMMENT_END = re.compile(r"\s*comment[-_ ]?end\s*:?", re.IGNORECASE)


def read_sok(text: str) -> Listing:
    text = _QUOTE_MARKS.sub("", text.translate(_ODD_SPACES))
    text = _BLANK_LINES.sub("\n\n", text)
    lines = [line.rstrip() for line in text.split("\n") if not line.startswith("::")]
    listing = Listing(has_runs=True)
    gaps: list[list[str]] = [[]]  # the text before each board, and after the last
    for is_board, block in _blocks(_without_comments(lines)):
        if is_board:
            listing.add(Entry(block))
            gaps.append([])
        else:
            gaps[-1] += block
    annotate(listing, gaps)
    return listing


def _without_comments(lines: list[str]) -> list[str]:
    """Empty every `Comment:` block, which may quote a board. One that never ends is left alone."""
    kept: list[str] = []
    opened = None
    for line in lines:
        kept.append(line)
        if _COMMENT_START.fullmatch(line):
            opened = len(kept)
        elif opened is not None and _COMMENT_END.fullmatch(line):
            del kept[opened:]
            opened = None
    return kept


def _blocks(lines: list[str]) -> Iterator[tuple[bool, list[str]]]:
    """The lines in runs, each with whether it is a board."""
    rows = [bool(line) and _is_row(line) for line in lines]
    in_board = rows.copy()
    for at in range(1, len(lines) - 1):
        # A row with a typing mistake breaks its board, but does not cut it in two.
        if rows[at - 1] and rows[at + 1] and not rows[at]:
            in_board[at] = lines[at].count("#") > 1 and not lines[at].lstrip().startswith(";")
    numbers = range(0)
    for is_board, run in groupby(in_board):
        numbers = range(numbers.stop, numbers.stop + sum(1 for _ in run))
        if not is_board:
            yield False, lines[numbers[0] : numbers[-1] + 1]
        elif _has_contents([lines[at] for at in numbers if rows[at] or "$" in lines[at]]):
            yield True, [lines[at].expandtabs() for at in numbers]
        else:
            yield False, [""]


def _is_row(line: str) -> bool:
    line = line.replace("\t", " ")
    if _PLAIN_ROW.fullmatch(line):
        return True
    if not _CODED_ROW.fullmatch(line):
        return False
    if line.endswith("|") or "#" not in line:
        return line.endswith("|")
    # Digits and brackets also make titles, such as "#50 (3)". A row has a wall at each end.
    core = line.strip("-_ |()0123456789")
    return core[0] in "#*B" and core[-1] in "#*B" and not line.rstrip(")")[-1].isdigit()


def _has_contents(rows: list[str]) -> bool:
    """False for a rule drawn across the page with `#`, `*` or `-`."""
    text = "".join(rows)
    if "#" not in text:
        return len(rows) > 2 and ("@" in text or "+" in text)
    return any(row.strip("-_ \t").strip("#") and row.strip("-_ \t*") for row in rows)
