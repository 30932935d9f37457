"""Playing by keyboard and by ear."""

from functools import partial
from typing import TYPE_CHECKING

from core.i18n import gettext
from core.observable import Observable
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.dom import notices, sound
from core.web.dom.keyboard import Action
from core.web.runtime.scope import Scope
from games.sokoban import controls, words
from games.sokoban.moving import Mover
from games.sokoban.paths import Pushes
from games.sokoban.rules import Move, State
from games.sokoban.view import Highlights

if TYPE_CHECKING:
    from core.board.reader import Reader


def hero_cursor(
    board: Board,
    mover: Mover,
    state: Observable[State],
    highlights: Observable[Highlights],
    scope: Scope,
) -> Cursor:
    """Each move brings it back to the hero."""

    def read() -> "Reader":
        from games.sokoban.reader import MapReader

        return MapReader(state.get(), highlights.get())

    cursor = Cursor(board, read, mover.tap)
    scope.watch(state, lambda now: cursor.rest_on(now.hero))
    return cursor


def move_keys(board: Board, cursor: Cursor, mover: Mover, state: Observable[State]) -> list[Action]:
    def step(move: Move) -> None:
        before = state.get()
        cursor.rest_on(before.hero)
        mover.step(move)
        if state.get() is before:  # The message says why, but not a second time.
            notices.announce(words.surroundings(before._replace(last="")))

    tap = cursor.action(gettext("Walk or push to where you look"), ["Space", "Enter"], mover.tap)
    let_go = partial(mover.chosen.put, None)
    return [
        *(
            Action(words.STEP_LABELS[move], keys, partial(step, move), repeats=True)
            for move, keys in controls.KEYS.items()
        ),
        tap._replace(enabled=board.cursor.map(bool)),
        Action(gettext("Let go of the box"), ["Escape"], let_go, enabled=mover.chosen.map(bool)),
    ]


def announce_move(before: State, after: State) -> None:
    notices.announce(words.surroundings(after))
    if after.pushes > before.pushes:
        sound.play("good" if after.astray < before.astray else "tick")


def announce_choice(chosen: Pushes | None) -> None:
    if chosen:
        sound.play("lift")
        notices.announce(words.choice_text(chosen.box, len(chosen.targets)))
