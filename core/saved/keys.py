"""The keys that are looked for at every start, apart from the code that would then be needed."""

from core.saved.store import Store

PHOTOS, THUMBNAILS = "photos/", "thumbnails/"
IMPORT = "import/"
MARKER, PENDING = IMPORT + "marker", IMPORT + "pending"
SLOT, REPLACED, HISTORY, RECORDS, PICTURE = "slot", "replaced", "history", "records", "picture"
"""The second part of each key that only format 1 has."""


def old_kind(key: str) -> str | None:
    kind = [*key.split("/"), ""][1]
    return kind if kind in (SLOT, REPLACED, HISTORY, RECORDS, PICTURE) else None


def has_format_1(store: Store) -> bool:
    """Both formats keep Photo Puzzle's current photo under the same key."""
    return any(old_kind(key) not in (None, PICTURE) for key in store.keys())  # noqa: SIM118
