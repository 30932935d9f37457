from dataclasses import replace

import pytest

from core.errors import InputError
from core.play.occasion import Occasion
from core.play.play import Message
from core.play.playback import Playback
from core.play.record import Record
from core.play.replay import Replay
from core.play.thinking import Latest, Thinking
from games.swap.play import SwapPlay
from games.tiles.rules import Swap
from tests.support import FakeDevice, play_of

RECORD = Record("swap", "cat;2x2;1,2,3,0;0,1,2,3", started=True)
WIN = [Swap(0, 3), Swap(1, 3), Swap(2, 3)]
WON = replace(RECORD, moves=("0-3", "1-3", "2-3"), times=(500, 1000, 90_000))


def slow_device(answer=None):
    async def run(job, *arguments, on_progress=None, **_):
        for progress in (None, 7):
            if on_progress:
                on_progress(progress)
            await device.sleep(1)
        return answer

    device = FakeDevice(run)
    return device


def test_a_hint_is_help_and_lasts_until_the_position_changes():
    play = play_of(SwapPlay, RECORD)
    play.thinking.start(play.hint())
    assert play.session.record.get().assisted
    assert "belongs at the ring" in play.message.get().text
    assert len(play.marks.get()) == 2
    play.move(WIN[0])
    assert (play.message.get(), play.marks.get()) == (None, {})


def test_swap_gives_no_hint_before_start():
    play = play_of(SwapPlay, replace(RECORD, started=False))
    with pytest.raises(InputError, match="Start"):
        play.thinking.start(play.hint())
    assert not play.session.record.get().assisted


@pytest.mark.parametrize("cover", ["paused", "hidden"])
def test_a_covered_game_takes_no_move_and_its_clock_stands(cover):
    play = play_of(SwapPlay, RECORD)
    getattr(play, cover).put(True)
    play.device.timer.seconds = 50
    assert not play.move(WIN[0])
    getattr(play, cover).put(False)
    assert play.move(WIN[0])
    assert play.session.record.get().times == (0,)


def test_a_new_game_is_not_paused():
    play = play_of(SwapPlay, RECORD)
    play.paused.put(True)
    play.device.spawn(play.new_game())
    assert play.can_move.get()


def test_a_replay_takes_no_move():
    assert not play_of(SwapPlay, RECORD, occasion=Occasion.REPLAY).move(WIN[0])


def test_thinking_shows_its_progress_and_ends_with_the_position():
    play, answers = play_of(SwapPlay, RECORD, slow_device("late")), []

    async def ask():
        answers.append(await play.thinking.ask("Thinking", "a:b", counted=str))

    play.thinking.start(ask())
    play.device.wake()
    assert (play.thinking.text.get(), play.thinking.progress.get()) == ("Thinking", "7")
    play.move(WIN[0])
    assert (play.device.wake(), play.thinking.text.get(), answers) == (False, "", [])


def test_progress_that_arrives_after_a_cancel_is_not_shown():
    async def run(*_, on_progress, **__):
        listeners.append(on_progress)
        await device.sleep(1)

    device, listeners = FakeDevice(run), []
    thinking = Thinking(device)
    thinking.start(thinking.ask("Thinking", "a:b", counted=str))
    thinking.cancel()
    listeners[0](7)
    assert (thinking.text.get(), thinking.progress.get()) == ("", "")


def test_a_quick_job_shows_no_thinking():
    thinking, shown = Thinking(FakeDevice()), []
    thinking.text.subscribe(shown.append)
    thinking.start(thinking.ask("Thinking", "core.saved.links:pack", "text"))
    assert shown == []


def test_work_that_cancels_itself_before_its_first_wait_is_cancelled():
    device = FakeDevice()
    latest = Latest(device.spawn)

    async def work():
        latest.cancel()
        await device.sleep(1)

    latest.start(work())
    assert not device.wake()


def test_a_replay_keeps_the_players_pace_within_limits_and_starts_over_at_the_end():
    play = play_of(SwapPlay, WON, occasion=Occasion.REPLAY)
    playback = Replay(play).playback
    playback.next_speed()
    playback.toggle()
    while play.device.wake():
        pass
    assert (playback.position.get(), playback.playing.get()) == (3, False)
    assert play.device.timer.seconds == (0.5 + 0.5 + 1.5) / 2
    playback.toggle()
    assert (playback.position.get(), playback.playing.get()) == (0, True)


def test_playback_stops_when_the_player_takes_over():
    play = play_of(SwapPlay, replace(WON, cursor=1), occasion=Occasion.REPLAY)
    cursor = play.session.record.map(lambda record: record.cursor)
    playback = Playback(play.device, cursor, 3, play.session.seek, lambda _: 1)
    playback.start()
    play.session.undo()
    play.device.wake()
    assert (cursor.get(), playback.playing.get()) == (0, False)


def test_a_moment_shows_on_the_position_before_its_move():
    moment = {"move": 1, "text": "Hm.", "sure": True, "played": [(0, 0)], "better": [(1, 1)]}
    play = play_of(SwapPlay, WON, slow_device([moment]), occasion=Occasion.REPLAY)
    replay = Replay(play)
    play.device.spawn(replay.review())
    while play.device.wake():
        assert play.message.get() is None
    replay.next_moment()
    assert (play.message.get(), len(play.marks.get())) == (Message("Hm."), 2)
    replay.playback.step(1)
    assert play.message.get() is None
