"""Every past daily depends on these draws. They run under Pyodide too, which is 32-bit."""

from core.dice import Dice


def test_a_text_seed_always_gives_the_same_draws():
    dice = Dice("2026-12-25")
    assert dice.shuffled(range(10)) == [2, 3, 0, 8, 1, 9, 6, 4, 7, 5]
    assert [dice.below(10**12) for _ in range(2)] == [342494112129, 662638626313]


def test_a_seed_of_more_than_32_bits_always_gives_the_same_draw():
    assert Dice(2**40 + 1).choice(range(1000)) == 175
