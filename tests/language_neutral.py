"""Every kind of link, file and stored value, for comparing between languages."""

from dataclasses import replace

from core.dice import Dice
from core.i18n import translate
from core.saved.labels import Labels
from core.saved.links import write_link
from core.saved.spreadsheet import write_rows
from games.blokus.formats import blksgf
from games.jigsaw.formats.gift import Gift, write_gift
from games.sokoban.formats.export import as_exported, write_sok
from games.sokoban.maps import collections
from games.sokoban.maps.names import PASTED
from tests.every_game import BY_NAME, GAMES
from tests.support import play_of

TITLED = {
    "blokus": [{"variant": "duo", "level": "level5"}, {"variant": "four", "friends": "Ann"}],
    "mines": [{"level": "expert", "kind": "no-guess"}, {"mines": "12"}],
    "photo": [{"picture": "Red panda"}],
    "sokoban": [
        {"shelf": "lessons", "index": "1"},
        {"shelf": "microban-1", "index": "1"},
        {"shelf": f"0/{PASTED}2027-01-05T10:00", "index": "0"},
        {"difficulty": "1"},
        {"title": "", "origin": "challenge"},
    ],
}


def everything_written():
    written = {"csv": ""}
    for game in GAMES:
        dice = Dice(1)
        record = replace(game.played(game.setup(dice), dice), id="0" * 12)
        saved = (slot := play_of(game.play_class, record).session.slot).slot.get()
        written[game.name] = [write_link(record), slot.slot.store.texts()]
        labels = game.optional("labels", "GameLabels", Labels)(translate)
        others = [saved.summary._replace(about=about) for about in TITLED.get(game.name, [])]
        written["csv"] += write_rows([saved.summary, *others], labels)

    lessons = collections.lessons_collection()
    pasted = collections.imported_collection(
        f"{PASTED}2027-01-05T10:00", [collections.Item("", "", "#####|#@$.#|#####")]
    )
    for name, collection in ("lessons.sok", lessons), ("pasted.sok", pasted):
        written[name] = write_sok(as_exported(collection), [[]] * len(collection.items))
    written["blksgf"] = blksgf.write(BY_NAME["blokus"].setup(Dice(1)), [])
    written["gift"] = write_gift(Gift(b"\xff\xd8\xff\xda", 4, 1, False, ""), "here").decode()
    return written
