"""A map in hand: hints, moving, the stuck-box warning, solution playback and the variants."""

import pytest

from core.input.pointing import LEFT, RIGHT, Pointing
from core.jobs import OutOfTimeError
from core.observable import Writable
from core.play.record import Record
from games.sokoban.maps.lessons import LESSONS
from games.sokoban.moving import Mover
from games.sokoban.play import IMPOSSIBLE, SokobanPlay
from games.sokoban.search import LONGER_SECONDS, SECONDS
from games.sokoban.solution_playback import STEPS_A_SECOND
from games.sokoban.steps import Push
from games.sokoban.stuck_box_warning import StuckBoxWarning
from games.sokoban.variants import NO_PROOF, ChallengePlay, EndlessPlay, LevelPlay, TrialPlay
from tests.support import FakeDevice, play_of, run_at_once

ROOM = "#######|#-----#|#@-$-.#|#-----#|#######"
CORRIDOR = "########|#@-$--.#|########"
CORNERED = "#####|#$-.#|#-@-#|#####"
AGAINST_THE_WALL = ["d", "rr", "u"]  # in ROOM


class CountingDevice(FakeDevice):
    """Notes each job's seconds. While it is `slow`, jobs run out of time."""

    def __init__(self, slow=False):
        super().__init__(self._run)
        self.slow, self.asked = slow, []

    async def _run(self, job, *arguments, seconds=30, **_):
        self.asked.append(seconds)
        if self.slow:
            raise OutOfTimeError
        return await run_at_once(job, *arguments, seconds=seconds)


def playing(setup=ROOM, moves=(), kind=SokobanPlay, device=None):
    play = play_of(kind, Record("sokoban", setup), device)
    for move in moves:
        play.move(move)
    return play


def steps(play):
    return "".join(play.session.record.get().played)


def assisted(play):
    return play.session.record.get().assisted


def ask_for_hint(play):
    play.thinking.start(play.hint())


def run_out(play):
    while play.device.wake():
        pass


def test_a_hint_is_help_and_stays_while_the_hero_walks_to_its_box():
    play = playing(CORRIDOR)
    ask_for_hint(play)
    assert play.message.get().text == "Push the marked box right (row 2, column 4)."
    assert assisted(play)
    play.move("r")
    assert play.hinted.get() == Push((3, 1), "r")
    play.move("r")
    assert play.hinted.get() is None


def test_hint_after_hint_needs_one_search():
    play = playing(CORRIDOR, device=CountingDevice())
    ask_for_hint(play)
    play.move("rr")
    ask_for_hint(play)
    assert (play.hinted.get(), play.device.asked) == (Push((4, 1), "r"), [SECONDS])


@pytest.mark.parametrize(("known", "searches"), [("rRRR", 0), ("rR", 1), ("", 1)])
def test_a_maps_own_solution_spares_the_search_if_it_is_one(known, searches):
    async def file_solutions():
        return [known]

    play = playing(CORRIDOR, device=CountingDevice())
    play.file_solutions = file_solutions
    ask_for_hint(play)
    assert (play.hinted.get(), len(play.device.asked)) == (Push((3, 1), "r"), searches)


def test_a_search_that_runs_out_of_time_is_no_help_and_offers_one_longer_try():
    play = playing(device=CountingDevice(slow=True))
    ask_for_hint(play)
    play.message.get().offer.run()
    assert play.device.asked == [SECONDS, LONGER_SECONDS]
    assert play.message.get().offer is None
    assert not assisted(play)


def test_a_hint_in_a_lost_position_offers_the_way_back():
    play = playing(moves=[*AGAINST_THE_WALL, "l"])
    ask_for_hint(play)
    assert play.message.get().text == "Proven impossible from here."
    play.message.get().offer.run()
    assert steps(play) == "drr"
    assert play.message.get().text.startswith("Back 2 moves, to the last position that could")


def test_a_map_that_never_was_possible_offers_no_way_back():
    play = playing(CORNERED)
    ask_for_hint(play)
    assert play.message.get()[:2] == (IMPOSSIBLE, None)


def test_pasted_moves_are_a_new_game_with_help_whose_finish_is_heard():
    play, finishes = playing(CORRIDOR, ["r"]), []
    play.after_move.append(lambda: finishes.append(play.session.outcome.get()))
    play.paste_moves("r3R")
    assert (steps(play), assisted(play), finishes) == ("rrrr", True, ["won"])


def test_the_warning_names_the_stuck_box_and_takes_back_the_push_that_stuck_it():
    play = playing(moves=AGAINST_THE_WALL[:-1])
    warning = StuckBoxWarning(play.session, Writable(True))
    assert warning.message.get() is None
    for move in ["u", "l", "u", "r"]:
        play.move(move)
    assert warning.boxes.get() == {(4, 1)}
    warning.message.get().offer.run()
    assert (steps(play), warning.message.get(), assisted(play)) == ("drr", None, False)


def test_the_warning_can_be_switched_off_and_waits_for_a_push():
    wanted = Writable(True)
    warning = StuckBoxWarning(playing(moves=AGAINST_THE_WALL).session, wanted)
    assert warning.boxes.get() == {(3, 1)}
    wanted.put(False)
    assert (warning.boxes.get(), warning.message.get()) == (frozenset(), None)
    assert not StuckBoxWarning(playing(CORNERED).session, Writable(True)).boxes.get()


def moving(setup=ROOM):
    play, heard = playing(setup), []
    return play, Mover(play, lambda before, after: heard.append((before.hero, after.hero))), heard


def gesture(mover, start, end, buttons=LEFT, **how):
    mover.on_pointing(Pointing("down", cell=start, buttons=buttons))
    mover.on_pointing(Pointing("up", cell=end, **how))


def test_a_step_is_announced_unless_it_wins_and_a_blocked_one_says_why():
    play, mover, heard = moving("#####|#@$.#|#---#|#####")
    mover.step("l")
    assert "wall" in play.message.get().text
    for step in "durl":
        mover.step(step)
    assert (steps(play), heard) == ("dur", [((1, 1), (1, 2)), ((1, 2), (1, 1))])


def test_a_tap_walks_and_two_taps_push_each_as_one_move():
    play, mover, _ = moving()
    gesture(mover, (2, 2), (2, 2))
    gesture(mover, (3, 2), (3, 2))
    assert mover.chosen.get().box == (3, 2)
    gesture(mover, (5, 2), (5, 2))
    assert (play.session.record.get().played, mover.chosen.get()) == (("r", "rr"), None)


def test_a_mouse_drags_a_box_where_a_finger_swipes_and_the_right_button_does_nothing():
    play, mover, _ = moving()
    gesture(mover, (2, 2), (2, 2), RIGHT)
    gesture(mover, (3, 2), (4, 2), dragged=True)
    assert steps(play) == "rr"
    gesture(mover, (4, 2), (4, 1), dragged=True, touch=True, travel=(0, -60))
    assert steps(play) == "rru"


def test_the_warning_stays_in_view_when_a_step_is_blocked():
    play = playing(moves=[*AGAINST_THE_WALL[:2], "u"])
    warning = StuckBoxWarning(play.session, Writable(True))
    Mover(play, print, warning.boxes).step("u")
    assert (play.message.get(), warning.message.get().offer.label) == (None, "Take it back")


def test_a_box_that_cannot_move_is_not_chosen():
    play, mover, _ = moving(CORNERED)
    mover.tap((1, 1))
    assert mover.chosen.get() is None
    assert play.message.get().text == "That box cannot be pushed anywhere just now."


def test_nothing_moves_during_a_pause():
    play, mover, heard = moving()
    play.paused.put(True)
    mover.step("r")
    mover.tap((3, 2))
    assert (steps(play), mover.chosen.get(), heard) == ("", None, [])


def test_solve_plays_a_push_at_a_time_to_the_end():
    play = playing(CORRIDOR)
    play.solve()
    play.device.wake()
    assert (steps(play), play.solution.pace()) == ("rr", STEPS_A_SECOND)
    run_out(play)
    assert (play.session.outcome.get(), assisted(play)) == ("won", True)
    assert play.solution.playback.get() is None


def test_solve_optimises_what_it_knows():
    play = playing()
    play.author_solution = "udrrr"
    play.solve()
    run_out(play)
    assert steps(play) == "rrr"


def test_a_solution_can_be_stepped_both_ways_but_not_to_before_its_start():
    play = playing(CORRIDOR, ["r"])
    play.solve()
    playback, seen = play.solution.playback.get(), []
    for by in (1, 1, -1, -1, -1):
        playback.step(by)
        seen.append(steps(play))
    assert (seen, play.solution.pace()) == (["rr", "rrr", "rr", "r", "r"], None)


@pytest.mark.parametrize("take_over", [lambda play: play.move("l"), SokobanPlay.restart])
def test_the_player_takes_over_from_a_solution(take_over):
    play = playing(CORRIDOR)
    play.solve()
    play.device.wake()
    take_over(play)
    assert (play.solution.playback.get(), play.device.wake()) == (None, False)


def test_a_pause_holds_a_solution():
    play = playing(CORRIDOR)
    play.solve()
    play.paused.put(True)
    play.solution.playback.get().step(1)
    assert (steps(play), play.device.wake()) == ("", False)


def test_only_a_lesson_has_a_tip():
    assert play_of(LevelPlay).tip() == LESSONS[0].tip
    assert playing(kind=LevelPlay).tip() is None


def test_endless_has_its_next_map_ready_and_then_makes_another():
    play = playing(kind=EndlessPlay, device=CountingDevice())
    play.prepare_next(0)
    play.device.slow = True
    play.device.spawn(play.new_game())
    record = play.session.record.get()
    assert (record.notes, len(play.device.asked)) == ({"difficulty": "0"}, 2)
    assert record.setup != ROOM


@pytest.mark.parametrize(
    ("moves", "proof", "verdict"),
    [
        ("rrr", "rrr", "Level with the author."),
        ("rrr", "udrrr", "You beat the author by 2 moves!"),
        ("udrrr", "rrr", "The author took 2 moves fewer."),
    ],
)
def test_a_challenge_is_judged_against_its_author(moves, proof, verdict):
    assert playing(moves=moves, kind=ChallengePlay).verdict(proof) == verdict


def test_watching_the_author_starts_afresh_and_beats_nobody():
    play = playing(moves=AGAINST_THE_WALL, kind=ChallengePlay)
    play.watch("udrrr")
    run_out(play)
    assert (steps(play), play.verdict("udrrr")) == ("udrrr", "The author took 5 moves.")


def test_only_a_trial_finished_without_help_is_a_proof():
    play = playing(moves="rr", kind=TrialPlay)
    assert play.proof is None
    play.move("r")
    assert (play.proof, play.why_not_sent(play.session.record.get())) == ("rrr", None)
    play.paste_moves("rRR")
    assert play.proof is None
    assert play.tip() == play.why_not_sent(play.session.record.get()) == NO_PROOF


def test_a_trial_of_a_proven_map_does_not_call_share_locked():
    play = playing(kind=TrialPlay)
    assert "unlock" in play.tip()
    play.kept_proof = "rrr"
    assert play.tip() == "Proven in 3 moves, and ready to share."
