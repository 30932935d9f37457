from dataclasses import replace

import pytest
from hypothesis import given

from core.play.record import Record
from core.saved.backup import BackupError, plan_import, write_backup
from core.saved.bests import Best, Records
from core.saved.envelope import unwrap
from core.saved.history import read_past_game
from core.saved.slots import Slot
from core.saved.store import Store
from tests.support import Memory, damaged, seeded

GAME = Record("swap", "cat;2x2;1,2,3,0;0,1,2,3", "first", ("0-3",), (5,), 1, True, 5)


class Browser:
    def __init__(self, wins=0, game=None):
        self.store, self.archive = Store(Memory()), {}
        self.records = Records(self.store, "swap")
        self.slot = Slot(self.store, "swap")
        for _ in range(wins):
            self.records.add_one("won")
        if game:
            self.slot.save(game, under_way=True)

    def export(self):
        return write_backup(self.store.texts(), self.archive, "2027-01-01T10:00").encode()

    def take(self, backup):
        to_store, to_archive = plan_import(backup, self.store.texts(), self.archive)
        with self.store.tentatively(to_store):
            self.archive |= to_archive
        return len(to_store) + len(to_archive)


def test_importing_twice_or_back_again_counts_nothing_twice():
    home, phone = Browser(wins=3, game=GAME), Browser(wins=2)
    home.records.enter("3x3", Best((9,), "2027-01-01", "a", {}), keep=5)
    phone.records.enter("3x3", Best((7,), "2027-01-01", "b", {}), keep=5)
    assert phone.take(home.export()) == 2
    assert phone.take(home.export()) == 0
    home.take(phone.export())
    for browser in (home, phone):
        assert browser.records.count("won") == 5
        assert [best.id for best in browser.records.bests("3x3")] == ["b", "a"]
        assert browser.slot.load() == GAME


def test_a_restored_browser_counts_apart_from_the_original():
    home, copy = Browser(wins=3), Browser()
    copy.take(home.export())
    home.records.add_one("won")
    copy.records.add_one("won")
    home.take(copy.export())
    assert home.records.count("won") == 5


def test_of_two_copies_of_one_game_the_one_played_longer_wins():
    later = replace(GAME, elapsed=60_000, cursor=0)
    for ours, theirs in ((GAME, later), (later, GAME)):
        browser = Browser(game=ours)
        browser.take(Browser(game=theirs).export())
        assert browser.slot.load() == later


def test_of_two_games_under_way_neither_is_lost():
    other, browser = replace(GAME, id="second"), Browser(game=GAME)
    backup = Browser(game=other).export()
    browser.take(backup)
    past = unwrap(browser.archive["swap/history/second"], read_past_game)
    assert (browser.slot.load(), past.record, past.finished) == (GAME, other, False)
    assert browser.take(backup) == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_saved_again_still_opens(encoding):
    browser = Browser()
    browser.take(Browser(wins=2).export().decode().replace("\n", "\r\n").encode(encoding))
    assert browser.records.count("won") == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Parlour backup"),
        (b"\xff\xd8\xff\xe0", "not a Parlour backup"),
        (b'{"kind": "shopping list"}', "not a Parlour backup"),
        (Browser(wins=1).export()[:-20], "cut off"),
        (Browser().export().replace(b'"version": 1', b'"version": 2'), "newer version"),
        (Browser().export().replace(b'"store": {}', b'"store": []'), "damaged"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BackupError, match=cause):
        Browser().take(data)


def fixed_backup():
    book = '{"version":1,"data":{"writer":"w","counts":{"won":{"w":2}},"tables":{}}}'
    return write_backup({**Browser(game=GAME).store.texts(), "swap/records": book}, {}, "2027")


@seeded
@given(damaged(fixed_backup()))
def test_a_damaged_backup_never_harms_what_is_there(text):
    ours = replace(GAME, id="ours")
    browser = Browser(wins=3, game=ours)
    try:
        browser.take(text.encode())
    except BackupError:
        assert browser.records.count("won") == 3
    assert browser.records.count("won") >= 3
    assert browser.slot.load() == ours
