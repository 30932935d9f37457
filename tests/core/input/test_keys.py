import pytest

from core.input.keys import KeyPress, cap, names

IN_USE = {"KeyW", "KeyA", "KeyS", "KeyD", *"QRUMEH2[],.?+=-", "Shift+H", "Ctrl+Z", "Ctrl+Shift+Z"}


def meaning(key, code, held="", in_use=IN_USE):
    press = KeyPress(key, code, **dict.fromkeys(held.split(), True))
    return next((name for name in names(press) if name in in_use), None)


@pytest.mark.parametrize(
    ("layout", "key", "code", "name"),
    [
        ("US", "w", "KeyW", "KeyW"),
        ("AZERTY", "z", "KeyW", "KeyW"),
        ("AZERTY", "q", "KeyA", "KeyA"),
        ("AZERTY", "w", "KeyZ", None),
        ("AZERTY", "é", "Digit2", "2"),
        ("AZERTY", "Dead", "BracketLeft", "["),
        ("AZERTY", ";", "Comma", ","),
        ("German", "ü", "BracketLeft", "["),
        ("German", "+", "BracketRight", "]"),
        ("Russian", "\u0445", "BracketLeft", "["),
        ("Russian", "ю", "Period", "."),
        ("Russian", "ц", "KeyW", "KeyW"),
        ("Hebrew", "]", "BracketLeft", "["),
        ("Dvorak", ",", "KeyW", "KeyW"),
        ("keypad", "2", "Numpad2", "2"),
        ("on screen", "w", "", "KeyW"),
    ],
)
def test_keys_chosen_for_their_place_go_by_place(layout, key, code, name):
    assert meaning(key, code) == name


@pytest.mark.parametrize(
    ("layout", "key", "code", "name"),
    [
        ("AZERTY", "m", "Semicolon", "M"),
        ("AZERTY", ",", "KeyM", ","),
        ("Dvorak", "u", "KeyF", "U"),
        ("Dvorak", "'", "KeyQ", None),
        ("Turkish F", "ğ", "KeyE", None),
        ("Caps Lock", "U", "KeyU", "U"),
        ("Russian", "\u0433", "KeyU", "U"),
        ("Greek", ";", "KeyQ", "Q"),
        ("Hebrew", "/", "KeyQ", "Q"),
        ("Hindi", "\u0940", "KeyR", "R"),
    ],
)
def test_letters_go_by_letter_or_by_place_where_there_are_no_latin_ones(layout, key, code, name):
    assert meaning(key, code) == name


@pytest.mark.parametrize(
    ("key", "code", "held", "name"),
    [
        ("H", "KeyH", "shift", "Shift+H"),
        ("U", "KeyU", "shift", "U"),
        ("W", "KeyW", "shift", "KeyW"),
        ("?", "KeyM", "shift", "?"),
        ("؟", "Slash", "shift", "?"),
        ("2", "Digit2", "shift", "2"),
        ("z", "KeyW", "ctrl", "Ctrl+Z"),
        ("Я", "KeyZ", "ctrl shift", "Ctrl+Shift+Z"),
        ("2", "Digit2", "ctrl", None),
        ("[", "Digit5", "alt", "["),
        ("]", "Digit9", "ctrl alt", "]"),
        ("[", "BracketLeft", "alt", None),
        ("d", "KeyD", "alt", None),
    ],
)
def test_modifiers(key, code, held, name):
    assert meaning(key, code, held) == name


def test_a_letter_that_lies_in_a_place_in_use_takes_shift_and_help_says_so():
    colemak = {"KeyS": "r"}
    assert (meaning("r", "KeyS"), meaning("R", "KeyS", "shift")) == ("KeyS", "R")
    assert (cap("KeyS", colemak, IN_USE), cap("R", colemak, IN_USE)) == ("R", "Shift+R")
    assert meaning("r", "KeyS", in_use={"R"}) == cap("R", colemak, {"R"}) == "R"


def test_help_shows_what_is_printed_on_the_keys():
    layout = {"BracketLeft": "ü", "BracketRight": "+", "Digit2": "é"}
    caps = [cap(name, layout, IN_USE) for name in ("[", "]", "+", "2", ",", "Ctrl+Z")]
    assert caps == ["Ü", "+", "Keypad +", "2", ",", "Ctrl+Z"]
