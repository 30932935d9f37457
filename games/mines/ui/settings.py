"""What the player has chosen. The level needs no setting: the saved game remembers it."""

from typing import TypeVar

from core.expect import expect
from core.i18n import gettext, number, pgettext
from core.input.gestures import LONG_PRESS_SECONDS
from core.observable import Observable, Writable
from core.web.runtime.browser import by_touch, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store
from games.mines.notation import read_setup
from games.mines.setup import LEVELS, Size
from games.mines.themes import THEMES, Theme

Choice = TypeVar("Choice")
# By CSS pixels.
SQUARE_SIZES = {
    0: pgettext("square size", "Fit"),
    18: pgettext("square size", "S"),
    24: pgettext("square size", "M"),
    32: pgettext("square size", "L"),
    44: pgettext("square size", "XL"),
}
# By milliseconds.
LONG_PRESSES = {
    time: gettext("{seconds} s", seconds=number(time / 1000, None)) for time in (200, 350, 500, 800)
}
SMALLEST_WHOLE, SMALLEST, SMALLEST_FOR_FINGERS, LARGEST = 8, 20, 26, 160


class Settings:
    def __init__(self) -> None:
        self.theme_name = store.setting("mines/setting/theme", "mine", THEMES)
        self.square_size = store.setting("mines/setting/square", 0, SQUARE_SIZES)
        self.opening = store.setting("mines/setting/opening", False)
        self.custom = store.setting("mines/setting/custom", "20x20:70", parse=_written_size)
        self.long_press = store.setting(
            "mines/setting/long-press", round(1000 * LONG_PRESS_SECONDS), LONG_PRESSES
        )
        self.theme: Observable[Theme] = self.theme_name.map(THEMES.__getitem__)

    def next_theme(self) -> None:
        self.theme_name.set(lambda name: _after(name, list(THEMES)))

    def next_square_size(self) -> None:
        self.square_size.set(lambda size: _after(size, list(SQUARE_SIZES)))


def upright(scope: Scope) -> Observable[bool]:
    query = window.matchMedia("(orientation: portrait)")
    matches = Writable(bool(query.matches))
    scope.listen(query, "change", lambda event: matches.put(bool(event.matches)))
    return matches


def cell_limits(square_size: int, size: Size, is_upright: bool) -> tuple[int, int]:
    """Up to Expert, a board that lies the way the window does is shown whole.

    One that must be panned on a phone anyway may as well have squares that suit a finger.
    """
    if square_size:
        return square_size, square_size
    room = LEVELS["expert"].turned if is_upright else LEVELS["expert"]
    if size.width <= room.width and size.height <= room.height:
        return SMALLEST_WHOLE, LARGEST
    is_wide = size.width > LEVELS["expert"].height
    return SMALLEST_FOR_FINGERS if by_touch() and is_wide else SMALLEST, LARGEST


def _after(current: Choice, choices: list[Choice]) -> Choice:
    return choices[(choices.index(current) + 1) % len(choices)]


def _written_size(data: object) -> str:
    read_setup(text := expect(data, str))
    return text
