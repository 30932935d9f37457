"""Drafts, strokes and the drafts."""

from itertools import count

import pytest

from core.errors import InputError
from core.saved.store import Store
from games.sokoban import rules
from games.sokoban.editor.draft import Draft, draft_of, problems
from games.sokoban.editor.drafts import Drafts
from games.sokoban.editor.stroke import Stroke
from games.sokoban.level import make_level
from tests.core.saved.browsers import wait

PLAYABLE = Draft(4, 3, ("@ $.",))


def inside(draft):
    return [row[1:-1] for row in draft.rows[1:-1]]


def test_the_outer_wall_is_drawn_for_the_author_and_cannot_be_painted():
    draft = Draft(3, 3).painted("floor", [(0, 1), (4, 4)]).painted("box", [(9, 9), (3, 1)])
    assert draft.rows == ("#####", "#  $#", "#   #", "#   #", "#####")


@pytest.mark.parametrize(
    ("before", "tool", "after"),
    [
        (".", "box", "*"),
        (".", "hero", "+"),
        ("$", "portal", "*"),
        ("@", "portal", "+"),
        ("#", "portal", "."),
        ("+", "box", "*"),
        ("*", "wall", "#"),
        ("*", "floor", " "),
        ("*", "box", "."),
        ("+", "portal", "@"),
        ("#", "wall", " "),
    ],
)
def test_a_tap_adds_its_thing_or_takes_it_away(before, tool, after):
    assert inside(Stroke(tool, ((1, 1),)).on(Draft(3, 3, (before,))))[0][0] == after


def test_a_drag_paints_even_if_it_starts_on_the_same_thing():
    stroke = Stroke("wall", ((1, 1),)).to((3, 3))
    assert inside(stroke.on(Draft(3, 3, ("#",)))) == ["#  ", " # ", "  #"]


def test_a_drag_carries_the_hero():
    stroke = Stroke("hero", ((1, 1),)).to((4, 1))
    assert inside(stroke.on(Draft(3, 3, ("+",))))[0] == ". @"


def test_resizing_keeps_the_drawing_even_where_it_was_cut_off():
    smaller = PLAYABLE.resized(1, 3)
    assert inside(smaller)[0] == "@ $"
    assert inside(smaller.painted("wall", [(2, 1)]).resized(5, 3))[0] == "@#$. "
    assert len(PLAYABLE.resized(99, 99).rows) == 52


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("", ["no hero", "no box"]),
        ("@@$.", ["2 heroes"]),
        ("@$$.", ["too few portals"]),
        ("@* .", ["already solved"]),
        ("@.#$", ["box is walled off"]),
        ("@$#.", ["portal that is needed"]),
        ("+$#*", []),
        ("@$..", []),
    ],
)
def test_the_problems_of_a_drawing_are_named(row, expected):
    rows = Draft(4, 3, (row, "####")).rows
    found = problems(rows)
    assert len(found) == len(expected)
    assert all(words in problem for words, problem in zip(expected, found, strict=True))
    assert found or make_level(rows)


def test_a_copy_of_a_level_plays_like_it():
    copy = draft_of(rules.read_setup("--$|#####|#@$.#|#####"))
    assert inside(copy) == ["@$.", "###", "###"]


@pytest.fixture
def drafts(store, archive):
    ticks = count()
    drafts = Drafts(store, archive, lambda: f"{next(ticks):05}")
    drafts.start(PLAYABLE, " My \n map ")
    return drafts


def add_wall(x):
    return lambda draft: draft.painted("wall", [(x, 3)])


def test_share_is_locked_until_the_map_is_proven(drafts):
    with pytest.raises(InputError, match="locked"):
        drafts.challenge()
    drafts.prove(PLAYABLE, "rr")
    drafts.prove(PLAYABLE, "durr")
    assert drafts.challenge() == ("My map", "######|#@-$.#|#----#|#----#|######", "rr")


@pytest.mark.parametrize("edit", [add_wall(1), lambda draft: draft.resized(5, 3)])
def test_any_edit_voids_the_proof(drafts, edit):
    drafts.prove(PLAYABLE, "rr")
    drafts.edit(edit)
    drafts.prove(PLAYABLE, "rr")  # A run of the old map, finished in another tab.
    with pytest.raises(InputError):
        drafts.challenge()


def test_a_stored_proof_is_replayed_before_it_is_trusted(drafts):
    drafts.prove(PLAYABLE, "r")
    with pytest.raises(InputError, match="locked"):
        drafts.challenge()


def test_undo_leads_back_through_edits_and_a_new_draft(drafts):
    drafts.edit(add_wall(1))
    drafts.edit(add_wall(1))
    drafts.start(Draft())
    drafts.undo()
    assert inside(drafts.draft.get())[2] == "#   "
    drafts.undo()
    assert drafts.draft.get() == PLAYABLE
    drafts.redo()
    assert [inside(saved.draft)[2] for saved in wait(drafts.all_saved())] == ["#   "]


def test_two_tabs_draw_on_one_draft_without_loss(drafts, store, archive):
    other = Drafts(Store(store.backend), archive, lambda: "later")
    other.edit(add_wall(1))
    drafts.edit(add_wall(2))
    assert inside(other.catch_up().draft)[2] == "##  "


def test_a_tap_moves_the_hero():
    assert inside(Stroke("hero", ((3, 1),)).on(Draft(3, 3, ("+",))))[0] == ". @"


def test_a_proof_comes_back_with_its_map_even_after_a_reload(drafts, store, archive):
    drafts.prove(PLAYABLE, "rr")
    drafts.edit(lambda draft: draft.resized(5, 3))
    reloaded = Drafts(store, archive, lambda: "later")
    reloaded.edit(lambda draft: draft.resized(4, 3))
    assert reloaded.challenge().proof == "rr"


def test_a_cleared_drawing_is_put_away_and_can_be_opened_after_a_reload(drafts, store, archive):
    drafts.clear()
    wait(drafts.put_away())
    assert (len(store.keys("sokoban/draft/")), len(archive.texts)) == (1, 1)
    reloaded = Drafts(store, archive, lambda: "later")
    assert reloaded.draft.get() == Draft(4, 3)
    reloaded.open(wait(reloaded.all_saved())[1])
    assert Drafts(store, archive, lambda: "later").draft.get() == PLAYABLE
    reloaded.edit(add_wall(1))
    reloaded.start(Draft())
    wait(reloaded.put_away())
    assert store.keys("sokoban/draft/") == []
    assert [inside(saved.draft)[2] for saved in wait(reloaded.all_saved())] == ["#   ", "    "]


def test_a_deleted_draft_is_gone(drafts):
    wait(drafts.delete(drafts.saved.get()))
    assert (wait(drafts.all_saved()), drafts.draft.get()) == ([], Draft())


def test_a_damaged_draft_is_set_aside(drafts, store):
    key = f"sokoban/draft/{drafts.saved.get().id}"
    store.write(key, store.read(key, dict) | {"drawing": ["<b>"]})
    assert wait(drafts.all_saved()) == []
    assert store.keys("aside/")


def test_a_proof_outlasts_one_undo_too_many(drafts):
    drafts.edit(add_wall(1))
    drafts.prove(drafts.draft.get(), "rr")
    drafts.undo()
    assert not drafts.draft.get().proof
    drafts.edit(add_wall(1))
    assert drafts.challenge().proof == "rr"


def test_undo_and_redo_bring_back_the_proof_of_each_map(drafts):
    drafts.prove(PLAYABLE, "rr")
    drafts.edit(add_wall(1))
    drafts.prove(drafts.draft.get(), "rlrr")
    drafts.edit(add_wall(2))
    for travel, proof in (drafts.undo, "rlrr"), (drafts.undo, "rr"), (drafts.redo, "rlrr"):
        travel()
        assert drafts.challenge().proof == proof
