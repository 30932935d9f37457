"""Draws the looks of the view."""

from math import tau

from core.web.runtime.browser import Js, window
from games.mines import view
from games.mines.themes import FLAG, PARTY, Theme
from games.mines.ui import emoji_images

FONT = "Figtree, system-ui, sans-serif"  # not prose
ROOM_FOR_A_SIGN = 28  # device pixels
Shades = tuple[str, str]  # in light mode and in dark mode
NUMBERS: list[Shades] = [
    ("#1c5fd6", "#7db1ff"),
    ("#1a7a35", "#6fd58a"),
    ("#d02a20", "#ff8d80"),
    ("#4b2a9c", "#c2a5ff"),
    ("#8c3a0c", "#ffb85c"),
    ("#07767f", "#5fdbe0"),
    ("#27221b", "#f0eadc"),
    ("#6d665a", "#a7b3ad"),
]
OPEN: Shades = ("#fffaf0", "#18211f")
INK: Shades = ("#1d1a15", "#ffffff")
RED, GREEN, YELLOW, WHITE = "#d92d20", "#0f8a5a", "#ffc233", "#ffffff"
STRIPE = "#4f83d6"
HUES = {view.SAFE: 145, view.START: 145, view.GUESS: 44}
HUES |= {view.PROVEN_MINE: 8, view.PROVEN_FLAG: 8, view.STRIPED: 215, view.STRIPED_FLAG: 215}


class Square:
    """One square being drawn. Lengths are fractions of its side."""

    def __init__(self, pen: Js, side: int, theme: Theme, dark: bool) -> None:
        self._pen, self._side, self._theme, self._dark = pen, side, theme, dark
        self._gap = max(1, round(side / 20))

    def draw(self, look: str) -> None:
        theme, code = self._theme, ord(look)
        faces = {view.WON: theme.won, view.LOST: theme.lost, view.RECORD: PARTY}
        if code >= view.UNDERLINED:
            self.draw(str(code - view.UNDERLINED))
            self._line("M.26 .84H.74", NUMBERS[2][self._dark], 0.07)
        elif code >= view.X_RAY:
            self._x_ray(code - view.X_RAY)
        elif code >= view.RISK:
            self._risk(code % view.RISK, flagged=code >= view.FLAGGED_RISK)
        elif look in "012345678":
            self._flat(OPEN[self._dark])
            if look != "0":
                self._text(look, NUMBERS[int(look) - 1][self._dark], 0.7)
        elif look in faces:
            self._flat(OPEN[self._dark])
            self._emoji(faces[look], 0.62, opacity=0.55 if look == view.LOST else 1)
        elif look == view.PRESSED:
            self._flat(self._tint(theme.hue, 86, 17))
        elif look == view.MINE:
            self._flat(self._tint(8, 88, 62))
            self._emoji(theme.mine, 0.74)
        elif look == view.DETONATED:
            self._flat(RED)
            self._disc(WHITE, 0.42)
            self._emoji(theme.detonated, 0.72)
        else:
            self._covered(look)

    def _covered(self, look: str) -> None:
        self._raised(HUES.get(look, self._theme.hue), pale=look != view.COVERED)
        if look in (view.STRIPED, view.STRIPED_FLAG):
            self._line("M.16 .42L.44 .14M.18 .76L.8 .14M.52 .78L.84 .46", STRIPE, 0.09)
        if look in (view.FLAGGED, view.WRONG_FLAG, view.STRIPED_FLAG):
            self._emoji(FLAG, 0.62, lift=0.04)
        if look == view.WRONG_FLAG:
            cross = "M.24 .2L.76 .72M.76 .2L.24 .72"
            self._line(cross, WHITE, 0.19)
            self._line(cross, INK[0], 0.1)
        elif look in (view.SAFE, view.START):
            self._disc(GREEN, 0.34, lift=0.04)
            self._line("M.34 .47L.46 .59L.67 .35", WHITE, 0.09)
        elif look in (view.PROVEN_MINE, view.PROVEN_FLAG):
            self._emoji(self._theme.mine, 0.6, lift=0.04)
            if look == view.PROVEN_FLAG:
                self._emoji(FLAG, 0.34, lift=0.24)
        elif look == view.GUESS:
            self._disc(YELLOW, 0.34, lift=0.04)
            self._text("?", INK[0], 0.56, lift=0.04)

    def _risk(self, percent: int, *, flagged: bool) -> None:
        if percent in (0, 100) and not flagged:
            self._covered(view.PROVEN_MINE if percent else view.SAFE)
            return
        self._raised(round(120 * (1 - percent / 100) ** 2), pale=True)
        if flagged:
            self._emoji(FLAG, 0.62, lift=0.04, opacity=0.4)
        text, size = (f"{percent}%", 0.38) if self._side >= ROOM_FOR_A_SIGN else (percent, 0.5)
        self._text(str(text), INK[0], size, lift=0.04)

    def _x_ray(self, number: int) -> None:
        if number == view.X_RAY_MINE:
            self._flat(RED)
            self._disc(WHITE, 0.33)
            self._emoji(self._theme.mine, 0.48)
        else:
            self._raised(self._theme.hue)
            self._text(str(number), INK[self._dark], 0.42, lift=0.04)

    def _tint(self, hue: int, light: int, dark: int) -> str:
        return f"hsl({hue} 32% {dark}%)" if self._dark else f"hsl({hue} 48% {light}%)"

    def _flat(self, colour: str, *, short_by: int = 0) -> None:
        pen, start, length = self._pen, self._gap // 2, self._side - self._gap
        pen.beginPath()
        pen.roundRect(start, start, length, length - short_by, self._side * 0.14)
        pen.fillStyle = colour
        pen.fill()

    def _raised(self, hue: int, *, pale: bool = False) -> None:
        edge, top = self._tint(hue, 52, 26), self._tint(hue, 69, 39)
        if pale:  # in dark mode too, so that flags and dark ink stand out
            edge, top = f"hsl({hue} 50% 56%)", f"hsl({hue} 70% {80 if self._dark else 86}%)"
        self._flat(edge)
        self._flat(top, short_by=max(1, round(self._side * 0.08)))

    def _disc(self, colour: str, radius: float, lift: float = 0) -> None:
        pen, side = self._pen, self._side
        pen.beginPath()
        pen.arc(side / 2, side * (0.5 - lift), side * radius, 0, tau)
        pen.fillStyle = colour
        pen.fill()

    def _line(self, path: str, colour: str, weight: float) -> None:
        pen = self._pen
        pen.save()
        pen.scale(self._side, self._side)
        pen.strokeStyle, pen.lineWidth, pen.lineCap, pen.lineJoin = colour, weight, "round", "round"
        pen.stroke(window.Path2D.new(path))
        pen.restore()

    def _text(self, text: str, colour: str, size: float, lift: float = 0) -> None:
        pen, side = self._pen, self._side
        pen.font, pen.textAlign, pen.fillStyle = f"800 {side * size}px {FONT}", "center", colour
        pen.fillText(text, side / 2, round(side * (0.49 - lift + 0.35 * size)))

    def _emoji(self, emoji: str, size: float, lift: float = 0, opacity: float = 1) -> None:
        if image := emoji_images.loaded.get(emoji):  # The board is repainted when it has loaded.
            pen, length = self._pen, round(self._side * size)
            margin = (self._side - length) // 2
            pen.globalAlpha = opacity
            pen.drawImage(image, margin, margin - round(self._side * lift), length, length)
            pen.globalAlpha = 1
