"""The built site on loopback, and a browser to visit it with."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from e2e.hosting import host, visitor  # noqa: F401
from e2e.languages import pseudo_host  # noqa: F401
from e2e.player import new_player, phone, player  # noqa: F401 (fixtures)
from parlour import browsers
from parlour.build import release
from parlour.server import Server, site_of

# Each fresh profile would optimise Pyodide's WebAssembly anew, which takes longer than a short test
# gains by it. Benchmarks leave these out.
QUICK_START = "--js-flags=--liftoff-only --wasm-lazy-validation"


@pytest.fixture(scope="session")
def site_files():
    """What `build` writes, by path."""
    return release.assemble()


@pytest.fixture(scope="session")
def site_url(site_files):
    """Under a sub-path, as on GitHub Pages. The address ends with a slash."""
    with Server(site_of(site_files), prefix="/some/where/").running() as url:
        yield url


@pytest.fixture
def site_with_example():
    """Serves the site with examples/<name>/ as one more game. Give `new_player` it as `site`."""
    with ExitStack() as servers:
        yield lambda name: servers.enter_context(
            Server(site_of(release.assemble(examples=[name]))).running()
        )


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium_path():
    return browsers.chromium()


@pytest.fixture(scope="session")
def browser(chromium_path, playwright):
    browser = playwright.chromium.launch(
        executable_path=chromium_path, args=[*browsers.CHROMIUM_FLAGS, QUICK_START]
    )
    yield browser
    browser.close()
