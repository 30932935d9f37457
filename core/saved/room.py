"""How much of the browser's storage each game, and the photos, take."""

from collections import defaultdict
from collections.abc import Container, Mapping

from core.saved.archive import Archive, scan
from core.saved.keys import PHOTOS, THUMBNAILS
from core.saved.store import Store

MOVES, SUMMARIES, REST = range(3)
KINDS = {
    "moves": MOVES,
    "game": MOVES,
    "index": SUMMARIES,
    "statistics": SUMMARIES,
    "balance": SUMMARIES,
}


async def room_used(store: Store, archive: Archive, owners: Container[str]) -> dict[str, list[int]]:
    """By owner, the characters of its moves, its summaries and the rest. "" has all else."""
    used: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])

    def add(texts: Mapping[str, str]) -> None:
        for key, text in texts.items():
            first, second, *_ = *key.replace(THUMBNAILS, PHOTOS, 1).split("/"), ""
            owner, kind = (second, first) if first in KINDS else (first, second)
            used[owner if owner in owners else ""][KINDS.get(kind, REST)] += len(text)

    add(store.texts())
    async for texts in scan(archive):
        add(texts)
    return used
