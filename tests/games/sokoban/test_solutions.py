"""Kept solutions, their way out as .sok, and what maps are called."""

import pytest

from core.jobs import finish
from games.sokoban import jobs
from games.sokoban.formats.export import write_sok
from games.sokoban.labels import GameLabels
from games.sokoban.maps import collections
from games.sokoban.maps.collections import Collection, Item
from games.sokoban.maps.names import name_of
from games.sokoban.saved.progress import level_notes
from games.sokoban.saved.solutions import Solution, Solutions
from tests.core.saved.browsers import FakeBrowser, make, wait
from tests.games.sokoban.test_collections import open_lesson

SETUP = collections.lessons_collection().items[0].setup


def solutions_in(browser):
    return Solutions(browser.store, browser.archive, browser.games("sokoban"))


def test_each_source_keeps_its_fewest_moves_and_pushes_and_a_backup_adds_to_them():
    here, there = FakeBrowser(), FakeBrowser()
    make(open_lesson(here, 0), "udrrr")
    for lurd in "uuuuuuuuRR", "rRRRR", "uuuuRR", "uuuuuuRRR":
        wait(solutions_in(here).keep(SETUP, Solution("imported", lurd)))
    for goal in "pushes", "moves":
        wait(solutions_in(there).keep(SETUP, Solution("optimised", "rRR", (goal,))))
    here.import_(there.export())
    assert wait(solutions_in(here).of_level(SETUP)) == [
        ("own", "udrRR", ()),
        ("optimised", "rRR", ("moves", "pushes")),
        ("imported", "rRRRR", ()),
        ("imported", "uuuuRR", ()),
    ]
    assert len(wait(here.archive.keys("sokoban/solution/"))) == 3
    assert not here.store.keys("sokoban/solution/")


def read_back(collection):
    named = [[("own", lurd) for lurd in item.solutions.split()] for item in collection.items]
    title, items = finish(jobs.read_collection(write_sok(collection, named).encode()))
    return Collection(collection.name, title, [Item(*item) for item in items])


@pytest.mark.parametrize(
    "titles", [("Été", "Склад"), ("", ""), ("", "Two"), ("One", ""), ("#####", "lurd"), ("",)]
)
@pytest.mark.parametrize("author", ["", "Zoë"])
def test_an_exported_collection_reads_back_the_same(titles, author):
    solutions = f"rRR {'ud' * 90}rRR", ""
    items = [Item(title, author, SETUP, "", solutions[at]) for at, title in enumerate(titles)]
    collection = Collection("x", "My: set", items)
    assert read_back(collection) == collection


def test_other_peoples_files_read_back_the_same(shared_levels):
    for path in shared_levels.glob("sok/*.sok"):
        title, items = finish(jobs.read_collection(path.read_bytes()))
        playable = [Item(*item) for item in items if item[2]]
        collection = Collection("x", title or "Set", playable)
        assert read_back(collection) == collection, path.name


@pytest.mark.parametrize(
    ("notes", "words"),
    [
        ({"shelf": "microban-1", "index": "2", "title": ""}, "Level 3 · Microban I"),
        ({"shelf": "lessons", "index": "0"}, "First push · First steps · 1"),
        ({"shelf": "1f/Set", "index": "49", "title": "50 'Theory'"}, "Theory · Set · 50"),
        ({"shelf": "1f//2027-01-05T10:00:07", "index": "0"}, "Level 1 · Pasted 5 Jan 2027, 10:00"),
        ({"difficulty": "1"}, "Medium map · Endless"),
        ({"title": "", "origin": "challenge"}, "Untitled map · A challenge"),
        ({}, ""),
        # As release 1 wrote them.
        ({"title": "Level 3", "from": "Set", "shelf": "1f/Set", "index": "2"}, "Level 3 · Set"),
        ({"title": "Easy map", "from": "Endless"}, "Easy map · Endless"),
        ({"title": "Mine", "from": "A challenge"}, "Mine · A challenge"),
    ],
)
def test_names_are_made_when_shown(notes, words):
    assert GameLabels(str).title(notes) == words


def test_a_levels_notes_hold_no_sentence():
    notes = level_notes(collections.lessons_collection(), 1)
    assert notes == {"title": "", "author": "", "shelf": "lessons", "index": "1"}
    assert name_of(notes).title == "Round the bend"
