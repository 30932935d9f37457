import pytest
from hypothesis import given

from core.errors import IllegalMoveError, InputError
from core.play.record import Record
from core.play.session import MovedOnError, Session
from core.saved.autosave import Place
from games.swap.play import SwapPlay
from games.tiles import rules
from games.tiles.rules import Swap
from tests.support import Memory, Timer, autosave, damaged, seeded

SETUP = "cat;2x2;1,2,3,0;0,1,2,3"
WIN = [Swap(0, 3), Swap(1, 3), Swap(2, 3)]


def tab(backend, timer=None, name="own"):
    slot = autosave(backend, SwapPlay, Place(name))
    return Session(rules, slot.load() or Record("swap", SETUP), slot, timer or Timer())


def test_the_clock_runs_from_the_first_move_to_the_last_and_not_while_paused():
    timer = Timer()
    session = tab(Memory(), timer)
    timer.seconds = 100
    session.play(WIN[0])
    timer.seconds = 102
    session.pause(True)
    timer.seconds = 500
    session.pause(False)
    session.play(WIN[1])
    timer.seconds = 501.5
    session.play(WIN[2])
    timer.seconds = 900
    assert session.record.get().times == (0, 2000, 3500)
    assert (session.clock.elapsed, session.outcome.get()) == (3500, "won")


def test_undo_rewinds_neither_the_clock_nor_the_wasted_clicks():
    timer = Timer()
    session = tab(Memory(), timer)
    session.play(WIN[0])
    session.waste_click()
    timer.seconds = 7
    session.undo()
    record = session.record.get()
    assert (record.cursor, record.elapsed, record.wasted) == (0, 7000, 1)


def test_a_move_drops_what_was_undone():
    session = tab(Memory())
    session.play(WIN[0])
    session.undo()
    session.play(Swap(0, 1))
    assert session.record.get().moves == ("0-1",)
    assert not session.can_redo.get()


def test_an_illegal_move_changes_nothing():
    backend = Memory()
    session = tab(backend)
    session.play(WIN[0])
    before = dict(backend.texts), session.record.get()
    with pytest.raises(IllegalMoveError):
        session.play(Swap(1, 1))
    assert (backend.texts, session.record.get()) == before


def test_undo_stays_in_a_new_game_and_the_old_one_is_at_hand_even_after_a_reload():
    backend = Memory()
    session = tab(backend)
    session.play(WIN[0])
    old, new = session.record.get(), Record("swap", "cat;2x2;3,2,1,0;0,1,2,3")
    session.open_game(new)
    reloaded = tab(backend)
    reloaded.undo()
    assert (reloaded.record.get(), reloaded.slot.previous()) == (new, old)


def test_a_game_that_cannot_be_opened_leaves_the_present_one():
    session = tab(Memory())
    session.play(WIN[0])
    with pytest.raises(InputError):
        session.open_game(Record("swap", SETUP, moves=("9-9",), times=(0,), cursor=1))
    assert session.record.get().moves == ("0-3",)


def test_slots_are_separate():
    backend = Memory()
    tab(backend).play(WIN[0])
    tab(backend, name="daily").play(Swap(0, 1))
    assert tab(backend).record.get().moves == ("0-3",)


def test_a_stale_tab_catches_up_instead_of_erasing():
    backend, timer = Memory(), Timer()
    first = tab(backend, timer)
    first.play(WIN[0])
    second = tab(backend, timer)
    second.play(WIN[1])
    timer.seconds = 5
    first.save_clock()
    with pytest.raises(MovedOnError):
        first.play(Swap(0, 1))
    assert first.state.get() == second.state.get()
    first.play(WIN[2])
    assert tab(backend).outcome.get() == "won"


def test_another_tab_that_only_saved_its_clock_does_not_cost_a_move():
    backend, timer = Memory(), Timer()
    first = tab(backend, timer)
    first.play(WIN[0])
    second = tab(backend, timer)
    timer.seconds = 5
    second.save_clock()
    first.play(WIN[1])
    assert first.record.get().cursor == 2


def test_a_replay_shows_each_moves_own_time():
    record = Record(
        "swap", SETUP, moves=("0-3", "1-3"), times=(400, 900), started=True, elapsed=950
    )
    replay, times = Session(rules, record, None, Timer()), []
    for cursor in (0, 1, 2, 99):
        replay.seek(cursor)
        times.append(replay.clock.elapsed)
    assert times == [0, 400, 900, 900]


PLAYED = Record("swap", SETUP, "abc", ("0-3", "1-3"), (4, 9), 2, True, 12, notes={"a": "b"})


def saved_texts():
    autosave(backend := Memory(), SwapPlay).begin(PLAYED)
    return backend.texts


@seeded
@given(damaged(saved_texts()["parlour/swap/game/abc"]))
def test_a_damaged_save_opens_or_is_refused_and_is_never_lost(text):
    backend = Memory()
    backend.texts = saved_texts() | {"parlour/swap/game/abc": text}
    try:
        assert tab(backend).state.get().order
    except InputError as error:
        assert str(error)  # noqa: PT017
    assert text in backend.texts.values()
