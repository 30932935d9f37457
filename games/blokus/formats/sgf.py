"""The syntax of the Smart Game Format: trees of nodes, and nodes of properties."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.errors import MalformedError
from core.i18n import gettext

Node = dict[str, list[str]]
"""Each property's values. Escapes are left in: no property that we use has any."""

MAX_NESTING = 1000

_VALUE = r"\[((?:[^\]\\]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
_TOKEN = re.compile(rf"\s*+(?:([()]|;[\s;]*+)|([A-Za-z0-9]++)((?:\s*+{_VALUE})++))", re.DOTALL)
_STRAY_PROPERTY = re.compile(r"[\s;)]*+[A-Za-z0-9]++\s*+\[")
_FIRST_TREE = re.compile(r"\(\s*+;")


class MainLine(NamedTuple):
    nodes: list[Node]
    left_out: bool  # whether there are variations or further trees


def main_line(text: str) -> MainLine:
    """The nodes of the first tree, taking the first variation wherever it branches.

    >>> main_line("(;GM[Blokus Duo](;B[e10])(;B[e9,e10]))")
    MainLine(nodes=[{'GM': ['Blokus Duo']}, {'B': ['e10']}], left_out=True)
    """
    nodes: list[Node] = []
    depth, on_main_line, in_node, left_out = 0, True, False, False
    for token in _tokens(text):
        mark, name, values = token.group(1, 2, 3)
        if name and not in_node:
            raise _damaged(text, token.start(2))
        in_node = mark not in ("(", ")")
        if mark == "(":
            depth, left_out = depth + 1, left_out or not on_main_line
            if depth > MAX_NESTING:
                raise MalformedError(
                    gettext("The variations nest more than {most} deep.", most=MAX_NESTING)
                )
        elif mark == ")":
            depth, on_main_line = depth - 1, False
            if depth == 0:
                left_out |= _has_another_tree(text, token.end())
                break
        elif on_main_line and mark:
            nodes.append({})
        elif on_main_line:
            nodes[-1].setdefault(name.upper(), []).extend(_VALUES.findall(values))
    return MainLine(nodes, left_out)


def _has_another_tree(text: str, end: int) -> bool:
    """Words may follow a tree. Properties may not: then a stray bracket has closed it early."""
    if _STRAY_PROPERTY.match(text, end):
        raise _damaged(text, end - 1)
    return bool(_FIRST_TREE.search(text, end))


def _tokens(text: str) -> Iterator[re.Match[str]]:
    """Tokens for as long as they are asked for. Text before the first tree is skipped."""
    tree = _FIRST_TREE.search(text)
    if not tree:
        raise MalformedError(gettext("This is not a .blksgf file: there is no game in it."))
    at = tree.start()
    while token := _TOKEN.match(text, at):
        yield token
        at = token.end()
    rest = text[at:].lstrip()
    if ")" not in rest:
        raise MalformedError(gettext("The file is cut short: it ends in the middle of the game."))
    raise _damaged(text, len(text) - len(rest))


def _damaged(text: str, at: int) -> MalformedError:
    line, near = str(text.count("\n", 0, at) + 1), repr(text[at : at + 12])
    return MalformedError(
        gettext("The file is damaged in line {line}, at {text}.", line=line, text=near)
    )
