"""Playing with the server gone, and moving from one release to the next."""

import json
import threading

import pytest
from PIL import Image

from bench.tools.browser import run_python
from e2e.hosting import PATIENCE, games_on, next_release, visit, wait_until_ready
from e2e.saves import saved_record
from parlour.build import release
from tests.core.pictures.samples import generated
from tests.games.mines.replay_files import rmv

OFFLINE_NOTICE = "Ready to play offline"
UPDATE_NOTICE = "A new version is ready"
START_A_WORKER = """
import asyncio
from core.web.runtime.site import start_worker
from pyodide.ffi import create_proxy
worker, heard = start_worker(), asyncio.Future()
worker.onmessage = worker.onerror = create_proxy(lambda event: heard.set_result(event.type))
await heard
"""
DECODE_IN_BOTH = """
from core.text import decode
from core.web.runtime import stdlib, worker
data = "Большой склад ".encode("cp1251")
await stdlib.fetch("chardet")
decode(data) + await worker.run("core.text:decode", data)
"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def page(host, visitor):
    """The home screen, after a first visit that has been cached."""
    page = visit(visitor, host.url)
    page.get_by_text(OFFLINE_NOTICE).wait_for()
    return page


def folder_of(page):
    return page.get_attribute("script[src$='loader.js']", "src").removesuffix("js/loader.js")


def cached(page):
    return {f"static/{name.split()[-1]}/" for name in page.evaluate("caches.keys()")}


def test_one_visit_is_enough_for_everything(host, visitor, page):
    page.close()
    host.is_up = False
    page = visit(visitor, host.url)
    for game in games_on(page):
        page.goto(f"{host.url}#/{game}")
        wait_until_ready(page, game)
    assert run_python(page, "import tomllib; tomllib.loads('a = 7')['a']") == 7
    assert run_python(page, START_A_WORKER) == "message"

    size = "async (name) => (await (await fetch(name)).blob()).size"
    for name, content in host.files.items():
        if name.startswith("static/"):
            assert page.evaluate(size, name) == len(content)


def test_pillow_opens_a_picture_with_the_server_gone(host, page, tmp_path):
    Image.effect_mandelbrot((300, 400), (-1.5, -1, 0.3, 1), 30).save(tmp_path / "scan.tiff")
    host.is_up = False
    page.goto(f"{host.url}#/photo")
    page.reload()
    wait_until_ready(page, "photo")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "scan.tiff")
    page.wait_for_selector("canvas[data-status=playing]")
    assert page.get_attribute("canvas[data-board]", "data-rows") == "4"


def test_a_dependency_is_loaded_with_the_server_gone_by_page_and_worker(host, page):
    host.is_up = False
    page.reload()
    wait_until_ready(page, "home")
    assert not run_python(page, "import sys; 'chardet' in sys.modules")
    assert run_python(page, DECODE_IN_BOTH) == "Большой склад " * 2


def test_a_minesweeper_replay_opens_with_the_server_gone(host, page):
    host.is_up = False
    page.goto(f"{host.url}#/mines")
    page.reload()
    wait_until_ready(page, "mines")
    file = {"name": "game.rmv", "mimeType": "application/octet-stream", "buffer": rmv()}
    page.set_input_files("input[type=file]", file)
    page.get_by_text("Move 0 of 5").wait_for()


def test_the_computer_plays_with_the_server_gone(host, page):
    host.is_up = False
    page.goto(f"{host.url}#/blokus")
    page.reload()
    wait_until_ready(page, "blokus")
    page.get_by_role("button", name="Quick Duo").click()
    page.keyboard.press("i")
    page.get_by_text("Try the ").wait_for()
    page.keyboard.press("Enter")
    moves = f"{saved_record('blokus')}.cursor"
    assert page.wait_for_function(f"() => {moves} === 2").json_value()


def test_a_page_that_was_reloaded_with_shift_works_offline_too(host, visitor, page):
    with page.expect_navigation():
        visitor.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.get_by_text(OFFLINE_NOTICE).wait_for()
    host.is_up = False
    page.click("a[data-game=sokoban]")
    wait_until_ready(page, "sokoban")
    assert page.is_visible("canvas[data-board]")


def test_caching_waits_for_the_first_screen(host, visitor):
    visitor.add_init_script("""
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = function (...args) {
        window.screenAtRegistration ??= document.documentElement.dataset.ready ?? "none";
        return register.apply(this, args);
      };
    """)
    page = visit(visitor, host.url, "swap")
    assert page.wait_for_function("window.screenAtRegistration").json_value() == "swap"


def test_the_site_can_be_installed(host, visitor, page):
    manifest = visitor.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    width = """async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"""
    icons = json.loads(manifest["data"])["icons"]
    assert {page.evaluate(width, icon["src"]) for icon in icons} == {192, 512}


def test_a_new_release_is_offered_and_an_old_tab_goes_on(host, visitor, page):
    old = folder_of(page)
    host.files = next_release(host.files, {"news.txt": b"A sixth game!"})
    new = release.static_folder(host.files)
    host.asked.clear()
    other = visit(visitor, host.url)
    other.get_by_text(UPDATE_NOTICE).wait_for()
    assert folder_of(other) == old
    assert [name for name in host.asked if name.startswith(new)] == [f"{new}news.txt"]

    host.is_up = False
    with other.expect_navigation():
        other.get_by_role("button", name="Reload").click()
    wait_until_ready(other)
    assert folder_of(other) == new
    assert run_python(other, START_A_WORKER) == "message"

    page.get_by_text(UPDATE_NOTICE).wait_for()
    page.click("a[data-game=swap]")
    wait_until_ready(page, "swap")
    assert folder_of(page) == old
    assert run_python(page, START_A_WORKER) == "message"

    page.close()
    other.reload()
    other.get_by_text(OFFLINE_NOTICE).wait_for()
    assert cached(other) == {new}


def test_only_the_releases_that_tabs_run_are_kept(host, visitor, page):
    other = visit(visitor, host.url)
    for news in b"One", b"Two":
        host.files = next_release(host.files, {"news.txt": news})
        assert other.evaluate(LOOK_FOR_UPDATE) == "activated"
        other.reload()
        other.get_by_text(OFFLINE_NOTICE).wait_for()
    assert cached(other) == {folder_of(page), release.static_folder(host.files)}


@pytest.mark.parametrize(
    "fault",
    [lambda found: None, lambda found: found._replace(content=b"half")],
    ids=["missing", "damaged"],
)
def test_part_of_a_release_is_not_taken(host, page, fault):
    old = folder_of(page)
    host.files = next_release(host.files, {"news.txt": b"A sixth game!"})
    host.faults["*news.txt"] = fault
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    page.reload()
    wait_until_ready(page)
    assert folder_of(page) == old
    assert page.get_by_text(UPDATE_NOTICE).count() == 0

    host.faults.clear()
    page.reload()
    page.get_by_text(UPDATE_NOTICE).wait_for()


def test_a_deleted_cache_is_filled_again(host, page):
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    while not page.evaluate("async () => !!(await caches.match('index.html'))"):
        assert page.evaluate("performance.now()") < 60_000
        page.wait_for_timeout(200)
    host.is_up = False
    page.reload()
    wait_until_ready(page)


def test_other_pages_of_the_host_are_left_alone(host, page):
    host.files = host.files | {"blog/index.html": b"<h1>A blog</h1>"}
    page.goto(f"{host.url}blog/index.html")
    assert page.inner_text("h1") == "A blog"


def test_a_stall_in_the_service_workers_download_holds_up_no_picture(host, visitor, tmp_path):
    stalled, over = threading.Event(), threading.Event()

    def stall_once(found):
        if not stalled.is_set():
            stalled.set()
            over.wait()
        return found

    host.faults["*/libheif.mjs"] = stall_once
    (tmp_path / "phone.heic").write_bytes(generated()["turned-1.heif"])
    try:
        page = visit(visitor, host.url, "photo")
        assert stalled.wait(PATIENCE / 1000)
        page.locator("input[type=file]").first.set_input_files(tmp_path / "phone.heic")
        page.wait_for_selector("canvas[data-status=playing]")
    finally:
        over.set()
