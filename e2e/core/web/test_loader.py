"""Loading, and what the page says when Python cannot start or has died."""

import json

import pytest

from bench.tools.browser import run_python
from e2e.hosting import PATIENCE, Host, visit, wait_until_ready
from parlour.build import release
from parlour.project import ROOT
from parlour.server import Reply


def failure_at(context, url):
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("#failure")
    assert page.is_hidden("#loading")
    return page.inner_text("#failure")


def sent_as(media_type):
    return lambda found: found._replace(headers={"Content-Type": media_type})


def test_the_menu_works_while_python_loads(host, visitor):
    let_through = host.hold("*.wasm")
    page = visitor.new_page()
    page.goto(host.url, wait_until="domcontentloaded")
    page.wait_for_function("document.querySelector('#loading progress').value > 0")
    assert 0 < page.evaluate("document.querySelector('#loading progress').position") < 0.5

    with page.expect_request("**/games/*.pack"):
        page.click("a[data-game=photo]")
    page.wait_for_selector("[data-game=photo][aria-busy=true]")
    assert page.get_attribute("html", "data-ready") is None

    let_through()
    wait_until_ready(page, "photo")
    page.wait_for_selector("#loading", state="hidden")
    assert page.locator("[data-game][aria-busy]").count() == 0


def test_the_home_screen_fetches_no_game_and_no_more_of_the_library(host, browser):
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(PATIENCE)
        visit(context, host.url)
    archives = [name.split("/build/")[1] for name in host.asked if name.endswith((".pack", ".zip"))]
    assert sorted(archives) == ["code/core.pack", "library/start.pack"]


@pytest.mark.parametrize(
    ("stored", "theme"),
    [
        (json.dumps({"version": 1, "data": "dark"}), "dark"),
        (json.dumps({"version": 1, "data": "plaid"}), None),
        ("null", None),
        ("{", None),
    ],
)
def test_the_chosen_theme_needs_no_python(host, visitor, stored, theme):
    host.faults["*.js"] = lambda found: None
    visitor.add_init_script(f"localStorage.setItem('parlour/setting/theme', {json.dumps(stored)})")
    page = visitor.new_page()
    page.goto(host.url)
    assert page.get_attribute("html", "data-theme") == theme


@pytest.mark.parametrize(
    "name",
    [
        "loader.js",
        "python.js",
        "pyscript.toml",
        "core.js",
        "toml-",
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "start.pack",
        "core.pack",
    ],
)
def test_a_missing_file_is_named(host, visitor, name):
    host.faults[f"*{name}*"] = lambda found: None
    assert f"The server does not have {name}" in failure_at(visitor, host.url)


def test_a_page_with_no_other_file_still_explains(host, visitor):
    host.faults["static/*"] = lambda found: None
    assert "A file is missing" in failure_at(visitor, host.url)


def test_a_stand_in_page_counts_as_a_missing_file(host, visitor):
    host.faults["*core.pack"] = sent_as("text/html")
    assert "does not have core.pack" in failure_at(visitor, host.url)


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [("*.js", "text/javascript"), ("*.mjs", "text/javascript"), ("*.wasm", "application/wasm")],
)
def test_a_wrong_mime_type_is_named(host, visitor, pattern, wanted):
    host.faults[pattern] = sent_as("text/plain")
    message = failure_at(visitor, host.url)
    assert f"{pattern[1:]} as text/plain, and browsers run it only as {wanted}" in message


def test_a_lost_connection_is_named(host, visitor):
    def hang_up(found):
        raise ConnectionResetError

    host.faults["*start.pack"] = hang_up
    assert "could not fetch start.pack" in failure_at(visitor, host.url)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.mjs", "start.pack", "loader.js"])
def test_a_download_that_is_cut_half_way_is_called_interrupted(host, visitor, name):
    def cut(found):
        promised = {"Content-Length": str(len(found.content))}
        return Reply(found.content[: len(found.content) // 2], found.headers | promised)

    host.faults[f"*/{name}"] = cut
    message = failure_at(visitor, host.url)
    assert "The download was interrupted" in message
    assert f"could not fetch {name}" in message


@pytest.mark.parametrize("pattern", ["*.wasm", "*start.pack", "*core.pack"])
def test_a_damaged_file_does_not_leave_the_page_loading(host, visitor, pattern):
    host.faults[pattern] = lambda found: found._replace(content=found.content[:5000])
    assert "Parlour could not start" in failure_at(visitor, host.url)


@pytest.mark.parametrize("built", [False, True])
def test_a_page_opened_as_a_file_asks_for_a_server(site_files, visitor, tmp_path, built):
    if built:
        release.write(site_files, tmp_path)
    page = (tmp_path if built else ROOT) / "index.html"
    assert "needs a web server" in failure_at(visitor, page.as_uri())


@pytest.mark.parametrize("feature", ["WebAssembly", "Document.prototype.adoptedStyleSheets"])
def test_an_old_browser_is_told_so(host, visitor, feature):
    visitor.add_init_script(f"delete window.{feature}")
    assert "This browser cannot run Parlour" in failure_at(visitor, host.url)


def test_a_dead_interpreter_offers_details_and_a_reload(host, visitor):
    visitor.grant_permissions(["clipboard-read"])
    page = visit(visitor, host.url, "swap")
    page.keyboard.press("?")
    run_python(page, "import asyncio, os; asyncio.get_event_loop().call_later(0.1, os.abort); None")
    page.wait_for_selector("#failure")
    assert "Python has stopped" in page.inner_text("#failure")

    page.click("#failure [data-copy]")
    assert "wasm" in page.evaluate("navigator.clipboard.readText()")
    with page.expect_navigation():
        page.click("#failure [data-reload]")
    wait_until_ready(page, "swap")


def test_the_page_starts_where_storage_is_blocked(host, visitor):
    visitor.add_init_script("""
      const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
      Object.defineProperty(window, "localStorage", { get: refuse });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
      IDBFactory.prototype.open = refuse;
    """)
    assert visit(visitor, host.url, "swap").is_visible("canvas[data-board]")


def test_the_policy_keeps_the_page_from_other_origins(host, visitor):
    elsewhere = Host({"index.html": b"hello"})
    with elsewhere.server.running() as url:
        page = visit(visitor, host.url)
        fetched = "url => fetch(url, {mode: 'no-cors'}).then(() => true, () => false)"
        assert page.evaluate(fetched, host.url)
        assert not page.evaluate(fetched, url)
    assert elsewhere.asked == []


def test_any_standard_module_can_be_imported(host, visitor):
    page = visit(visitor, host.url)
    assert run_python(page, "import tomllib; tomllib.loads('a = 7')['a']") == 7
    assert run_python(page, "import statistics; statistics.median([1, 5, 9])") == 5
    assert run_python(page, r"b'\xc1'.decode('koi8-u')") == "\N{CYRILLIC SMALL LETTER A}"
    assert run_python(page, "import ssl, lzma; lzma.decompress(lzma.compress(b'a')) == b'a'")
    assert run_python(page, "from pyscript import document; document.title") == "Parlour"
    with pytest.raises(Exception, match="No module named 'nonesuch'"):
        run_python(page, "import nonesuch")


def test_python_never_switches_stacks(host, visitor):
    page = visit(visitor, host.url)
    assert run_python(page, "from pyodide.ffi import can_run_sync; can_run_sync()") is False


def test_a_game_that_fails_to_download_can_be_tried_again(host, browser):
    host.faults["*/swap.pack"] = lambda found: None
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(PATIENCE)
        page = visit(context, host.url)
        page.click("a[data-game=swap]")
        page.get_by_role("alert").get_by_text("could not be downloaded").wait_for()
        host.faults.clear()
        page.goto(f"{host.url}#/")
        page.click("a[data-game=swap]")
        wait_until_ready(page, "swap")
