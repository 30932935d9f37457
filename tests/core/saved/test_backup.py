"""Export, import, and the move from format 1."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given

from core.saved import archive, backup
from core.saved.backup import BackupError
from core.saved.daily import streak
from core.saved.envelope import wrap
from core.saved.keys import has_format_1
from core.saved.labels import Labels
from core.saved.slots import Slot
from core.saved.spreadsheet import HEAD, write_rows
from core.saved.store import StorageError
from games.jigsaw.labels import GameLabels as JigsawLabels
from games.sokoban.editor.drafts import Drafts
from tests.core.saved.browsers import HOUR, Clock, Crash, FakeBrowser, make, new_game, wait
from tests.support import damaged, seeded

FROZEN = Path(__file__).parents[2] / "frozen"
OLD = (FROZEN / "1" / "backup.json").read_bytes()
OLD_GAMES = ["photo", "swap", "mines", "blokus", "sokoban"]


@pytest.fixture
def two():
    clock = Clock()
    return FakeBrowser(clock), FakeBrowser(clock)


def small_backup():
    browser = FakeBrowser()
    new_game(make(browser.open(), "a", "won"), "b")
    browser.statistics()
    browser.store.write("setting/theme", "dark")
    browser.archive.texts["photos/own-1"] = wrap("é" * 50)
    return browser.export()


def test_the_longer_copy_wins_whatever_the_clocks_say(two):
    here, there = two
    play = make(here.open(), "a")
    there.import_(here.export())
    make(there.open(), *"b" * 19)
    play.device.timer.seconds += 9999
    play.session.save()
    there.import_(here.export())
    here.import_(there.export())
    assert [len(each.open().session.record.get().moves) for each in two] == [20, 20]
    assert [len(each.rows()) for each in two] == [1, 1]


def test_a_game_that_is_finished_on_two_devices_counts_once(two):
    here, there = two
    make(here.open(), "a")
    there.import_(here.export())
    make(there.open(), "b", "won", seconds=7)
    make(here.open(), "won")
    here.import_(there.export())
    tally = here.tally()
    assert (tally.played, tally.won, tally.best("time").score) == (1, 1, (14_000, 3))
    assert sorted(here.moves()) == ["a b won", "a won"]


@pytest.mark.parametrize(("hint_first", "wins"), [(True, 0), (False, 1)])
def test_a_hint_on_one_device_counts_against_a_later_win_on_another(two, hint_first, wins):
    here, there = two
    make(here.open(), "a")
    there.import_(here.export())
    steps = [lambda: make(there.open(), "won"), lambda: wait(here.open().hint())]
    for step in steps[:: -1 if hint_first else 1]:
        step()
    there.import_(here.export())
    here.import_(there.export())
    assert [(each.tally().played, each.tally().won) for each in two] == [(1, wins)] * 2


@pytest.mark.parametrize("is_still_in_hand", [True, False])
def test_a_game_that_was_only_opened_here_takes_the_moves_made_elsewhere(two, is_still_in_hand):
    here, there = two
    play = here.open()
    there.import_(here.export())
    make(there.open(), "a", "b")
    if not is_still_in_hand:
        new_game(play)
    here.import_(there.export())
    assert (here.open().session.record.get().moves, here.moves()) == (("a", "b"), ["a b"])


def test_the_backups_game_goes_on_where_one_was_only_opened_or_is_yesterdays(two):
    here, there = two
    there.open()
    make(there.daily(), "old")
    here.clock.time += 24 * HOUR
    make(here.open(), "own")
    make(here.daily(), "new")
    there.import_(here.export())
    assert [each().session.record.get().moves for each in (there.open, there.daily)] == [
        ("own",),
        ("new",),
    ]


def test_a_game_under_way_stays_in_hand_and_the_backups_joins_the_list(two):
    here, there = two
    make(here.open(), "ours")
    make(there.open(), "theirs")
    assert here.import_(there.export()) == {"games": 1}
    assert (here.open().session.record.get().moves, sorted(here.moves())) == (
        ("ours",),
        ["ours", "theirs"],
    )


def test_the_small_copy_of_a_photo_never_takes_its_place(two):
    here, there = two
    here.store.write("photo/picture/own-1", "small")
    here.archive.texts["photos/own-1"] = whole = wrap("the whole photo")
    assert there.import_(here.export()) == {"photos": 1}
    assert not here.import_(here.export())
    assert [each.archive.texts["photos/own-1"] for each in two] == [whole, whole]


def test_a_draft_that_was_drawn_on_elsewhere_is_kept_beside_ours(two):
    def drafts(browser, day):
        return Drafts(browser.store, browser.archive, lambda: f"2027-01-0{day}")

    def titles(browser):
        return [saved.title for saved in wait(drafts(browser, 9).all_saved())]

    here, there = two
    drafts(here, 1).rename("First")
    old = here.export()
    there.import_(old)
    drafts(there.reload(), 2).rename("Second")
    there.import_(old)
    for _ in range(2):
        here.import_(there.export())
    assert (titles(here), titles(there)) == (["Second", "First"], ["Second"])


def test_lessons_passed_in_either_browser_stay_passed(two):
    (here, there), key = two, "mines/setting/lessons"
    here.store.write(key, {"1-1": 5, "1-2": 1})
    there.store.write(key, {"1-2": 5, "counting": 2})
    assert here.import_(there.export()) == {"others": 1}
    assert here.store.read(key, dict) == {"1-1": 5, "1-2": 5, "counting": 2}
    assert not here.import_(there.export())


def test_a_collection_keeps_the_solutions_of_both_browsers(two):
    def shelf(solutions):
        return wrap([["One", "", "#####|#@$.#|#---#|#####", "", solutions]])

    (here, there), key = two, "sokoban/shelf/0/Mine"
    here.archive.texts[key], there.archive.texts[key] = shelf("duR"), shelf("R duR")
    assert here.import_(there.export()) == {"others": 1}
    assert here.archive.texts[key] == shelf("duR R")
    there.archive.texts[key] = wrap([[1]])
    assert not here.import_(there.export())
    assert here.archive.texts[key] == shelf("duR R")


def test_an_import_says_what_it_added_and_a_second_adds_nothing():
    browser, data = FakeBrowser(), small_backup()
    theme = browser.store.setting("setting/theme", "system")
    assert browser.import_(data) == {"games": 2, "photos": 1, "others": 1}
    assert theme.get() == "dark"
    before = browser.contents()
    assert browser.import_(data) == {}
    assert browser.contents() == before


@pytest.mark.parametrize("data", [small_backup(), OLD], ids=["new", "old"])
def test_an_import_is_all_or_nothing_wherever_the_tab_dies(data, monkeypatch):
    monkeypatch.setattr(archive, "BATCH", 3000)
    whole = FakeBrowser()
    whole.import_(data)
    keys, outcomes = lambda browser: [len(part) for part in browser.contents()], []
    for writes in [*range(12), *range(12, 80, 7)]:
        browser = FakeBrowser()
        browser.fuse.writes = writes
        try:
            browser.import_(data)
        except Crash:
            outcomes.append(keys(browser.reload()))
    assert {*map(tuple, outcomes)} == {(0, 0), tuple(keys(whole))}


@pytest.mark.parametrize("full", ["local", "archive"])
def test_full_storage_refuses_an_import_and_changes_nothing(full):
    browser = FakeBrowser()
    make(browser.open(), "a")
    if full == "local":
        browser.local.fill()
    browser.archive.is_full, before = full == "archive", browser.contents()
    with pytest.raises(StorageError):
        browser.import_(small_backup())
    assert browser.contents() == before


def test_a_backup_made_without_the_archive_says_so():
    browser = FakeBrowser()
    make(browser.open(), "a")
    browser.archive.is_blocked = True
    data = browser.export()
    assert (browser.was_whole, json.loads(data)["lacks"]) == (False, ["archive"])
    assert FakeBrowser().import_(data) == {"games": 1}


def test_a_damaged_value_that_there_is_no_room_to_move_is_in_the_backup():
    browser = FakeBrowser()
    browser.local.texts["parlour/setting/theme"] = "{broken"
    browser.local.fill()
    browser.store.setting("setting/theme", "system").put("dark")
    assert "{broken" in json.loads(browser.export())["store"].values()


def test_a_large_backup_is_never_held_whole(monkeypatch):
    monkeypatch.setattr(archive, "BATCH", 20_000)
    monkeypatch.setattr(backup, "PIECE", 5000)
    here, there, sizes = FakeBrowser(), FakeBrowser(), []
    here.archive.texts = {f"photos/{number}": wrap("x" * 9000) for number in range(100)}
    change = there.archive.change

    def measured(changes, *rest):
        sizes.append(sum(len(text or "") for text in changes.values()))
        return change(changes, *rest)

    there.archive.change = measured
    assert there.import_(here.export()) == {"photos": 100}
    assert there.contents() == here.contents()
    assert max(sizes) < 40_000


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: json.dumps(json.loads(data), sort_keys=True, ensure_ascii=False).encode(),
        lambda data: data.decode().replace("\n", "\r\n").encode("utf-8-sig"),
        lambda data: data.decode().encode("utf-16"),
    ],
    ids=["sorted", "windows", "utf-16"],
)
def test_a_backup_that_an_editor_saved_again_reads_the_same(resave, monkeypatch):
    monkeypatch.setattr(backup, "PIECE", 7)
    assert FakeBrowser().import_(resave(small_backup())) == {"games": 2, "photos": 1, "others": 1}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Parlour backup"),
        (b"\x89PNG\r\n\x1a\n", "not a Parlour backup"),
        (b'{"store": {}}', "not a Parlour backup"),
        (small_backup()[:-40], "cut off"),
        (small_backup().replace(b'"version": 2', b'"version": 3'), "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(data, cause):
    browser = FakeBrowser()
    with pytest.raises(BackupError, match=cause):
        browser.import_(data)
    assert browser.contents() == ({}, {})


@seeded
@given(damaged(small_backup().decode()))
def test_any_damage_is_refused_or_set_aside(text):
    browser = FakeBrowser()
    try:
        browser.import_(text.encode(errors="replace"))
    except BackupError:
        assert browser.contents() == ({}, {})
    else:
        assert browser.tally().played <= len(browser.rows()) + 1


def test_the_frozen_backup_of_format_2_opens_whole():
    browser, data = FakeBrowser(), (FROZEN / "2" / "backup.json").read_bytes()
    assert "damaged" not in browser.import_(data)
    mines = browser.tally("classic/beginner", "mines")
    assert (mines.played, mines.won) == (4, 3)
    assert [best.score for best in mines.bests["time"]] == [(11_000,), (22_234,), (63_000,)]
    rows = [(row.result, row.starred) for row in browser.rows("mines")]
    assert sorted(rows) == [("", False), ("", False), ("won", False), ("won", False), ("won", True)]
    assert streak({"swap": browser.statistics("swap").dailies}, "2026-12-26") == 2
    practice = Slot(browser.store, "swap", "practice").get().record
    assert (len(practice.moves), practice.paused, practice.assisted) == (205, True, True)
    for game in [*OLD_GAMES, "jigsaw", "slide"]:
        assert browser.games(game).local.own_slot().is_under_way()
    assert browser.import_(data) == {}


def with_format_1():
    browser, old = FakeBrowser(), json.loads(OLD)
    browser.local.texts = {f"parlour/{key}": text for key, text in old["store"].items()}
    browser.archive.texts = dict(old["archive"])
    return browser


def imported_format_1():
    browser = FakeBrowser()
    browser.import_(OLD)
    return browser


def assert_has_all_of_format_1(browser):
    old = json.loads(OLD)
    for key, text in (old["store"] | old["archive"]).items():
        game, kind, *name = key.split("/", 2)
        if kind in ("slot", "replaced", "history"):
            record = json.loads(text)["data"]["record"]
            saved = wait(browser.games(game).load(record["id"]))
            assert list(saved.record.moves) == record["moves"].split(), key
        elif kind == "picture":
            assert browser.archive.texts[f"photos/{name[0]}"] == text
        elif kind != "records":
            assert text in (browser.store.text(key), browser.archive.texts.get(key)), key
    for game in OLD_GAMES:
        assert browser.games(game).local.own_slot().is_under_way()
    mines, swap = browser.tally("classic/beginner", "mines"), browser.tally("3x3", "swap")
    assert (mines.played, mines.won, mines.best("time").score, mines.best("moves").score) == (
        1,
        1,
        (22234,),
        (21,),
    )
    assert [(best.score, best.has_moves) for best in swap.bests["time"]] == [((3248, 7), True)]
    assert browser.tally("level2", "blokus").results == {"won": 1}
    assert browser.tally("aa1898ebdd9d8fb6", "sokoban").best("moves").score == (3, 2)
    assert streak({"swap": browser.statistics("swap").dailies}, "2026-12-25") == 1
    assert not [key for part in browser.contents() for key in part if "aside/" in key]
    assert not has_format_1(browser.store)


@pytest.mark.parametrize("arrival", [lambda: with_format_1().reload(), imported_format_1])
def test_format_1_moves_over_whole_and_its_backup_then_adds_nothing(arrival):
    browser = arrival()
    assert_has_all_of_format_1(browser)
    assert browser.import_(OLD) == {}
    assert_has_all_of_format_1(browser)
    elsewhere = FakeBrowser()
    elsewhere.import_(browser.export())
    elsewhere.import_(OLD)
    assert_has_all_of_format_1(elsewhere)


@pytest.mark.parametrize("writes", [0, 1, 2, 3, 4, 9, 20, 30, 45, 60])
def test_the_move_survives_a_crash(writes):
    browser = with_format_1()
    browser.fuse.writes = writes
    with pytest.raises(Crash):
        browser.start()
    assert_has_all_of_format_1(browser.reload())


def test_the_move_survives_full_storage_and_the_game_in_hand_goes_on_meanwhile():
    browser = with_format_1()
    browser.archive.is_full = True
    with pytest.raises(StorageError):
        browser.reload()
    assert Slot(browser.store, "mines").is_under_way()
    browser.archive.is_full = False
    assert_has_all_of_format_1(browser.reload())


def test_the_move_makes_its_own_room_in_a_full_local_storage():
    browser = with_format_1()
    browser.local.fill()
    browser.reload()
    browser.local.room = 10**9
    assert browser.tally("classic/beginner", "mines").won == 1
    assert browser.moves("blokus") == with_format_1().reload().moves("blokus")


def test_what_a_tab_of_format_1_goes_on_writing_is_taken_over_too():
    browser, old = with_format_1().reload(), json.loads(OLD)["store"]
    save = json.loads(old["swap/slot/own"])["data"]
    save["record"] |= {"moves": "0-1 2-3", "times": [316, 900], "cursor": 2}
    counts = {"classic/beginner/played": {"another": 2}}
    browser.store.write("swap/slot/own", save)
    browser.store.write("mines/records", {"writer": "another", "counts": counts, "tables": {}})
    browser.reload()
    assert Slot(browser.store, "swap").get().record.moves == ("0-1", "2-3")
    assert [row.under_way for row in browser.rows("swap")] == [True, False, False]
    assert browser.tally("classic/beginner", "mines").played == 3


def test_a_streak_outlives_the_games_that_format_1_had_dropped():
    old = json.loads(OLD)
    line = {"summary": "Solved · 1:02:03 · 1,200 moves · with help"}
    tables = {
        f"{day}/mines": {"keep": 1, "bests": [[[0], day, "gone", line]]}
        for day in ("2026-12-26", "2026-12-27")
    }
    old["store"]["daily/records"] = wrap({"writer": "w", "counts": {}, "tables": tables})
    browser = FakeBrowser()
    browser.import_(json.dumps(old).encode())
    dailies = browser.statistics("mines").dailies
    assert dailies["2026-12-26"][1:] == (3_723_000, 1200, True, True)
    assert streak({"mines": dailies}, "2026-12-28") == 2


def test_a_damaged_game_of_format_1_is_set_aside_and_reported():
    browser = with_format_1()
    text = browser.local.texts["parlour/swap/slot/own"].replace('"0-1"', '"0-99"')
    browser.local.texts["parlour/swap/slot/own"] = text
    assert text in browser.reload().archive.texts.values()
    assert "swap/slot/own" in browser.store.set_aside_notice.get()


def test_a_spreadsheet_has_each_size_as_the_list_does():
    browser = FakeBrowser()
    make(browser.open(), "won")
    sizes = {Labels(str): {"size": "4x3"}, JigsawLabels(str): {"pieces": "24"}}
    rows = [write_rows([browser.rows()[0]._replace(about=sizes[each])], each) for each in sizes]
    assert [row["size"] for row in csv.DictReader([HEAD, *rows])] == ["4x3", "24 pieces"]


@pytest.mark.parametrize(
    "title", ["=1+1", "+7", "-x", "@a", " =A1", "\tb", "1-2", "007", "1e5", "Mar 3", "TRUE"]
)
def test_a_title_stays_text_in_a_spreadsheet(title):
    browser = FakeBrowser()
    make(browser.open(), "won")
    rows = [browser.rows()[0]._replace(about={"title": each}) for each in (title, 'Für "Sam", 2\n')]
    first, second = csv.DictReader(io.StringIO((HEAD + write_rows(rows, Labels(str)))[1:]))
    assert (first["title"], second["title"], first["result"]) == (
        f"'{title}",
        'Für "Sam", 2\n',
        "won",
    )
