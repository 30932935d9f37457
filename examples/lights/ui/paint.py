"""Draws the looks of the view."""

from math import tau

from core.board.scene import Look
from core.web.dom.theme import colour
from core.web.runtime.browser import Js

LIT = "#ffd75e"


def paint(pen: Js, lit: Look, width: int, height: int) -> None:
    """A lit lamp is larger too, so that colour is not the only sign."""
    gap = width * 0.04
    pen.roundRect(gap, gap, width - 2 * gap, height - 2 * gap, 3 * gap)
    pen.fillStyle = colour("--surface")
    pen.fill()
    pen.beginPath()
    pen.arc(width / 2, height / 2, width * (0.33 if lit else 0.1), 0, tau)
    pen.fillStyle = LIT if lit else colour("--line")
    pen.fill()
    if lit:
        pen.strokeStyle, pen.lineWidth = colour("--gold"), gap / 2
        pen.stroke()
