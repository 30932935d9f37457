"""A web host that a test can break, switch off or give a new release, and a visitor to it."""

import threading
from fnmatch import fnmatch

import pytest

from e2e import player
from parlour.build import release
from parlour.project import ROOT
from parlour.server import Server, reply

PATIENCE = player.PATIENCE * 3 // 2  # Caching the whole site takes a while.


class Host:
    def __init__(self, files):
        self.files = files
        self.asked = []
        self.faults = {}
        """By pattern of names: a function from the right reply to the one that is sent."""
        self.is_up = True
        self.server = Server(self._reply, prefix="/games/")
        self.url = self.server.url

    def hold(self, pattern):
        """Keep these files back until the returned function is called."""
        released = threading.Event()
        self.faults[pattern] = lambda found: released.wait(PATIENCE / 1000) and found
        return released.set

    def _reply(self, name):
        if not self.is_up:
            raise ConnectionResetError
        self.asked.append(name)
        # Nothing may be reused from the browser's own cache, which would hide a gap in ours.
        found = reply(name, self.files[name], lasting=False) if name in self.files else None
        for pattern, fault in self.faults.items():
            if found and fnmatch(name, pattern):
                found = fault(found)
        return found


@pytest.fixture
def host(site_files):
    host = Host(site_files)
    with host.server.running():
        yield host


@pytest.fixture
def visitor(browser):
    """A fresh browser profile, with service workers allowed."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context


def next_release(files, changes):
    """The release that follows `files`, with some files under static/ changed."""
    folder = release.static_folder(files)
    static = {name.removeprefix(folder): files[name] for name in files if name.startswith(folder)}
    return release.bundle(
        {name: (ROOT / name).read_bytes() for name in release.TOP_FILES}, static | changes
    )


def wait_until_ready(page, screen="home"):
    page.wait_for_selector(f"html[data-ready={screen}], #failure:not([hidden])", state="attached")
    assert page.is_hidden("#failure"), page.text_content("#failure")


def visit(context, url, screen="home"):
    page = context.new_page()
    page.goto(url if screen == "home" else f"{url}#/{screen}")
    wait_until_ready(page, screen)
    return page


def games_on(page):
    cards = page.locator("#home [data-game]")
    return sorted(set(cards.evaluate_all("cards => cards.map(card => card.dataset.game)")))
