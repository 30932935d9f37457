"""What to draw for a position. A cell's look is whether it is lit."""

from core.board.scene import Scene

from .rules import SIDE, Lights


def scene(lights: Lights) -> Scene:
    return Scene([[(x, y) in lights for x in range(SIDE)] for y in range(SIDE)])
