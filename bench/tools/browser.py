"""The built site in Chromium.

with site_page("#/photo") as page:
    page.set_input_files("input[type=file]", photo)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from parlour import browsers
from parlour.build import release
from parlour.server import Server, site_of

RUN_PYTHON = """async (code) => {
  const loader = document.querySelector("script[src$='loader.js']").src;
  const { loadPyodide } = await import(new URL("interpreter.js", loader));
  return (await loadPyodide()).runPythonAsync(code);
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    path = browsers.chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=browsers.CHROMIUM_FLAGS) as browser,
    ):
        yield browser


@contextmanager
def served_site() -> Iterator[str]:
    """The address of the site, built from the sources as they are now."""
    with Server(site_of(release.assemble())).running() as url:
        yield url


@contextmanager
def site_page(route: str = "#/", **context_options: Any) -> Iterator[Page]:
    """A page that is ready at `route`. The options are those of Playwright's `new_context`."""
    defaults = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
    options: dict[str, Any] = defaults | context_options
    with served_site() as url, chromium() as browser:
        page = browser.new_context(**options).new_page()
        page.goto(url + route)
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        yield page


def run_python(page: Page, code: str) -> Any:
    """The value of the last expression, in the page's own interpreter."""
    return page.evaluate(RUN_PYTHON, code)
