import pytest

from core.board.marks import Mark
from core.dice import Dice
from core.errors import MalformedError
from core.jobs import finish
from core.saved.envelope import unwrap
from games.mines import jobs, rules
from games.mines.labels import GUESSES
from games.mines.layout import read_layout
from games.mines.play import MinesPlay
from games.mines.setup import LEVELS, Move, Setup, given
from games.mines.training import collecting
from games.mines.training.drills import Drill, Sitting, read_drill
from games.mines.training.lessons import CHORDING, GUESSING, LESSONS
from games.mines.training.trainer import Trainer
from tests.core.saved.browsers import FakeBrowser, wait
from tests.games.mines.checker import Board, check
from tests.support import FakeDevice, run_at_once

ROW = rules.write_setup(given(read_layout(["*..*.", *["....."] * 4]), (0, 4)))
PATTERNS = ["1-1", "1-2", "1-2-1", "1-2-2-1"]


def exercises(name, count=12):
    dice = Dice(name)
    return [LESSONS[name].exercise(dice) for _ in range(count)]


def answered(exercise, *moves):
    answers = []
    trainer = Trainer(FakeDevice(), exercise, answers.append)
    for move in moves:
        trainer.attempt(move)
    return trainer, answers


def assert_right_for_just_the_safe_squares(exercise):
    """What is safe is decided by the checker, which also reads each step of each proof."""
    state, grid = exercise.state, exercise.state.grid
    board = Board(grid.width, grid.height, grid.cells(state.layout.mines))
    for cell in grid.cells(state.opened):
        board.open(cell)
    assert board.covered == set(grid.cells(grid.all ^ state.opened))
    board.flags = set(grid.cells(state.flags))
    numbers = set(grid.cells(state.opened))
    assert all(board.layouts(numbers, [flag]) == board.layouts(numbers) for flag in board.flags)
    safe = {cell for cell in board.covered if not board.layouts(numbers, [cell])}
    for cell in board.covered - board.flags:
        trainer, answers = answered(exercise, Move("open", cell))
        assert answers == [cell in safe]
        check(board, trainer.hint.get())
        while safe and not trainer.hint.get()["safe"]:
            trainer.explain()
            check(board, trainer.hint.get())
        assert (cell in trainer.hint.get()["safe"]) == (cell in safe)
    trainer, answers = answered(exercise)
    trainer.say_none_is_safe()
    assert answers == [not safe]
    return safe


@pytest.mark.parametrize("name", LESSONS)
def test_every_exercise_has_an_answer_and_accepts_every_safe_square(name):
    have_safe = {bool(assert_right_for_just_the_safe_squares(each)) for each in exercises(name, 6)}
    assert have_safe == ({True, False} if name == GUESSING else {True})


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_is_on_the_board_and_needed_and_comes_every_way_round(name):
    ways, boards = set(), set()
    for state, safe, _, pattern in exercises(name, 30):
        grid, layout = state.grid, state.layout
        numbers = "-".join(layout.numbers[grid.index(cell)] for cell in grid.cells(pattern))
        assert name in (numbers, numbers[::-1])
        assert safe & grid.spread(pattern)
        assert not state.opened & grid.spread(safe) & ~grid.spread(layout.mines ^ state.flags)
        ways |= {
            step
            for step in (-1, 1, -grid.stride, grid.stride)
            if not (pattern << step if step > 0 else pattern >> -step) & state.opened
        }
        boards.add(layout)
    assert (len(ways), len(boards)) == (4, 30)


def test_counting_needs_the_count():
    for exercise in exercises("counting", 5):
        trainer, _ = answered(exercise)
        trainer.explain()
        while not trainer.hint.get()["safe"]:
            trainer.explain()
        assert any(words in trainer.hint.get()["text"] for words in ("still to find", "All "))


def test_chording_is_learnt_by_flagging_and_chording():
    for exercise in exercises(CHORDING):
        grid = exercise.state.grid
        chord = Move("chord", grid.cell(exercise.pattern))
        flags = [
            Move("flag", cell)
            for cell in grid.cells(grid.spread(exercise.pattern) & exercise.mines)
        ]
        trainer, answers = answered(exercise, chord, *flags, chord, chord)
        assert answers == [True]
        assert trainer.message.get().text.startswith("Right! One press opened")


def test_showing_the_answer_is_a_miss_and_a_miss_is_crossed():
    (drill,) = map(Drill._make, finish(jobs.drills(ROW, ["o0,4", "o0,0"]))[1])
    trainer, answers = answered(drill.exercise)
    trainer.explain()
    trainer.attempt(Move("open", (2, 0)))
    assert (answers, trainer.hint.get()["safe"]) == ([False], [(2, 0)])
    trainer, _ = answered(drill.exercise, Move("open", (1, 0)))
    assert trainer.marks.get()[1, 0] is Mark.PLAYED


@pytest.mark.parametrize(
    ("moves", "guesses", "drills"),
    [("o0,4 o2,0", 0, 0), ("o0,4 f4,0 o1,0 o3,0", 2, 2), ("o1,0", 1, 0)],
)
def test_each_avoidable_guess_or_loss_becomes_a_drill(moves, guesses, drills):
    count, found = finish(jobs.drills(ROW, moves.split()))
    assert (count, len(found)) == (guesses, drills)
    for drill in found:
        assert assert_right_for_just_the_safe_squares(read_drill(list(drill)).exercise)


def test_a_drill_whose_answer_is_a_mine_is_damaged():
    (drill,) = map(Drill._make, finish(jobs.drills(ROW, ["o0,4", "o0,0"]))[1])
    with pytest.raises(MalformedError):
        read_drill(list(drill._replace(safe="1")))


def test_a_missed_drill_comes_back_today_and_then_at_growing_intervals():
    (drill,) = map(Drill._make, finish(jobs.drills(ROW, ["o0,4", "o0,0"]))[1])
    drills = dict.fromkeys("abcde", drill)
    sitting = Sitting(drills, "2026-12-30")
    asked = [sitting.answer(right=right)[0] for right in (False, *[True] * 5)]
    assert (asked, sitting.waiting, list(drills)) == (list("edcbea"), [], ["e"])
    for day, early in ("2026-12-31", "2026-12-30"), ("2027-01-03", "2027-01-02"):
        assert not Sitting(drills, early).waiting
        Sitting(drills, day).answer(right=True)
    assert Sitting(drills, "2027-01-10").answer(right=True) == ("e", None)


def test_games_are_looked_through_once_and_progress_follows_their_guesses():
    browser, first = FakeBrowser(), MinesPlay.new_record(Setup(LEVELS["beginner"]))
    layout = read_layout(["*.*..*.**", *["." * 9] * 7, "*.*..*.**"])
    play, asked = browser.open(MinesPlay, first=first), []
    games = browser.games("mines")

    async def run(job, *arguments, **options):
        asked.append(job)
        return await run_at_once(job, *arguments)

    def collect():
        in_hand = play.session.record.get().key
        wait(collecting.collect(games, browser.archive, run, in_hand))

    play.move(Move("open", (4, 4), layout))
    collect()
    assert not asked
    play.move(Move("open", (0, 0)))
    for _ in range(2):
        collect()
        wait(games.settle())
    (text,) = wait(browser.archive.between(collecting.DRILLS, collecting.DRILLS + "z")).values()
    assert (len(asked), unwrap(text, read_drill).exercise.state.layout) == (1, layout)
    (point,) = games.statistics.get().of("classic/beginner").trends[GUESSES]
    assert point.mean == 1
