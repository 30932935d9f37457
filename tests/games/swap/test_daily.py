"""The pinned dailies. They run under Pyodide too."""

from core.pictures.gallery import GalleryPicture
from games.tiles.daily import daily
from tests.games.tiles.samples import GALLERY, week

PINNED = [
    "pika hwjxncoikvlsdrpufbaqmgyte",
    "red-panda rwbpqnghadokftsvemicjyxul",
    "crab iqbfetuyhxmnarjvgskcwdlop",
    "dandelions eroufgxplkmsiqwbhjdcvntay",
    "giraffe gtxyuelwshvirfnbjmockqapd",
    "kingfisher kgbcnsmywrvtljuiodaqephfx",
    "pika gdfamqcihsjlevxbuwotnkrpy",
]


def test_past_dailies_never_change():
    assert week("swap") == PINNED


def test_a_new_picture_joins_the_dailies_only_from_its_date():
    newcomers = {
        "ant": GalleryPicture("ant.webp", "Ant", "Someone", daily_from="2027-01-01"),
        "bee": GalleryPicture("bee.webp", "Bee", "Someone"),
    }
    assert week("swap", GALLERY | newcomers) == PINNED
    later = {
        daily("swap", f"2027-01-{day:02}", GALLERY | newcomers).picture for day in range(1, 15)
    }
    assert later & set(newcomers) == {"ant"}
