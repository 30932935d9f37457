"""The levels that come with the game, imported ones, and the player's progress through them."""

from dataclasses import replace
from pathlib import Path

import pytest

from core.errors import MalformedError
from core.jobs import finish
from core.play.record import Record
from core.play.rules import play_out
from core.saved.slots import Slot
from games.sokoban import api, collections, jobs, rules
from games.sokoban.collections import Collection, Item
from games.sokoban.formats.levels import read_board
from games.sokoban.lessons import LESSONS
from games.sokoban.level import write_xsb
from games.sokoban.progress import Progress

STATIC = Path(__file__).parents[3] / "static" / "sokoban"
FILES = list(collections.SHIPPED)[1:]


def shipped(name):
    return collections.read_shipped(name, (STATIC / f"{name}.txt").read_text())


def test_740_of_skinners_levels_are_shipped_with_his_name_and_nothing_else_is():
    assert {path.stem for path in STATIC.iterdir()} == set(FILES)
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


def finish_first_lesson(progress, moves, **fields):
    setup = LESSONS[0].setup
    return progress.note_finish(
        Record("sokoban", setup, **fields), play_out(rules, setup, moves), ""
    )


def test_a_best_is_fewest_moves_and_help_sets_none(store):
    progress, setup = Progress(store), LESSONS[0].setup
    assert not progress.is_solved(setup)
    finish_first_lesson(progress, ["rrr"], assisted=True)
    assert (progress.is_solved(setup), progress.best(setup)) == (True, None)
    betters = [finish_first_lesson(progress, [moves]) for moves in ("udrrr", "rrr", "durrr")]
    assert (betters, progress.best(setup)) == ([False, True, False], (3, 2))


def test_a_level_under_way_keeps_its_save_and_untouched_ones_do_not_pile_up(store):
    progress, collection = Progress(store), collections.lessons_collection()
    progress.select_level(collection, 0)
    slot = Slot(store, "sokoban", progress.current_slot)
    slot.save(replace(slot.load().with_move("r", 5), started=True), under_way=True)
    for index in (1, 2, 3, 4, 5, 0):
        progress.select_level(collection, index)
    assert (progress.current_slot, slot.load().moves) == (slot.name, ("r",))
    assert len(store.keys("sokoban/slot/")) == 2
