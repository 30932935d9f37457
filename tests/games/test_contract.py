"""What the engine relies on, checked for every game."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.dice import Dice
from core.errors import IllegalMoveError, InputError, MalformedError
from core.jobs import finish
from core.play.demonstration import Loop
from core.play.record import Record, read_record
from core.play.results import Result
from core.play.rules import play_out
from core.play.session import Session
from core.saved.labels import Labels
from core.saved.links import check_link, read_link, write_link
from core.saved.summary import checked
from tests.core.saved.browsers import FakeBrowser
from tests.every_game import GAMES, Game, read_as
from tests.support import FakeDevice, Memory, Timer, autosave, damaged, seeded

EXAMPLE = read_as(Game, "tests/examples/lights/contract.py", name="lights")
pytestmark = pytest.mark.parametrize("game", [*GAMES, EXAMPLE], ids=lambda game: game.name)
dice = st.integers(0, 10**6).map(Dice)
few = settings(seeded, max_examples=8)


def random_session(game, dice, backend, tries=25):
    """Returns it with the state after each of its moves."""
    timer, record = Timer(), Record(game.name, game.rules.write_setup(game.setup(dice)))
    session = Session(game.rules, record, autosave(backend, game.play_class), timer)
    session.save()
    states = [session.state.get()]
    for _ in range(tries):
        timer.seconds += dice.fraction()
        with suppress(IllegalMoveError):
            if not session.outcome.get():
                session.play(game.any_move(states[-1], dice))
                states.append(session.state.get())
    return session, states


@few
@given(dice)
def test_any_game_survives_undo_saving_loading_and_redo(game, dice):
    backend = Memory()
    session, states = random_session(game, dice, backend)
    undone = dice.below(len(states))
    for _ in range(undone):
        session.undo()

    slot = autosave(backend, game.play_class)
    resumed = Session(game.rules, slot.load(), slot, Timer())
    assert resumed.record.get() == session.record.get()
    for expected in states[len(states) - 1 - undone :]:
        assert resumed.state.get() == expected
        resumed.redo()
    assert not resumed.can_redo.get()


@few
@given(dice)
def test_any_game_survives_a_link_and_replays_to_the_same_positions(game, dice):
    session, states = random_session(game, dice, Memory())
    session.waste_click()
    session.note({"title": "<Ünïcode>"})
    sent = session.record.get()
    received = read_link(write_link(sent))
    assert (
        replace(
            received,
            id=sent.id,
            taken_back=sent.taken_back,
            started=sent.started,
            elapsed=sent.elapsed,
        )
        == sent
    )

    replay = Session(game.rules, received, None, Timer())
    for cursor in dice.shuffled(range(len(states))):
        replay.seek(cursor)
        assert replay.state.get() == states[cursor]


@few
@given(dice)
def test_apply_never_changes_its_state_and_written_moves_read_back(game, dice):
    state = game.rules.start(game.setup(dice))
    for _ in range(10):
        before, move = repr(state), game.any_move(state, dice)
        assert game.rules.read_move(text := game.rules.write_move(move)) == move
        assert text.split() == [text]
        with suppress(IllegalMoveError):
            after = game.rules.apply(state, move)
            assert repr(state) == before
            assert hash(after) == hash(game.rules.apply(state, move))
            state = state if game.rules.outcome(after) else after


@settings(seeded, max_examples=3)
@given(dice)
def test_a_finished_game_is_checked_by_its_link_and_offers_the_same_board(game, dice):
    record = game.played(game.setup(dice), dice)
    final = play_out(game.rules, record.setup, record.moves)
    modules = (game.rules.__name__, game.results.__name__)
    data, result = finish(check_link(write_link(record), game.name, *modules))
    assert read_record(data).moves == record.moves
    assert Result(*result) == game.results.judge(record, final)
    assert not game.rules.outcome(play_out(game.rules, Result(*result).again, []))
    with pytest.raises(IllegalMoveError):
        game.rules.apply(final, game.rules.read_move(record.moves[-1]))
    with pytest.raises(InputError, match="not played to the end"):
        finish(check_link(write_link(replace(record, cursor=1)), game.name, *modules))


def test_a_daily_is_a_game_to_play_that_follows_from_the_date_alone(game):
    today, again, tomorrow = map(game.daily, ("2027-03-01", "2027-03-01", "2027-03-02"))
    assert today == again != tomorrow
    assert game.rules.write_setup(game.rules.read_setup(today)) == today
    assert not game.rules.outcome(play_out(game.rules, today, []))


@seeded
@given(st.data())
def test_junk_is_played_or_refused_with_the_games_own_errors(game, data):
    record = game.played(game.setup(Dice(1)), Dice(1), length=1)
    setup = data.draw(st.just(record.setup) | damaged(record.setup))
    move = data.draw(damaged(record.moves[0]) | st.text(max_size=8))
    try:
        state = play_out(game.rules, setup, [move])
    except (MalformedError, IllegalMoveError) as error:
        assert str(error).endswith(".")  # noqa: PT017
    else:
        assert state != play_out(game.rules, setup, [])


@settings(seeded, max_examples=3)
@given(dice)
def test_a_game_is_listed_drawn_in_small_and_counted_when_it_ends(game, dice):
    browser, record = FakeBrowser(), game.played(game.setup(dice), dice)
    first = replace(record, cursor=0, elapsed=0).without_undone()
    play = browser.open(game.play_class, first=first)
    labels = game.optional("labels", "GameLabels", Labels)(str)
    for move in record.moves:
        if play.session.record.get().cursor == 1 and (
            small := game.optional("thumbnail", "thumbnail")
        ):
            assert len({*map(len, small(play.session.record.get()).rows)}) == 1
        play.session.play(game.rules.read_move(move))
    (row,) = browser.rows(game.name)
    assert row.result and checked(row) and row.moves == play.result.moves  # noqa: PT018
    assert "Under way" not in labels.result(row)
    for code, tally in browser.statistics(game.name).tallies.items():
        assert labels.category(code, tally.about)
        assert all(labels.score(table, bests[0].score) for table, bests in tally.bests.items())


def test_the_demonstration_is_a_legal_game_that_ends_as_it_claims(game):
    shown = game.demonstration
    assert (shown.rules.start, shown.rules.apply) == (game.rules.start, game.rules.apply)
    assert game.rules.outcome(play_out(shown.rules, shown.setup, shown.moves)) == shown.ending
    assert shown.ending != "lost"


def test_the_demonstration_is_short_and_every_frame_has_its_finger_on_one_small_board(game):
    shown = game.demonstration
    beats = Loop(shown, FakeDevice()).beats
    assert 3 < sum(beat.seconds for beat in beats) < 15
    frames = [beat.frame(progress) for beat in beats for progress in (0, 0.4, 0.9, 1)]
    scenes = [shown.scene(frame) for frame in frames]
    [(columns, rows)] = {(len(row), len(scene.rows)) for scene in scenes for row in scene.rows}
    assert max(columns, rows) <= 12
    for x, y in (beat.last.finger for beat in beats):
        assert 0 < x + 0.5 < columns
        assert 0 < y + 0.5 < rows
    assert scenes[0] != scenes[-1]
