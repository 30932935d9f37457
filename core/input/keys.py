"""What a key press is called, on any keyboard layout.

An action names its keys by what they type ("U", "Shift+H", "Ctrl+Z", "?"), by their own name
("Space", "ArrowLeft"), or by their place on a US keyboard ("KeyW"). Digits, brackets, the comma
and the full stop name a place as well as a character.

Where one key has both a place and a letter in use, the place wins, and Shift gives the letter.
"""

from collections.abc import Collection, Mapping
from string import ascii_uppercase, digits
from typing import NamedTuple

from core.i18n import gettext

LETTERS = {f"Key{letter}" for letter in ascii_uppercase}
PLACES = {
    **{code: code for code in LETTERS},
    **{f"Digit{digit}": digit for digit in digits},
    "BracketLeft": "[",
    "BracketRight": "]",
    "Comma": ",",  # not prose
    "Period": ".",  # not prose
}
"""The name of each place, by the browser's `code` for it."""

CODES = {name: code for code, name in PLACES.items()}
US_SYMBOLS = {"Minus": "-", "Equal": "=", "Slash": "?"}  # not prose
LAST_LATIN = "\u024f"
# Greek and Hebrew keyboards have punctuation where Q and W lie. No Latin layout has these there.
NOT_LATIN = {("KeyQ", ";"), ("KeyQ", ":"), ("KeyQ", "/"), ("KeyW", "'")}


class KeyPress(NamedTuple):
    key: str  # what it types, as the browser's `key`
    code: str = ""  # where it lies; an on-screen keyboard does not say
    shift: bool = False
    ctrl: bool = False  # or Command
    alt: bool = False  # or AltGr, or Option


def names(press: KeyPress) -> list[str]:
    """All that a press could mean, the likeliest first.

    >>> names(KeyPress("z", "KeyW")), names(KeyPress("é", "Digit2")), names(KeyPress("ш", "KeyI"))
    (['KeyW', 'Z'], ['2', 'é'], ['KeyI', 'I'])
    """
    typed = _typed(press)
    place = PLACES.get(press.code or f"Key{typed}")
    is_symbol = len(typed) == 1 and typed not in ascii_uppercase
    if press.alt:  # It is the browser's, unless it is how this layout types a bracket.
        return [typed] if typed in ("[", "]") and typed != place else []
    shifted = typed if is_symbol or not press.shift else f"Shift+{typed}"
    if press.ctrl:
        return [f"Ctrl+{shifted}"]
    # A lingering Shift must not turn a plain key off.
    found = [shifted, typed, None if is_symbol else place] if press.shift else [place, typed]
    return [name for name in dict.fromkeys(found) if name]


def is_one_key_shortcut(name: str) -> bool:
    """Whether dictation or a stray finger could type it.

    >>> list(filter(is_one_key_shortcut, ["U", "Shift+H", "KeyW", "+", "Ctrl+Z", "Space"]))
    ['U', 'Shift+H', 'KeyW', '+']
    """
    return name in CODES or len(name.removeprefix("Shift+")) == 1


def cap(name: str, layout: Mapping[str, str], in_use: Collection[str]) -> str:
    """What to press for a name. `layout` holds what each place types, as far as that is known.

    >>> azerty = {"KeyA": "q", "KeyW": "z"}
    >>> [cap(name, azerty, ["KeyA", "KeyW", "Q"]) for name in ("KeyW", "KeyD", "Q")]
    ['Z', 'D', 'Shift+Q']
    """
    if name in CODES and not name.isdigit():  # Every digit row has its digits printed on it.
        typed = layout.get(CODES[name], name[-1])
        return typed.upper()
    if len(name) == 1 and not name.isdigit():
        for code, typed in layout.items():
            if typed.upper() == name and PLACES.get(code) in in_use:
                # Translators: A key of the numeric keypad, as in "Keypad +".
                return f"Shift+{name}" if name.isalpha() else gettext("Keypad {key}", key=name)
    return name


def _typed(press: KeyPress) -> str:
    key, code = press.key, press.code
    if key == " ":
        return "Space"
    if key[0] > LAST_LATIN or (code, key) in NOT_LATIN:
        return code[-1] if code in LETTERS else US_SYMBOLS.get(code, key)
    return key.upper() if len(key) == 1 and f"Key{key.upper()}" in LETTERS else key
