"""Paints the marks that any board can carry."""

from math import tau

from core.board.marks import Mark
from core.web.dom import theme
from core.web.runtime.browser import Js, js_value


def paint_mark(pen: Js, mark: Mark, width: int, height: int) -> None:
    if mark is Mark.BOTH:
        paint_mark(pen, Mark.BETTER, width, height)
        paint_mark(pen, Mark.PLAYED, width, height)
        return
    side = min(width, height)
    weight = max(2.0, min(side * 0.09, 4 + side * 0.02))
    left = top = weight * 0.8
    right, bottom = width - left, height - top
    pen.beginPath()
    if mark is Mark.HINT:
        pen.roundRect(left, top, right - left, bottom - top, weight * 1.5)
        if side > 12 * weight:  # On a big cell, a solid frame would pass for a selection.
            pen.setLineDash(js_value([weight * 2, weight * 2.5]))
    elif mark is Mark.BETTER:
        pen.arc(width / 2, height / 2, side * 0.32, 0, tau)
    elif mark is Mark.PLAYED:
        reach = side * 0.22
        for slope in (reach, -reach):
            pen.moveTo(width / 2 - reach, height / 2 - slope)
            pen.lineTo(width / 2 + reach, height / 2 + slope)
    else:
        for x, arm_x in ((left, side / 5), (right, -side / 5)):
            for y, arm_y in ((top, side / 5), (bottom, -side / 5)):
                pen.moveTo(x + arm_x, y)
                pen.lineTo(x, y)
                pen.lineTo(x, y + arm_y)
    pen.lineCap = pen.lineJoin = "round"
    # So that it shows on any picture, and a green ring on green squares.
    is_pale = mark is Mark.HINT or (mark is Mark.BETTER and not theme.is_dark.get())
    halo = "#2b2118" if is_pale else "#ffffff"
    for colour, line in ((halo, weight * 1.6), (mark.value, weight)):
        pen.strokeStyle, pen.lineWidth = colour, line
        pen.stroke()
