"""Playing by keyboard and by ear."""

from functools import partial

from core.i18n import gettext
from core.observable import Observable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import ARROWS, Cursor
from core.web.dom import notices, sound
from core.web.dom.keyboard import Action
from games.sokoban import controls, words
from games.sokoban.moving import Mover
from games.sokoban.paths import Pushes
from games.sokoban.rules import Move, State


def move_keys(board: Board, mover: Mover, state: Observable[State]) -> list[Action]:
    def describe(cell: Cell) -> str:
        chosen = mover.chosen.get()
        thing = words.thing_at(state.get(), cell)
        return words.square_text(cell, thing, is_target=bool(chosen and cell in chosen.targets))

    def step(move: Move) -> None:
        board.cursor.put(None)
        mover.step(move)

    def look(right: int, down: int) -> None:
        x, y = board.cursor.get() or state.get().hero
        cursor.show((x + right, y + down))

    cursor = Cursor(board, describe)
    tap = cursor.action(gettext("Walk or push to where you look"), ["Space", "Enter"], mover.tap)
    let_go = partial(mover.chosen.put, None)
    return [
        *(
            Action(words.STEP_LABELS[move], keys, partial(step, move), repeats=True)
            for move, keys in controls.KEYS.items()
        ),
        *(
            Action(gettext("Look around"), [f"Shift+{key}"], partial(look, *offset), repeats=True)
            for key, offset in ARROWS.items()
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
