"""The text between the boards of a .sok or XSB file: titles, authors and saved games."""

import re
from itertools import groupby

from games.sokoban.formats.entry import Listing

Gap = list[str]
"""The lines between two boards, or between a board and an end of the file."""

_KEY = re.compile(
    r"(title|author|collection|set|copyright|comment|description|date|id|e-?mail|url|homepage"
    r"|web ?site|solution|solver)\s*:(.*)",
    re.IGNORECASE,
)
_MOVES = re.compile(r"[lurdLURD0-9()*\[\] ]+")
_GAME_HEADING = re.compile(r"(best )?(solution|save ?game|snapshot)\b", re.IGNORECASE)


def annotate(listing: Listing, gaps: list[Gap]) -> None:
    """Give the listing and its entries what the text says. There is one gap more than boards."""
    gaps = [[line.strip().lstrip(";").strip() for line in gap] for gap in gaps]
    keys = [_keys(gap) for gap in gaps]
    before, after = gaps[:-1], gaps[1:]
    below = _titles_are_below(gaps)
    keys_above = _keys_are_above(gaps, keys)
    for at, entry in enumerate(listing.entries):
        own = keys[at if keys_above else at + 1]
        caption = _text(after[at])[0] if below else _heading(before[at])
        entry.title = own.get("title") or caption
        entry.author = own.get("author", "")
        entry.saved_games = _saved_games(after[at])
    header = keys[0]
    listing.title = header.get("collection") or header.get("set", "")
    if not keys_above:
        listing.title = listing.title or header.get("title", "")
        listing.author = header.get("author") or header.get("copyright", "")


def _text(gap: Gap) -> list[str]:
    return [line for line in gap if line]


def _keys(gap: Gap) -> dict[str, str]:
    """The first value given for each key, such as `Title:`."""
    found = (_KEY.fullmatch(line) for line in reversed(gap) if line)
    return {key[1].lower(): key[2].strip() for key in found if key}


def _heading(gap: Gap) -> str:
    """The last line before a board, if it stands alone and is nothing else."""
    paragraphs = [list(lines) for filled, lines in groupby(gap, bool) if filled]
    if not paragraphs:
        return ""
    lines = [line for line in paragraphs[-1] if not _KEY.match(line)]
    if len(lines) == 2 and lines[1].startswith("'"):  # a number, and a name on the next line
        return " ".join(lines)
    if len(lines) != 1 or lines[0] != paragraphs[-1][0] or _GAME_HEADING.match(lines[0]):
        return ""
    follows_game_heading = len(paragraphs) > 1 and _GAME_HEADING.match(paragraphs[-2][-1])
    return "" if follows_game_heading and _MOVES.fullmatch(lines[0]) else lines[0]


def _titles_are_below(gaps: list[Gap]) -> bool:
    """Whether the line after each board names that board, and not the next one."""
    header, *after = gaps
    if not after or not all(len(_text(gap)) == 1 and _heading(gap) for gap in after):
        return False
    first, last = _heading(header), _heading(after[-1])
    if not first:
        return not (_MOVES.fullmatch(last) and not last.isdigit())
    if len(after) == 1:
        return False
    clings_to_board_above = all(gap[0] for gap in after) and not any(g[-1] for g in after[:-1])
    return clings_to_board_above or (_is_numbered(last) and not _is_numbered(first))


def _is_numbered(title: str) -> bool:
    return any(character.isdigit() for character in title)


def _keys_are_above(gaps: list[Gap], keys: list[dict[str, str]]) -> bool:
    """Whether `Title:` stands before every board. The format puts it after, but people do not."""
    if "title" in keys[-1] or not all("title" in found for found in keys[:-1]):
        return False
    return not any(gap[0] and not gap[-1] for gap in gaps[1:-1])


def _saved_games(gap: Gap) -> list[str]:
    """Each run of lines that could be moves. Only a replay can tell whether it is."""
    games: list[list[str]] = [[]]
    for line in gap:
        if _MOVES.fullmatch(line):
            games[-1].append(line)
            continue
        if games[-1]:
            games.append([])
        if _GAME_HEADING.match(line) and _MOVES.fullmatch(moves := line.partition(":")[2]):
            games[-1].append(moves)
    return ["".join(lines) for lines in games if lines]
