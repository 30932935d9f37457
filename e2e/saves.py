"""Reading and writing the game in hand from outside the page."""

import json
from importlib import import_module

from core.play.occasion import Occasion
from core.play.play import play_class_in
from core.saved.autosave import Place
from tests.support import Memory, autosave

SAVED_RECORD = """((game, slot) => {
    const read = (key) => JSON.parse(localStorage.getItem(`parlour/${game}/${key}`))?.data;
    const name = slot === "own" ? read("setting/slot") ?? slot : slot;
    const prefix = `parlour/${game}/current/`;
    const [pointer] = Object.keys(localStorage)
        .filter((key) => key === prefix + name || key.startsWith(`${prefix}${name}/`))
        .map((key) => JSON.parse(localStorage[key]).data)
        .sort((one, other) => other[2] - one[2]);
    const saved = pointer && read(`game/${pointer[0]}`);
    if (!saved) return null;
    const parts = [...saved.chunks.map((at) => read(`moves/${pointer[0]}/${at}`)), saved.record];
    const moves = parts.map((part) => part.moves).join(" ").trim();
    return { ...saved.record, moves, times: parts.flatMap((part) => part.times) };
})"""
VARIANTS = {"level": "level", "endless": "endless", "challenge": "map", "debug": "debug"}


def saved_record(game, slot="own"):
    """JavaScript for the record in a slot, or null. "daily" and "link" mean the latest."""
    return f"{SAVED_RECORD}({json.dumps(game)}, {json.dumps(slot)})"


def stored_texts(record, slot="own", play_class=None):
    """What localStorage holds when this game is in that slot."""
    play_class = play_class or play_class_in(
        import_module(f"games.{record.game}.play"), record.game
    )
    kind, backend = slot.partition("/")[0], Memory()
    occasion = Occasion(kind) if kind in set(Occasion) else Occasion.OWN
    autosave(backend, play_class, Place(slot, occasion, VARIANTS.get(kind, ""))).begin(record)
    return backend.texts
