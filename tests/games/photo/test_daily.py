"""The pinned dailies. They run under Pyodide too."""

from games.tiles import rules
from games.tiles.daily import daily
from tests.games.tiles.samples import GALLERY, week

PINNED = [
    "dandelions hjrfwmxobclipsuaqkegvtdn",
    "giraffe eowixdcrvafntgjublpshkmq",
    "kingfisher jcekxofmvdhqwupgltbsrian",
    "pika imbgvrhfunotjpekaxqcswld",
    "red-panda eudrmigpckxjbstwlfahqvon",
    "crab gxqwbdpmcnlivsrojthkafeu",
    "dandelions xcdfqkrmeaghnsvowlbpujti",
]


def test_past_dailies_never_change():
    assert week("photo") == PINNED


def test_a_clock_set_to_the_past_still_gets_a_daily():
    assert rules.outcome(rules.start(daily("photo", "1970-01-01", GALLERY))) is None
