"""What iOS and Safari do differently, with Chromium standing in for them."""

import pytest
from playwright.sync_api import expect

from bench.tools.browser import run_python
from e2e.every_game import GAMES
from e2e.player import DESKTOP, PHONE

AS_A_MAC = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });'
# Counts the modules with ref.test, an instruction of WebAssembly's garbage collection.
COUNT_MODULES = """
  globalThis.compiled = 0;
  const count = (bytes) => (compiled += `${new Uint8Array(bytes)}`.includes(",251,20,"));
  const construct = (Module, [bytes]) => (count(bytes), new Module(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => (count(bytes), compile(bytes));
"""
INTERRUPTED_AUDIO = """
  Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
  AudioContext.prototype.resume = async () => (window.resumed = true);
"""


@pytest.mark.parametrize(("touch_points", "is_ipad"), [(5, True), (0, False)])
def test_an_ipad_compiles_no_garbage_collected_webassembly(new_player, touch_points, is_ipad):
    fingers = f'Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});'
    player = new_player(DESKTOP, script=AS_A_MAC + COUNT_MODULES + fingers)

    def as_a_mac(route):
        script = route.fetch()
        route.fulfill(response=script, body=AS_A_MAC + COUNT_MODULES + script.text())

    player.context.route("**/touch-points.js", as_a_mac)
    page = player.open("#/").page
    job = "from core.web.runtime import worker; await worker.run('math:factorial', 4)"
    assert run_python(page, job) == 24
    for thread in page, page.workers[0]:
        assert (thread.evaluate("compiled") == 0) == is_ipad


def test_no_file_is_greyed_out_for_an_ending_that_ios_does_not_know(phone):
    for game in GAMES:
        inputs = phone.open(f"#/{game.name}").page.locator("input[type=file]")
        assert not any(inputs.evaluate_all("inputs => inputs.map(each => each.accept)"))


def test_sound_comes_back_after_a_call(new_player):
    player = new_player(script=INTERRUPTED_AUDIO).open("#/mines")
    player.click(4, 4)
    player.page.wait_for_function("() => window.resumed")


def test_an_installed_site_says_once_that_its_storage_is_its_own(new_player):
    phone = new_player(PHONE, script="navigator.standalone = true").open("#/")
    notice = phone.page.locator(".notice.news")
    expect(notice).to_contain_text("apart from Safari’s")
    phone.button("Backup", notice).click()
    expect(phone.dialog.locator("> * > p").get_by_text("apart from Safari’s").first).to_be_visible()
    expect(phone.reload().page.locator("#home .streak")).to_be_visible()
    expect(notice).to_be_hidden()
