"""A game in hand: the computer's turns, undo, hints, seats and files."""

import pytest

from core.errors import InputError
from core.play.occasion import Occasion, Rival
from core.play.record import Record
from core.play.results import Result
from games.blokus import rules
from games.blokus.opponent import FINISHING_PACE, PACE
from games.blokus.play import BlokusPlay
from games.blokus.seats import PERSON
from games.blokus.state import Resign
from tests.games.blokus.test_seats import FOUR_OPENINGS, record_of
from tests.support import FakeDevice, play_of, run_at_once


def playing(setup, moves, seated, **options):
    return play_of(BlokusPlay, record_of(setup, moves, seated), **options)


def played(play):
    return list(play.session.record.get().played)


def test_only_the_first_visit_waits_to_start_and_a_new_game_keeps_the_players():
    play = play_of(BlokusPlay)
    assert not play.session.record.get().started
    play.start(rules.read_setup("duo:fixed:2:1ee"), [PERSON, PERSON])
    play.device.spawn(play.new_game())
    record = play.session.record.get()
    assert (record.setup, record.started, play.players.get()) == ("duo:fixed", True, (PERSON,) * 2)


def test_the_computer_answers_at_a_pace_that_quickens_once_no_person_is_left():
    play = playing("duo:fixed", ["ee"], "person 1")
    assert play.status.get() == "Yellow is thinking…"
    play.device.wake()
    assert (len(played(play)), play.device.timer()) == (2, PACE)
    assert not play.device.wake()
    play.move(Resign(0))
    play.device.wake()
    assert (len(played(play)), play.device.timer()) == (4, pytest.approx(PACE + FINISHING_PACE))


def test_the_computer_rests_during_a_pause_and_in_a_replay():
    replay = playing("duo:fixed", [], "1 1", occasion=Occasion.REPLAY)
    assert (replay.device.wake(), replay.is_thinking.get()) == (False, False)
    play = playing("duo:fixed", [], "1 person")
    play.paused.put(True)
    assert not play.device.wake()
    play.paused.put(False)
    play.device.wake()
    assert len(played(play)) == 1


def test_a_computer_that_fails_says_why_and_can_be_asked_again():
    failures = [InputError("No worker.")]

    async def run(*job):
        if failures:
            raise failures.pop()
        return await run_at_once(*job)

    play = playing("duo:fixed", [], "1 person", device=FakeDevice(run))
    play.hand.lay(((9, 9),))
    assert play.line.get().text == "The computer could not move. No worker."
    assert not play.is_thinking.get()
    play.line.get().offer.run()
    play.device.wake()
    assert (len(played(play)), play.opponent.failure.get()) == (1, "")


def test_a_piece_laid_while_the_computer_thinks_waits_for_the_turn():
    play = playing("duo:fixed", [], "1 person")
    play.hand.lay(((9, 9),))
    with pytest.raises(InputError, match="computer’s turn"):
        play.place_piece()
    play.device.wake()
    play.place_piece()
    assert (played(play)[1:], play.hand.piece.get()) == (["jj"], None)


def test_undo_and_redo_step_over_the_computers_moves():
    play = playing("four:fixed", [*FOUR_OPENINGS, "bbcb"], "person 1 1 1")
    cursors = []
    for step in (play.undo, play.undo, play.redo, play.redo):
        step()
        cursors.append(play.session.record.get().cursor)
    assert cursors == [4, 0, 4, 5]


def test_undoing_a_resignation_made_while_the_computer_thinks_undoes_nothing_else():
    play = playing("duo:fixed", ["ee"], "person 1")
    play.move(Resign(0))
    play.device.wake()
    play.undo()
    assert played(play) == ["ee"]


def test_no_seat_changes_hands_in_a_finished_game():
    play = playing("duo:fixed", ["resign1", "resign2"], "person person")
    with pytest.raises(InputError, match="over"):
        play.change_player(1, "5")
    assert play.players.get() == (PERSON, PERSON)


def test_where_the_computer_opened_there_is_nothing_to_undo():
    play = playing("duo:fixed", ["ee"], "1 person")
    assert not play.can_undo().get()
    earlier = play.game_id.get()
    play.restart()
    play.device.wake()
    assert not play.can_undo().get()
    play.previous_game()
    assert play.game_id.get() == earlier


def test_restart_offers_the_previous_game():
    play = playing("duo:fixed", ["ee"], "person person")
    play.restart()
    play.message.get().offer.run()
    assert play.session.record.get().moves == ("ee",)


def test_someone_who_plays_both_seats_of_a_link_beats_nobody():
    rival = Rival(Record("blokus", "duo:fixed"), Result("", True, 0, (99, 0), ""))
    for players, verdict in (("person person", None), ("person 1", "You beat their game!")):
        record = Record("blokus", "duo:fixed", notes={"seats": players})
        play = play_of(BlokusPlay, record, occasion=Occasion.LINK, rival=rival)
        for move in ("resign1", "resign2"):
            play.session.play(play.rules.read_move(move))
        assert play.against_rival() == verdict


def test_a_seat_that_changes_hands_in_mid_game_is_help_and_undo_leaves_it():
    play = playing("duo:fixed", [], "person person")
    play.change_player(1, "2")
    assert play.sets_records
    play.move(((4, 4),))
    play.change_player(1, "1")
    play.device.wake()
    assert len(played(play)) == 2
    play.undo()
    assert (played(play), play.players.get(), play.sets_records) == ([], (PERSON, "1"), False)


def test_a_hint_lays_the_piece_and_marks_its_place_once_it_is_moved_away():
    async def run(*job):
        return "eefe"

    play = playing("duo:fixed", [], "person person", device=FakeDevice(run))
    play.thinking.start(play.hint())
    assert play.message.get().text == "Try the two-square I on e10 f10."
    assert (play.marks.get(), play.sets_records) == ({}, False)
    play.hand.nudge(0, 1)
    assert (list(play.marks.get()), play.message.get()) == ([(4, 4), (5, 4)], None)
    play.hand.lay(((4, 4),))
    play.place_piece()
    assert play.marks.get() == {}


@pytest.mark.parametrize(
    ("seated", "level"), [("person 2", "3"), ("person 5", None), ("2 person", None)]
)
def test_a_win_offers_the_next_level(seated, level):
    play = playing("duo:fixed", ["eefe", "jj", "resign1", "resign2"], seated)
    assert play.next_level() == level
    if level:
        play.start_at_level(level)
        assert (played(play), play.players.get()) == ([], (PERSON, level))


def test_a_file_opens_as_an_assisted_game_between_people():
    play = playing("four:fixed", [], "person 1 1 1")

    async def open_file():
        record, _ = await play.read_file(b"(;GM[Blokus Duo];B[e10])")
        play.session.open_game(record)

    play.device.spawn(open_file())
    assert (played(play), play.players.get(), play.sets_records) == (["ee"], (PERSON,) * 2, False)
