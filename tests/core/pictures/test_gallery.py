from pathlib import Path

from core.pictures.gallery import Exhibit, read_gallery
from games.tiles import rules
from games.tiles.daily import daily

FOLDER = Path(__file__).parents[3] / "static" / "gallery"
GALLERY = read_gallery((FOLDER / "gallery.json").read_bytes())
WEEK = [f"2026-12-{day}" for day in range(25, 32)]
PINNED = {
    "photo": [
        "dandelions hjrfwmxobclipsuaqkegvtdn",
        "giraffe eowixdcrvafntgjublpshkmq",
        "kingfisher jcekxofmvdhqwupgltbsrian",
        "pika imbgvrhfunotjpekaxqcswld",
        "red-panda eudrmigpckxjbstwlfahqvon",
        "crab gxqwbdpmcnlivsrojthkafeu",
        "dandelions xcdfqkrmeaghnsvowlbpujti",
    ],
    "swap": [
        "pika hwjxncoikvlsdrpufbaqmgyte",
        "red-panda rwbpqnghadokftsvemicjyxul",
        "crab iqbfetuyhxmnarjvgskcwdlop",
        "dandelions eroufgxplkmsiqwbhjdcvntay",
        "giraffe gtxyuelwshvirfnbjmockqapd",
        "kingfisher kgbcnsmywrvtljuiodaqephfx",
        "pika gdfamqcihsjlevxbuwotnkrpy",
    ],
}


def week(game, gallery):
    puzzles = [daily(game, day, gallery) for day in WEEK]
    return [
        f"{puzzle.picture} {bytes(tile + 97 for tile in puzzle.order).decode()}"
        for puzzle in puzzles
    ]


def test_every_picture_has_an_entry_with_a_credit():
    assert {path.name for path in FOLDER.iterdir()} == {
        "gallery.json",
        *(exhibit.file for exhibit in GALLERY.values() if exhibit.credit),
    }


def test_past_dailies_never_change():
    assert {game: week(game, GALLERY) for game in ("photo", "swap")} == PINNED


def test_a_new_picture_joins_the_dailies_only_from_its_date():
    newcomers = {
        "ant": Exhibit("ant.webp", "Ant", "Someone", daily_from="2027-01-01"),
        "bee": Exhibit("bee.webp", "Bee", "Someone"),
    }
    assert week("swap", GALLERY | newcomers) == PINNED["swap"]
    later = {
        daily("swap", f"2027-01-{day:02}", GALLERY | newcomers).picture for day in range(1, 15)
    }
    assert later & set(newcomers) == {"ant"}


def test_a_clock_set_to_the_past_still_gets_a_daily():
    assert rules.outcome(rules.start(daily("photo", "1970-01-01", GALLERY))) is None
