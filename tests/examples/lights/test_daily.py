"""The pinned dailies."""

from examples.lights.jobs import daily

PINNED = [
    "00010/00001/00111/00101/10111",
    "11010/10000/10011/10000/01110",
    "01110/00010/11111/10110/10101",
]


def test_past_dailies_never_change():
    assert [daily(f"2027-03-0{day}") for day in (1, 2, 3)] == PINNED
