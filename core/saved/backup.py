"""Everything that a browser holds, as one file, and how such a file merges into another browser.

Merging is planned here and changes nothing; applying the plan twice is the same as once.
"""

import json
from collections.abc import Mapping

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from core.saved.bests import empty_book, merged, read_book
from core.saved.envelope import VERSION, NewerVersionError, unwrap, wrap
from core.saved.history import PastGame, history_prefix, read_past_game, write_past_game
from core.saved.slots import read_save
from core.saved.store import ASIDE, aside_key

KIND = "Parlour backup"  # not prose
MOST_BYTES = 200_000_000
Texts = Mapping[str, str]
"""Stored values by key, still in their envelopes."""


class BackupError(MalformedError):
    """A file that cannot be imported."""


def write_backup(store: Texts, archive: Texts, made: str) -> str:
    content = {"kind": KIND, "version": VERSION, "made": made, "store": store, "archive": archive}
    return json.dumps(content, indent=1)


def read_backup(data: bytes) -> tuple[str, Texts, Texts]:
    """When it was made, and what the store and the archive held."""
    try:
        content = json.loads(data)  # This also reads UTF-16 and a byte order mark.
        if content["kind"] != KIND:
            raise KeyError("kind")
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        if KIND.encode() in data[:100]:
            raise BackupError(gettext("This backup is cut off or damaged.")) from error
        raise BackupError(gettext("This file is not a Parlour backup.")) from error
    try:
        if expect(content["version"], int) > VERSION:
            raise NewerVersionError
        store, archive = (
            {key: expect(text, str) for key, text in content[part].items()}
            for part in ("store", "archive")
        )
        return expect(content["made"], str), store, archive
    except NewerVersionError:
        raise BackupError(
            gettext("This backup is from a newer version of Parlour. Reload first.")
        ) from None
    except (MalformedError, KeyError, AttributeError) as error:
        raise BackupError(gettext("This backup is damaged.")) from error


def plan_import(data: bytes, store: Texts, archive: Texts) -> tuple[dict[str, str], dict[str, str]]:
    """What to write to the store and to the archive. Nothing is ever to be removed."""
    made, their_store, their_archive = read_backup(data)
    merge = Merge(made, dict(store), dict(archive))
    for theirs, ours in ((their_archive, merge.archive), (their_store, merge.store)):
        for key, text in theirs.items():
            merge.take(key, text, ours)
    return (
        {key: text for key, text in merge.store.items() if store.get(key) != text},
        {key: text for key, text in merge.archive.items() if archive.get(key) != text},
    )


class Merge:
    """Records merge, games are never lost, and of anything else ours is kept."""

    def __init__(self, made: str, store: dict[str, str], archive: dict[str, str]) -> None:
        self.made = made
        self.store = store
        self.archive = archive

    def take(self, key: str, text: str, into: dict[str, str]) -> None:
        kind = _kind(key)
        if not _is_readable(key, text):
            into[aside_key(key, text)] = text
            return
        if key in into and not _is_readable(key, into[key]):
            damaged = into.pop(key)
            into[aside_key(key, damaged)] = damaged
        if kind == "records":
            ours = unwrap(into[key], read_book) if key in into else empty_book()
            both = merged(ours, unwrap(text, read_book))
            if both != ours:
                into[key] = wrap(both)
        elif kind == "slot" and key in into:
            into[key] = self._either_game(into[key], text)
        elif kind == "history" and key in into:
            versions = [(unwrap(each, read_past_game), each) for each in (into[key], text)]
            into[key] = max(versions, key=lambda version: version[0].record.elapsed)[1]
        else:
            into.setdefault(key, text)

    def _either_game(self, our_text: str, their_text: str) -> str:
        """A slot has room for one. If both are under way, theirs goes among the past games."""
        ours, theirs = (unwrap(text, read_save) for text in (our_text, their_text))
        if ours.id == theirs.id:
            return their_text if theirs.elapsed > ours.elapsed else our_text
        past_key = history_prefix(theirs.game) + theirs.id
        if past_key in self.archive or not _is_under_way(their_text):
            return our_text
        if not _is_under_way(our_text):
            return their_text
        past = PastGame(
            self.made, gettext("Unfinished, from a backup"), theirs.without_undone(), False
        )
        self.archive[past_key] = wrap(write_past_game(past))
        return our_text


def _kind(key: str) -> str:
    return "aside" if key.startswith(ASIDE) else [*key.split("/"), ""][1]


def _is_readable(key: str, text: str) -> bool:
    readers = {"records": read_book, "slot": read_save, "history": read_past_game}
    try:
        if _kind(key) != "aside":
            unwrap(text, readers.get(_kind(key), lambda data: data))
    except MalformedError:
        return False
    return True


def _is_under_way(save: str) -> bool:
    return unwrap(save, lambda data: bool(data.get("under_way")))
