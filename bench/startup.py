"""Start-up, beside a stock PyScript page that only imports ten common modules.

Arguments: routes to measure, such as "photo"; by default every game on the menu.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from statistics import median

from playwright.sync_api import Browser, Page

from bench.tools.browser import chromium
from bench.tools.table import print_table
from parlour import npm
from parlour.build import release
from parlour.project import Files, read_tree
from parlour.server import Reply, Server, site_of

QUICK = True
RUNS = 5
STOCK = "stock"
PATIENCE = 120_000
SETTLING = 1000  # ms before a reload, for the browser to finish compiling the visit before
SLOW_LINK = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
}

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<body>
<script type="py" config="pyscript.toml">
  import asyncio, base64, collections, dataclasses, enum, functools, json, math, random, typing
  from pyscript import document
  document.documentElement.setAttribute("data-ready", "stock")
</script>
"""
NOTE_WHEN_READY = """
  new MutationObserver(() => {
    if (!document.documentElement.dataset.ready) return;
    window.readyAt = performance.now();
    console.debug("ready");
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN"
FIRST_PICTURE = f"""Math.max(
  {FIRST_PAINT}, performance.getEntriesByName("last screen")[0]?.startTime ?? NaN)"""
FILES_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)"""


class Host:
    """Serves files as a static host does, compressed if asked, and counts the bytes."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.compress = False
        self.server = Server(self._reply)

    def _reply(self, name: str) -> Reply | None:
        found = site_of(self.files)(name)
        if found and self.compress:
            return Reply(_gzipped(found.content), found.headers | {"Content-Encoding": "gzip"})
        return found

    def megabytes(self, urls: list[str]) -> float:
        """Without the puzzle's picture."""
        names = {url.removeprefix(self.server.url).partition("?")[0] for url in urls}
        fetched = (names | {"index.html"}) & self.files.keys()
        pictures = sorted((name for name in fetched if "/gallery/" in name), key=self._size)
        return sum(map(self._size, fetched - set(pictures[-1:]))) / 1e6

    def _size(self, name: str) -> int:
        return len(_gzipped(self.files[name]))


def main(args: list[str]) -> None:
    ours, stock = Host(release.assemble()), Host(_stock_site())
    games = args or re.findall(r' data-game="(\w+)"', ours.files["index.html"].decode())
    hosts = {STOCK: stock} | dict.fromkeys(games, ours)
    with chromium() as browser, ours.server.running(), stock.server.running():
        samples: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        for _ in range(RUNS):  # By turns, so that a busy spell of the machine slows all alike.
            for route, host in hosts.items():
                for measure, value in _visit_twice(browser, host, route).items():
                    samples[route, measure].append(value)
        figures = {key: median(values) for key, values in samples.items()}
        slow = {route: _visit_slowly(browser, host, route) for route, host in hosts.items()}
        rows = [
            (
                route,
                figures[route, "first"],
                figures[route, "first"] / figures[STOCK, "first"],
                figures[route, "reload"],
                figures[route, "reload"] / figures[STOCK, "reload"],
                figures[route, "megabytes"],
                "" if route == STOCK else figures[route, "paint"],
                "" if route == STOCK else figures[route, "picture"],
                slow[route],
            )
            for route in hosts
        ]
        header = ["Page", "First visit ms", "× stock", "Reload ms", "× stock", "Gzipped MB"]
        limits = ("at most", "", 0.4, "", 0.28, 5.0, 200, 300, "")
        print_table([*header, "Menu ms", "Board ms", "10 Mbit/s ms"], [*rows, limits])
        _report_switching(browser, ours, games)


def _visit_twice(browser: Browser, host: Host, route: str) -> dict[str, float]:
    with _new_page(browser) as page:
        first = _ready_after(page, lambda: page.goto(f"{host.server.url}#/{route}"))
        paint = page.evaluate(FIRST_PAINT)
        megabytes = host.megabytes(page.evaluate(FILES_BEFORE_READY))
        if route != STOCK:
            page.wait_for_function("navigator.serviceWorker.controller !== null", polling=200)
        page.wait_for_timeout(SETTLING)
        reload = _ready_after(page, page.reload)
        times = {"first": first, "reload": reload, "picture": page.evaluate(FIRST_PICTURE)}
        return times | {"paint": paint, "megabytes": megabytes}


def _visit_slowly(browser: Browser, host: Host, route: str) -> float:
    """One visit only, since the link decides the time."""
    host.compress = True
    with _new_page(browser) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
        ready_at = _ready_after(page, lambda: page.goto(f"{host.server.url}#/{route}"))
    host.compress = False
    return ready_at


def _report_switching(browser: Browser, host: Host, games: list[str]) -> None:
    with _new_page(browser) as page:
        page.goto(host.server.url)
        page.wait_for_function("navigator.serviceWorker.controller !== null", polling=200)

        def switch(route: str) -> float:
            go = f"window.leftAt = performance.now(), location.hash = '#/{route}'"
            return _ready_after(page, lambda: page.evaluate(go)) - float(page.evaluate("leftAt"))

        rows = []
        for game in games:
            times = []
            for _ in range(1 + RUNS):
                if page.get_attribute("html", "data-ready") != "home":
                    switch("")
                times.append(switch(game))
            rows.append((game, times[0], median(times[1:]), _idle_load(page)))
    header = ["Switching to", "First time ms", "Once loaded ms", "Idle script ms a second"]
    print_table(header, [*rows, ("at most", "", 150, "")])


def _idle_load(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def script_seconds_after(milliseconds: int) -> float:
        page.wait_for_timeout(milliseconds)
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ScriptDuration"))

    before = script_seconds_after(1000)
    return 1000 * (script_seconds_after(1000) - before)


@contextmanager
def _new_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(NOTE_WHEN_READY)
        yield context.new_page()


def _ready_after(page: Page, action: Callable[[], object]) -> float:
    """Told through the console, since polling would put Playwright's own scripts in the way."""
    with page.expect_console_message(lambda message: message.text == "ready"):
        action()
    return float(page.evaluate("readyAt"))


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def _stock_site() -> Files:
    return {
        "index.html": STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./static/pyodide/pyodide.mjs"',
        **read_tree(npm.package("@pyscript/core") / "dist", "static/pyscript/"),
        **read_tree(npm.package("pyodide"), "static/pyodide/"),
    }
