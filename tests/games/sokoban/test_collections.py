"""The levels that come with the game, imported ones, and the player's progress through them."""

from contextlib import suppress
from pathlib import Path

import pytest

from core.errors import IllegalMoveError, MalformedError
from core.jobs import finish
from core.play.occasion import Occasion, Rival
from core.play.record import Record, digest
from core.play.rules import play_out
from core.saved.autosave import Autosave, Place
from core.saved.slots import MOST_OF_A_KIND, Slot
from games.sokoban import api, jobs, results, rules
from games.sokoban.formats.levels import read_board
from games.sokoban.level import write_xsb
from games.sokoban.maps import collections
from games.sokoban.maps.collections import Collection, Item
from games.sokoban.maps.lessons import LESSONS
from games.sokoban.maps.names import SHIPPED
from games.sokoban.play import SokobanPlay, Variant
from games.sokoban.saved.progress import LEVEL, Progress, level_notes
from games.sokoban.variants import EndlessPlay, LevelPlay
from tests.core.saved.browsers import FakeBrowser, make, wait
from tests.support import play_of

STATIC = Path(__file__).parents[3] / "static" / "sokoban"
FILES = list(SHIPPED)[1:]


def shipped(name):
    return collections.read_shipped(name, (STATIC / f"{name}.txt").read_text())


def test_740_of_skinners_levels_are_shipped_with_his_name_and_nothing_else_is():
    assert {path.stem for path in STATIC.iterdir()} == {*FILES, "par"}
    items = [item for name in FILES for item in shipped(name).items]
    assert [item.author for item in items] == ["David W. Skinner"] * 740
    assert all(rules.write_setup(rules.read_setup(item.setup)) == item.setup for item in items)
    assert items[43].title == "Duh!"


def test_the_shipped_levels_are_those_of_the_package(cavepacker_maps):
    paths = sorted([*cavepacker_maps.glob("microban*.sok"), *cavepacker_maps.glob("sasq*.sok")])
    theirs = [rules.write_setup(read_board(path.read_text())) for path in paths]
    assert [item.setup for name in FILES for item in shipped(name).items] == theirs


def test_a_shipped_file_is_an_ordinary_sok_file_and_importing_it_gives_the_same_keys():
    title, items = finish(jobs.read_collection((STATIC / "sasquatch-1.txt").read_bytes()))
    assert title == "Sasquatch I"
    assert [Item(*item).setup for item in items] == [i.setup for i in shipped("sasquatch-1").items]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_every_lesson_can_be_finished(lesson):
    assert rules.write_setup(rules.read_setup(lesson.setup)) == lesson.setup
    assert api.replay(lesson.setup, api.solve(lesson.setup, 60))["solved"]


def test_an_exported_map_reads_back():
    level = rules.read_setup(LESSONS[1].setup)
    (info,) = api.read_levels(write_xsb(level.rows, "Two\nlines", "Zoë").encode())
    assert (info["title"], info["author"], read_board(info["board"])) == ("Two lines", "Zoë", level)


def test_a_lone_broken_level_is_refused_with_its_reason():
    with pytest.raises(MalformedError, match="no hero"):
        finish(jobs.read_collection(b"#####\n# $.#\n#####"))


def test_next_and_previous_skip_broken_levels():
    collection = Collection("x", "X", [Item("", "", setup) for setup in ("a", "", "b", "")])
    assert [collection.playable_beside(*step) for step in ((0, 1), (2, -1), (2, 1), (0, -1))] == [
        2,
        0,
        None,
        None,
    ]


def open_lesson(browser, index):
    lessons = collections.lessons_collection()
    setup = lessons.items[index].setup
    place = Place(LEVEL + digest(setup), variant=Variant.LEVEL)
    slot = Autosave(Slot(browser.store, "sokoban", place.slot), LevelPlay, place, browser.clock)
    fresh = Record("sokoban", setup, notes=level_notes(lessons, index))
    wait(Progress(browser.games("sokoban")).select_level(slot, fresh))
    return browser.open(LevelPlay, place, variant=Variant.LEVEL)


def test_a_best_is_fewest_moves_and_a_later_attempt_without_help_sets_one():
    browser, setup = FakeBrowser(), LESSONS[0].setup
    games = browser.games("sokoban")

    def standing():
        wait(games.settle())
        return Progress(games).is_solved(setup), Progress(games).best(setup)

    assert standing() == (False, None)
    play = open_lesson(browser, 0)
    play.session.assist()
    make(play, "rrr")
    assert standing() == (True, None)
    for moves, best in (("udrrr", 5), ("rrr", 3), ("durrr", 3)):
        play.restart()
        make(play, moves)
        assert standing() == (True, (best, 2))


def test_every_level_under_way_goes_on_and_local_storage_holds_only_the_latest():
    browser, elsewhere, count = FakeBrowser(), FakeBrowser(), len(LESSONS)
    for index in range(count):
        play = open_lesson(browser, index)
        for step in "udlr":
            with suppress(IllegalMoveError):
                play.move(step)
                break
    for _ in range(50):
        make(open_lesson(elsewhere, 0), "u").restart()
    elsewhere.import_(browser.export())
    open_lesson(elsewhere, 0).restart()
    assert len(wait(Progress(elsewhere.games("sokoban")).levels_under_way())) == count
    assert all(
        open_lesson(elsewhere, index).session.record.get().moves for index in range(1, count)
    )
    assert len(elsewhere.rows("sokoban")) == 50 + count
    assert len(elsewhere.store.keys("sokoban/current/")) <= 2 * MOST_OF_A_KIND


def test_an_endless_map_that_is_won_twice_is_solved_once():
    browser, place = FakeBrowser(), Place("endless/0", variant=Variant.ENDLESS)
    first = Record("sokoban", LESSONS[0].setup, notes={"difficulty": "0"})
    play = make(browser.open(EndlessPlay, place, variant=Variant.ENDLESS, first=first), "rrr")
    play.restart()
    make(play, "rrr")
    assert browser.tally("endless/0", "sokoban").won == 1


def test_a_links_game_that_the_solver_finished_makes_no_claim():
    theirs = Record("sokoban", LESSONS[0].setup, moves=("udrrr",), times=(9,), cursor=1)
    rival = Rival(theirs, results.judge(theirs, play_out(rules, theirs.setup, theirs.moves)))
    play = make(play_of(SokobanPlay, occasion=Occasion.LINK, rival=rival), "rrr")
    assert play.against_rival() == "You beat their game!"
    play.restart()
    wait(play.hint())
    play.restart()
    assert make(play, "rrr").against_rival() is None
