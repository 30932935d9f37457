"""What the player has chosen. The level needs no setting: the saved game remembers it."""

from typing import TypeVar

from core.expect import expect
from core.i18n import gettext
from core.observable import Observable, Writable
from core.web.runtime.browser import window
from core.web.storage.local import store
from games.mines.notation import read_setup
from games.mines.themes import THEMES, Theme

Choice = TypeVar("Choice")
# By CSS pixels.
SQUARE_SIZES = {
    0: gettext("Fit"),
    18: gettext("S"),
    24: gettext("M"),
    32: gettext("L"),
    44: gettext("XL"),
}
FITTED, FITTED_FOR_FINGERS = (20, 60), (26, 60)
WIDEST_ON_A_PHONE = 16


class Settings:
    def __init__(self) -> None:
        self.theme_name = store.setting("mines/setting/theme", "mine", THEMES)
        self.square_size = store.setting("mines/setting/square", 0, SQUARE_SIZES)
        self.opening = store.setting("mines/setting/opening", False)
        self.custom = store.setting("mines/setting/custom", "20x20:70", parse=_written_size)
        self.flag_mode = Writable(False)
        self.theme: Observable[Theme] = self.theme_name.map(THEMES.__getitem__)

    def next_theme(self) -> None:
        self.theme_name.set(lambda name: _after(name, list(THEMES)))

    def next_square_size(self) -> None:
        self.square_size.set(lambda size: _after(size, list(SQUARE_SIZES)))


def cell_limits(square_size: int, columns: int) -> tuple[int, int]:
    """A board that must be panned on a phone anyway may as well have squares that suit a finger."""
    if square_size:
        return square_size, square_size
    by_touch = window.matchMedia("(pointer: coarse)").matches
    return FITTED_FOR_FINGERS if by_touch and columns > WIDEST_ON_A_PHONE else FITTED


def _after(current: Choice, choices: list[Choice]) -> Choice:
    return choices[(choices.index(current) + 1) % len(choices)]


def _written_size(data: object) -> str:
    read_setup(text := expect(data, str))
    return text
