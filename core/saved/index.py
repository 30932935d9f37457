"""One game's summaries in the archive: a line each, in a few values that are shared out by board.

So every attempt at a board is found with one small read, and a list of any length is sorted as
text, with only the lines that are shown ever parsed.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from core.errors import MalformedError
from core.saved.archive import LAST, Archive
from core.saved.envelope import VERSION
from core.saved.store import aside_key
from core.saved.summary import Summary, read_line, write_line

INDEX = "index/"
PARTS = 32
HEAD, BETWEEN, TAIL = f'{{"version":{VERSION},"data":[\n', ",\n", "\n]}"


def readable(lines: Iterable[str]) -> Iterator[Summary]:
    """A damaged line is passed over, and stays where it is."""
    for line in lines:
        with suppress(MalformedError):
            yield read_line(line)


def lines_in(text: str) -> list[str] | None:
    """None if the value is damaged."""
    is_whole = text.startswith(HEAD) and text.endswith(TAIL)
    return [*filter(None, text[len(HEAD) : -len(TAIL)].split(BETWEEN))] if is_whole else None


def salvaged(text: str) -> list[str]:
    lines = (line.removesuffix(",") for line in text.splitlines())
    return [write_line(summary) for summary in readable(lines)]


class Index:
    def __init__(self, game: str, texts: Mapping[str, str]) -> None:
        self.game = game
        self.damaged = {
            key: text
            for key, text in texts.items()
            if not text.endswith(TAIL) or not text.startswith(HEAD)
        }
        self._lines = {key: lines_in(text) or salvaged(text) for key, text in texts.items()}
        self._boards: dict[str, dict[str, list[str]]] = {}  # the parts that have been looked into
        self._changed = set(self.damaged)

    @classmethod
    async def load(
        cls, archive: Archive, game: str, boards: Iterable[str] | None = None
    ) -> "Index":
        """Whole, or just enough for these boards."""
        if boards is None:
            return cls(game, await archive.between(f"{INDEX}{game}/", f"{INDEX}{game}/{LAST}"))
        texts: dict[str, str] = {}
        for part in {_part(game, board) for board in boards}:
            texts |= await archive.between(part, part)
        return cls(game, texts)

    def lines(self) -> list[str]:
        return [line for part in self._lines for line in self._lines_of(part)]

    def on_board(self, board: str) -> list[Summary]:
        return list(readable(self._of_board(board)))

    def copies(self, summary: Summary) -> list[Summary]:
        """Those of the same game, whichever way they went."""
        lines = (line for line in self._of_board(summary.board) if f'"{summary.id}' in line)
        return [each for each in readable(lines) if each.id == summary.id]

    def find(self, summary: Summary) -> Summary | None:
        return next((each for each in self.copies(summary) if each.key == summary.key), None)

    def put(self, summary: Summary) -> None:
        line = write_line(summary)
        if line not in self._of_board(summary.board):
            self.remove(summary)
            self._of_board(summary.board).append(line)

    def remove(self, summary: Summary) -> None:
        lines, names = self._of_board(summary.board), f'"{summary.board}","{summary.key}",'
        lines[:] = [line for line in lines if names not in line]
        self._changed.add(_part(self.game, summary.board))

    def changes(self) -> dict[str, str]:
        aside = {aside_key(key, text): text for key, text in self.damaged.items()}
        return aside | {
            part: HEAD + BETWEEN.join(self._lines_of(part)) + TAIL for part in sorted(self._changed)
        }

    def _lines_of(self, part: str) -> list[str]:
        if part not in self._boards:
            return self._lines[part]
        return [line for lines in self._boards[part].values() for line in lines]

    def _of_board(self, board: str) -> list[str]:
        part = _part(self.game, board)
        if part not in self._boards:
            boards = self._boards[part] = defaultdict(list)
            for line in self._lines.setdefault(part, []):
                boards[line.partition('"')[2].partition('"')[0]].append(line)
        return self._boards[part][board]


def _part(game: str, board: str) -> str:
    return f"{INDEX}{game}/{zlib.crc32(board.encode()) % PARTS:02}"
