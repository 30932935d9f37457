from playwright.sync_api import expect

from bench.tools.browser import run_python
from core.dice import Dice
from core.play.record import Record
from e2e.layout import SMALLEST, WINDOWS, check_layout
from games.mines.layout import read_layout
from games.mines.training.lessons import GOAL, LESSONS

# Exercises are not saved, so the test chooses them by seeding the page's chance.
SEEDED = """
from core.dice import Dice
from games.mines.ui import training
training.Dice = lambda: Dice(7)
"""


def test_a_lesson_is_passed_by_playing_it(phone):
    run_python(phone.open("#/mines").page, SEEDED)
    phone.use("Lessons").ready()
    phone.use("Lessons")
    check_layout(phone, "mines-course")
    phone.dialog.get_by_role("link", name="1-2-1").tap()
    expect(phone.message).to_contain_text("the mines of 1-2-1")
    check_layout(phone, "mines-lesson")

    dice = Dice(7)
    for right in range(GOAL):
        exercise = LESSONS["1-2-1"].exercise(dice)
        phone.use("Next") if right else None
        expect(phone.gauge("right")).to_have_text(f"{right}/{GOAL}")
        phone.tap(*exercise.state.grid.cells(exercise.safe)[-1])
        expect(phone.message).to_contain_text("Right!")
    check_layout(phone, "mines-lesson-passed", WINDOWS + SMALLEST)
    expect(phone.use("Next lesson").message).to_contain_text("1-2-2-1")
    expect(phone.use("Show me").message).to_contain_text("mine")
    expect(phone.gauge("right")).to_have_text(f"0/{GOAL}")
    assert phone.stored("mines/setting/lessons")["1-2-1"] == GOAL
    check_layout(phone.open("#/mines/lessons/guessing"), "mines-lesson-guessing", SMALLEST)


def test_a_loss_becomes_a_drill_that_comes_back_and_shows_in_progress(phone):
    layout = read_layout(["*.*..*.**", *["." * 9] * 7, "*.*..*.**"])
    moves = f"o4,4=9x9={layout.mines:x}", "o0,0"
    lost = Record("mines", "9x9:10", moves=moves, times=(0, 900), cursor=2, started=True)
    phone.open("#/").put_game(lost)
    phone.open("#/mines").use("Drills")
    expect(phone.gauge("to-go")).to_have_text("1")
    check_layout(phone, "mines-drill")
    phone.tap(0, 0)
    expect(phone.message).to_contain_text("certainly a mine. Step 1 of 2.")
    expect(phone.use("Step on").message).to_contain_text("So the")
    check_layout(phone, "mines-drill-proof", WINDOWS + SMALLEST)

    expect(phone.reload().gauge("to-go")).to_have_text("1")
    phone.tap(1, 0)
    expect(phone.message).to_contain_text("Right!")
    phone.press("Enter")
    expect(phone.page.locator(".interlude")).to_contain_text("comes back on a later day")
    check_layout(phone, "mines-no-drills", SMALLEST)
    phone.open("#/progress/mines")
    expect(phone.page.locator(".card", has_text="Avoidable guesses")).to_be_visible()
