"""Boards that can be solved, because they are made by pressing."""

from core.dice import Dice

from .rules import CELLS, Lights, switched_by

PRESSES = 7
"""Past dailies depend on it. It takes at least 12 to cancel out, so some light is always on."""


def scrambled(dice: Dice) -> Lights:
    lights: Lights = frozenset()
    for press in dice.shuffled(CELLS)[:PRESSES]:
        lights ^= switched_by(press)
    return lights
