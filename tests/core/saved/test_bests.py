from core.saved.bests import Best, Records
from core.saved.daily import Dailies
from core.saved.store import Store
from tests.support import Memory


def best(score, game_id, day="2027-01-01"):
    return Best((score,), day, game_id, {})


def test_two_tabs_add_up():
    backend = Memory()
    first, second = (Records(Store(backend), "mines") for _ in range(2))
    for number, records in enumerate((first, second, first)):
        records.add_one("won")
        records.enter("time", best(10 - number, str(number)), keep=5)
    assert second.count("won") == 3
    assert [entry.id for entry in second.bests("time")] == ["2", "1", "0"]


def test_a_table_keeps_the_best_few_and_one_entry_for_each_game():
    records = Records(Store(Memory()), "swap")
    offers = [best(5, "a"), best(7, "b"), best(9, "c"), best(6, "a"), best(4, "b"), best(5, "d")]
    assert [records.enter("time", offer, keep=2) for offer in offers] == [
        True, True, False, False, True, False,
    ]  # fmt: skip
    assert records.bests("time") == [best(4, "b"), best(5, "a")]


def test_clearing_touches_no_other_game():
    store = Store(Memory())
    mines, swap = Records(store, "mines"), Records(store, "swap")
    mines.add_one("won")
    swap.add_one("won")
    mines.clear()
    assert (mines.count("won"), swap.count("won")) == (0, 1)


def test_damaged_records_read_as_empty():
    store = Store(Memory())
    store.write("mines/records", {"writer": "w", "counts": {"won": {"w": "many"}}, "tables": {}})
    assert Records(store, "mines").count("won") == 0
    assert "mines/records" in store.set_aside_notice.get()


def test_a_streak_lasts_through_today_and_ends_with_a_missed_day():
    dailies = Dailies(Store(Memory()))
    for day in ("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"):
        dailies.mark_done(day, "swap", day, "Solved")
    days = ("2027-01-01", "2027-01-02", "2027-01-03")
    assert [dailies.streak(day) for day in days] == [3, 3, 0]


def test_the_first_daily_result_stands():
    dailies = Dailies(Store(Memory()))
    dailies.mark_done("2027-01-01", "swap", "a", "Solved · 1:00")
    dailies.mark_done("2027-01-01", "swap", "b", "Solved · 0:10")
    assert dailies.as_text("2027-01-01", {"mines": "Mines", "swap": "Swap"}) == (
        "Parlour, 1 Jan 2027\n✓ Swap: Solved · 1:00\nStreak: 1 day"
    )
