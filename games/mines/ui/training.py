"""The pages of the lessons and of the drills."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext, ngettext, pgettext
from core.observable import Writable
from core.routes import Route
from core.saved.store import StorageError
from core.web.dom import keyboard, sound
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import emoji, gauge, icon, toggle
from core.web.game.layout import menu_button, show_parts
from core.web.game.parts import Button, Parts, Section
from core.web.runtime.browser import today
from core.web.runtime.device import device_of, run
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.mines.merging import LESSON_SCORES, read_scores
from games.mines.themes import FLAG
from games.mines.training.collecting import DRILLS, collect
from games.mines.training.drills import Drill, Sitting, read_drill
from games.mines.training.lessons import GOAL, GUESSING, LESSONS
from games.mines.training.trainer import Trainer
from games.mines.ui import panel
from games.mines.ui.board import Minefield
from games.mines.ui.settings import Settings
from games.mines.view import Extras

GUIDED = 2  # exercises at the start of a lesson
INSTRUCTIONS = (
    gettext(
        "Open a square that is certainly safe. Any such square is right, and a lucky guess is not. "
        "The flags that you are given are true, and you may add your own."
    ),
    gettext(
        "A drill is a position from one of your games, in which you guessed while a square was "
        "safe. One that you miss comes back until you have it."
    ),
)
FIND_IT = gettext("You guessed here, but a square is certainly safe. Open one.")

_storing = Scope()  # Leaving the page must not lose an answer.


def open_lesson(page: Page) -> None:
    scores = store.setting(LESSON_SCORES, dict[str, int](), parse=read_scores)
    unfinished = (name for name in LESSONS if scores.get().get(name, 0) < GOAL)
    name = page.route.argument.lower() or next(unfinished, next(iter(LESSONS)))
    if name not in LESSONS:
        raise InputError(gettext("There is no such lesson. Is the link cut off?"))
    lesson, dice, names = LESSONS[name], Dice(), list(LESSONS)
    score = scores.map(lambda now: now.get(name, 0))
    passed = score.map(lambda count: count >= GOAL)

    def on_answer(right: bool) -> None:
        scores.set(lambda now: {**now, name: now.get(name, 0) + right})
        sound.play("win" if right and score.get() == GOAL else "tick" if right else "lose")

    def pose() -> None:
        trainer.pose(lesson.exercise(dice), lesson.task, guided=score.get() < GUIDED)

    trainer = Trainer(device_of(page.scope), lesson.exercise(dice), on_answer)
    trainer.pose(trainer.exercise.get(), lesson.task, guided=score.get() < GUIDED)
    course = Action(
        gettext("Lessons"), ["Shift+L"], partial(_show_course, page, scores.get), "layout-grid"
    )
    onward = _lesson_route(names[(names.index(name) + 1) % len(names)])
    move_on = Action(
        gettext("Next lesson"), ["Shift+N"], partial(page.go, onward), "skip-forward", passed
    )
    is_open = trainer.answered.map(lambda done: not done)
    none = Action(gettext("None is safe"), ["0"], trainer.say_none_is_safe, "x", is_open)
    _show(
        page,
        trainer,
        pose,
        title=lesson.title,
        subtitle=gettext(
            "Lesson {number} of {total}", number=names.index(name) + 1, total=len(names)
        ),
        count=gauge(
            pgettext("number of correct answers", "Right"),
            score.map(lambda count: f"{count}/{GOAL}" if count < GOAL else [count, icon("check")]),
            name="right",
            needed=True,
        ),
        before=[course, none] if name == GUESSING else [course],
        after=[Button(move_on, hidden=passed.map(lambda done: not done))] * (name != names[-1]),
        places=[panel.drills_button(page)],
    )


async def open_drills(page: Page) -> None:
    games = saved_games("mines")
    page.show_waiting_soon(gettext("Looking through your latest games…"))
    in_hand = games.local.own_slot().pointer()
    with suppress(StorageError):
        await collect(games, database.archive, run, in_hand.key if in_hand else "")
    keys = await database.keys(DRILLS)
    stored = {key: await database.read(key, read_drill) for key in keys}
    sitting = Sitting({key: drill for key, drill in stored.items() if drill}, today())
    if not sitting.waiting:
        _show_no_drills(page, sitting.later)
        return
    left = Writable(len(sitting.waiting))

    def on_answer(right: bool) -> None:
        _storing.spawn(_store(*sitting.answer(right=right)))
        left.put(len(sitting.waiting))
        sound.play("tick" if right else "lose")

    def pose() -> None:
        if not trainer.answered.get():
            sitting.waiting.append(sitting.waiting.pop(0))
        trainer.pose(sitting.drill.exercise, FIND_IT) if sitting.waiting else page.reopen()

    trainer = Trainer(device_of(page.scope), sitting.drill.exercise, on_answer)
    trainer.pose(trainer.exercise.get(), FIND_IT)
    _show(
        page,
        trainer,
        pose,
        title=gettext("Drills"),
        subtitle=gettext("From your own games"),
        # Translators: How many exercises are left.
        count=gauge(gettext("To go"), left, name="to-go", needed=True),
        places=[panel.lessons_button(page)],
    )


def _show(
    page: Page,
    trainer: Trainer,
    pose: Callable[[], None],
    *,
    title: str,
    subtitle: str,
    count: Child,
    places: Sequence[Button],
    before: Sequence[Action] = (),
    after: Sequence[Button] = (),
) -> None:
    scope, settings, answered = page.scope, Settings(), trainer.answered
    field = Minefield(
        scope,
        settings,
        trainer.state,
        trainer.hint.map(lambda hint: Extras(hint=hint)),
        trainer.flag_mode,
        trainer.attempt,
        lambda: not answered.get(),
    )
    flag_mode = toggle(gettext("Flag mode"), "F", trainer.flag_mode)
    explain = Action(gettext("Show me"), ["I"], trainer.explain, "lightbulb", trainer.can_explain)
    explains = answered.map(
        lambda done: pgettext("explanation", "Step on") if done else explain.label
    )
    onward = Action(pgettext("exercise", "Next"), ["N", "F2"], pose, "arrow-right")
    play = Action(gettext("Play a game"), ["P"], partial(page.go, Route("mines")), "play")
    bar: list[Action | Button] = [
        *before,
        Button(flag_mode, [emoji(FLAG), el("span", flag_mode.label)]),
        Button(explain, [icon("lightbulb"), el("span", explains)]),
        Button(onward, kind="primary"),
        *after,
    ]
    mines_left = trainer.state.map(lambda state: state.mines_left)
    parts = Parts(
        field.board,
        [gauge(gettext("Mines left"), mines_left, name="mines-left", needed=True), count],
        INSTRUCTIONS,
        bar=bar,
        sections=[
            Section(gettext("Minesweeper"), [play, *places], pinned=True),
            *panel.board_sections(settings),
        ],
        title=el("span.exercise", title, data_no_copy=True),
        subtitle=subtitle,
    )
    show_parts(page, parts, trainer.thinking, trainer.message)
    for action in (*field.keys(), onward._replace(keys=["Enter"], enabled=answered)):
        keyboard.bind(action, scope)
    field.cursor.attach(scope)
    scope.watch(trainer.marks, field.board.show_marks)
    scope.watch(answered.map(lambda done: "over" if done else "playing"), field.board.status.put)
    scope.subscribe(trainer.exercise, field.show_new_board)
    field.board.draw()


def _show_course(page: Page, scores: Callable[[], dict[str, int]]) -> None:
    def row(name: str) -> Child:
        right = scores().get(name, 0)
        # Translators: Said of a lesson.
        passed = [icon("check"), el("span.unseen", gettext("Passed"))]
        return el(
            "a.button.command",
            el("span", LESSONS[name].title),
            el("small.soft", passed if right >= GOAL else f"{right}/{GOAL}"),
            href=_lesson_route(name).address,
            on_click=lambda _: dialog.close(),
        )

    dialog = page.dialog(gettext("Lessons"), el("div.course", [*map(row, LESSONS)]), kind="wide")


def _show_no_drills(page: Page, later: int) -> None:
    words = gettext(
        "No drills are waiting. When you guess while a square is safe, that position comes here."
    )
    # Translators: The things counted are drills.
    coming = ngettext(
        "{count} that you missed comes back on a later day.",
        "{count} that you missed come back on a later day.",
        later,
    )
    links = [
        el("a.button.primary", gettext("Play a game"), href=Route("mines").address),
        el("a.button", gettext("Lessons"), href=_lesson_route("").address),
    ]
    page.show(
        el(
            "div.interlude",
            el("p", words),
            el("p.soft", coming) if later else None,
            el("div.row", links),
        ),
        corner=menu_button(page, INSTRUCTIONS),
    )


def _lesson_route(name: str) -> Route:
    return Route("mines", variant=panel.LESSONS, argument=name)


async def _store(key: str, drill: Drill | None) -> None:
    await (database.write(key, drill) if drill else database.remove(key))
