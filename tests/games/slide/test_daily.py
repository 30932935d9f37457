"""The pinned dailies."""

from games.slide.jobs import daily

PINNED = [
    "0 11 14 13/6 15 1 9/5 7 3 4/2 10 8 12",
    "9 11 3 12/4 15 5 1/0 8 7 10/14 2 13 6",
    "8 15 14 4/0 10 9 12/3 13 11 2/7 1 5 6",
]


def test_past_dailies_never_change():
    assert [daily(f"2027-03-0{day}") for day in (1, 2, 3)] == PINNED
