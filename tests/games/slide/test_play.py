import re

import pytest

from core.board.marks import Mark
from core.dice import Dice
from core.errors import MalformedError
from games.slide import hints, rules
from games.slide.labels import GameLabels
from games.slide.notation import read_position
from games.slide.play import SlidePlay
from games.slide.position import Size, shuffled
from games.slide.thumbnail import thumbnail
from tests.support import play_of


def play_on(setup):
    return play_of(SlidePlay, SlidePlay.new_record(rules.read_setup(setup)))


def facts_of(play):
    return play.facts(play.session.record.get(), play.session.state.get(), "")


@pytest.mark.parametrize(
    "size", [Size(2, 2), Size(3, 3), Size(4, 4), Size(5, 5), Size(2, 9), Size(9, 2), Size(3, 6)]
)
def test_following_the_hints_wins_with_help(size):
    play = play_of(SlidePlay, SlidePlay.new_record(rules.Puzzle(shuffled(size, Dice(1)))))
    for _ in range(500):
        if not play.session.outcome.get():
            play.thinking.start(play.hint())
            tile = int(re.search(r"Slide (\d+)", play.message.get().text)[1])
            position = play.position.get()
            play.move(rules.slide_from(position, position.cell_of(tile)))
    assert play.session.outcome.get() == "won"
    assert not play.sets_records


def test_a_lesson_says_which_tile_and_where_to_and_teaches_the_last_two():
    position, said = shuffled(Size(5, 5), Dice(3)), []
    assert hints.lesson(position).marks == {position.cell_of(1): Mark.HINT, (0, 0): Mark.BETTER}
    while position.tiles[:5] != bytes([1, 2, 3, 4, 5]):
        hint = hints.lesson(position)
        said.append(hint.text.rpartition(" Slide")[0])
        position = position.after([hint.tile])
    assert "4 and 5 go in together. First park 4 at the ring." in said
    assert said[-1] == "Now 4 turns the corner, and 5 follows it in."


def test_the_clock_starts_at_the_first_move_and_the_result_feeds_progress():
    play = play_on("1 2 3/0 5 6/4 7 8")
    play.device.timer.seconds += 30
    play.move(rules.read_move("U"))
    play.device.timer.seconds += 1.234
    play.slide([rules.read_move("L2"), rules.read_move("R")])
    facts = facts_of(play)
    assert (facts.category, facts.scores) == ("3x3", {"time": (1234, 3), "moves": (3, 1234)})
    assert GameLabels({}).score("time", facts.scores["time"]) == "1.234 s · 3 moves · 2.43 moves/s"


def test_a_pasted_position_keeps_the_picture_and_sets_no_record():
    play = play_on("1 2/0 3;cat")
    assert facts_of(play).category == "2x2/picture"
    with pytest.raises(MalformedError, match="impossible"):
        play.paste("2 1/0 3")
    play.paste("1 2 3/4 5 6/7 0 8")
    play.restart()
    assert play.session.setup.get() == (read_position("1 2 3/4 5 6/7 0 8"), "cat")
    assert (facts_of(play).category, play.sets_records) == ("", False)
    play.thinking.start(play.new_game())
    assert (facts_of(play).category, play.sets_records) == ("3x3/picture", True)


def test_choosing_the_same_board_keeps_the_game():
    play = play_on("1 2/0 3;cat")
    before = play.game_id.get()
    play.change(Size(2, 2), "cat")
    assert play.game_id.get() == before
    play.change(picture="")
    assert (play.size.get(), play.picture.get()) == ((2, 2), "")


def test_only_an_own_photo_stays_out_of_links():
    records = [play_on(f"1 2/0 3{end}").session.record.get() for end in ("", ";cat", ";own-1")]
    assert [bool(SlidePlay.why_not_sent(each)) for each in records] == [False, False, True]


def test_a_thumbnail_shows_the_tiles_where_they_lie():
    small = thumbnail(play_on("0 1/3 2;cat").session.record.get())
    assert (small.rows[0][1], small.rows[1], small.picture) == (0, [2, 1], "cat")
