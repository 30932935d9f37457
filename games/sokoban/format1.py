"""How format 1 named Pixel Hero's things. See core/saved/format1.py."""

from dataclasses import replace

from core.play.record import Record, digest
from core.saved import format1
from core.saved.autosave import Place
from games.sokoban.play import Variant
from games.sokoban.saved.progress import CHALLENGE, LEVEL

ENDLESS = {"Easy map": "0", "Medium map": "1", "Hard map": "2"}  # not prose


def place(record: Record, slot: str) -> tuple[Record, Place]:
    """A past game says only in its notes, and in English, where it was played."""
    record, usual = format1.place(record, slot)
    notes, key = record.notes, digest(record.setup)
    if usual.occasion != "own":
        return record, usual
    if "shelf" in notes or slot.startswith(LEVEL):
        return record, Place(LEVEL + key, variant=Variant.LEVEL)
    if notes.get("from") == "A challenge":  # not prose
        return record, Place(CHALLENGE + key, variant=Variant.CHALLENGE)
    if notes.get("from") == "Endless" and (
        level := ENDLESS.get(notes.get("title", ""))
    ):  # not prose
        record = replace(record, notes={**notes, "difficulty": level})
        return record, Place(f"endless/{level}", variant=Variant.ENDLESS)
    return record, Place(Variant.TRIAL.value, variant=Variant.TRIAL)


def counter(name: str) -> list[tuple[str, str]]:
    if name.startswith("helped/"):
        return [(name.removeprefix("helped/"), "helped")]
    return [(name, "won"), (name, "played")]


def table(name: str) -> tuple[str, str]:
    return name, "moves"
