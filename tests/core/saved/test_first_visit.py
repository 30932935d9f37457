"""Who is offered a game's help."""

from core.routes import HOME
from core.saved.first_visit import FirstVisit
from tests.core.saved.browsers import FakeBrowser, wait


def offers(browser, *games):
    """On each page that one tab goes through."""
    visit = FirstVisit(browser.store, browser.archive)
    return [wait(visit.arrive(game)) or visit.offers_help.get() for game in games]


def test_the_offer_lasts_over_the_pages_of_one_visit_and_does_not_come_back():
    browser = FakeBrowser()
    visit = FirstVisit(browser.store, browser.archive)
    wait(visit.arrive("toy"))
    browser.open()
    wait(visit.arrive("toy"))
    assert visit.offers_help.get()
    assert offers(browser, "toy", HOME, "other", "toy") == [False, False, True, False]


def test_a_page_with_no_board_is_remembered():
    browser = FakeBrowser()
    visit = FirstVisit(browser.store, browser.archive)
    wait(visit.arrive("toy"))
    visit.remember()
    assert visit.offers_help.get()
    assert offers(browser.reload(), "toy") == [False]


def test_games_that_are_only_in_the_archive_count_unless_it_is_blocked():
    browser = FakeBrowser()
    browser.daily().move("won")
    wait(browser.games().settle())
    browser.local.texts.clear()
    assert offers(browser.reload(), "toy") == [False]
    browser.archive.is_blocked = True
    assert offers(browser, "toy") == [True]
