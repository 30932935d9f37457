"""The board in words, for messages and for screen readers."""

from core.play.rules import Cell
from core.words import counted, place_name
from games.sokoban.level import WALL, symbol_for
from games.sokoban.rules import State
from games.sokoban.steps import Push, beside

DIRECTIONS = {"l": "left", "u": "up", "r": "right", "d": "down"}
THINGS = {
    "#": "wall",
    " ": "floor",
    ".": "portal",
    "$": "box",
    "*": "box on a portal",
    "@": "hero",
    "+": "hero on a portal",
}


def thing_at(state: State, cell: Cell) -> str:
    level = state.level
    symbol = symbol_for(
        portal=cell in level.portals, box=cell in state.boxes, hero=cell == state.hero
    )
    return THINGS[symbol if cell in level.floor else WALL]


def surroundings(state: State) -> str:
    """Where the last move has left the hero."""
    pushed = "" if state.last == state.last.lower() else f"Pushed. {state.astray} to go. "
    sides = (
        f"{name} {thing_at(state, beside(state.hero, step))}" for step, name in DIRECTIONS.items()
    )
    return f"{pushed}At {place_name(state.hero)}: {', '.join(sides)}."


def hint_text(push: Push) -> str:
    """
    >>> hint_text(Push((2, 1), "d"))
    'Push the marked box down (row 2, column 3).'
    """
    return f"Push the marked box {DIRECTIONS[push.step]} ({place_name(push.box)})."


def score_text(moves: int, pushes: int) -> str:
    return f"{counted(moves, 'move')}, {counted(pushes, 'push', 'pushes')}"
