"""One small way to steer all three browser engines, since no one driver reaches them all."""

import json
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys

from e2e.saves import saved_record
from parlour import browsers

WIDTH, HEIGHT = 1280, 900
PATIENCE = 120  # seconds


class Tab:
    """A subclass gives `goto`, `reload`, `run`, `stroke`, `press` and `upload`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.run(f"() => {expression}")):
            failure = self.run(
                "() => document.querySelector('#failure:not([hidden])')?.textContent"
            )
            assert not failure
            assert time.monotonic() < deadline, self.run("() => document.body.innerText")
            time.sleep(0.1)
        return value

    def see(self, selector):
        self.wait_for(f"!!document.querySelector({json.dumps(selector)})")

    def read(self, words):
        self.wait_for(f"document.body.innerText.includes({json.dumps(words)})")

    def record(self, game):
        self.wait_for(f"!!{saved_record(game)}")
        return json.loads(self.wait_for(f"JSON.stringify({saved_record(game)})"))

    def click_button(self, words):
        buttons = "[...document.querySelectorAll('button')]"
        found = f"{buttons}.find((each) => each.innerText.includes({json.dumps(words)}))"
        x, y, width, height = self._box(found)
        self.stroke((x + width / 2, y + height / 2))

    def touch_cells(self, *cells):
        """Click one cell of the board, or drag from one to another."""
        left, top, width, height = self._box("document.querySelector('canvas[data-board]')")
        board = self.run("() => ({ ...document.querySelector('canvas[data-board]').dataset })")
        across, down = width / int(board["cols"]), height / int(board["rows"])
        self.stroke(*((left + (x + 0.5) * across, top + (y + 0.5) * down) for x, y in cells))

    def _box(self, element):
        self.wait_for(f"!!{element}")
        return self.run(f"""() => {{
          {element}.scrollIntoView({{ block: "nearest" }});
          const {{ x, y, width, height }} = {element}.getBoundingClientRect();
          return [x, y, width, height];
        }}""")


class PlaywrightTab(Tab):
    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        self.page.set_default_timeout(PATIENCE * 1000)
        self.goto, self.reload = self.page.goto, self.page.reload
        self.run, self.press = self.page.evaluate, self.page.keyboard.press

    def stroke(self, start, end=None):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        if end:
            self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def upload(self, path):
        self.page.locator("input[type=file]").first.set_input_files(path)


class SeleniumTab(Tab):
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(WIDTH, HEIGHT)
        driver.set_script_timeout(PATIENCE)
        self.goto, self.reload = driver.get, driver.refresh

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def stroke(self, start, end=None):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        if end:
            halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
            actions.pointer_action.move_to_location(*halfway).move_to_location(*end)
        actions.pointer_action.pointer_up()
        actions.perform()

    def press(self, key):
        special = {
            "Enter": Keys.RETURN,
            "ArrowRight": Keys.ARROW_RIGHT,
            "ArrowLeft": Keys.ARROW_LEFT,
            "ArrowDown": Keys.ARROW_DOWN,
        }
        webdriver.ActionChains(self.driver).send_keys(special.get(key, key)).perform()

    def upload(self, path):
        self.driver.find_element("css selector", "input[type=file]").send_keys(str(path))


@contextmanager
def other_engine(name, playwright, **launch):
    """A tab of "firefox" or "webkit": the system's browser if there is one, else Playwright's."""
    with ExitStack() as stack:
        path = browsers.firefox() if name == "firefox" else browsers.webkit_driver()
        if path and name == "webkit":
            yield SeleniumTab(stack.enter_context(_webkit_gtk(path)))
        else:
            options = {"channel": "moz-firefox", "executable_path": path} if path else {}
            yield PlaywrightTab(stack.enter_context(playwright[name].launch(**options, **launch)))


@contextmanager
def _webkit_gtk(driver_path):
    """It cannot run headless, so it gets a screen of its own."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()
