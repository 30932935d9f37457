"""A player at a real browser, for the tests to steer."""

import base64
import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.saves import saved_record, stored_texts

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# In milliseconds, and long, since the machine may be busy.
PATIENCE = 1000 * int(os.environ.get("PARLOUR_PATIENCE", 60))
expect.set_options(timeout=PATIENCE / 2)

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size >= 1; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch {}
    }
}"""
# Puts the given entries into the site's IndexedDB, and returns all that it then holds.
ARCHIVE = """entries => new Promise((resolve) => {
    const opening = indexedDB.open("parlour", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    opening.onsuccess = () => {
        const table = opening.result.transaction("values", "readwrite").objectStore("values");
        for (const [key, text] of entries) table.put(text, key);
        const [keys, texts] = [table.getAllKeys(), table.getAll()];
        table.transaction.oncomplete = () => resolve([keys.result, texts.result]);
        opening.result.close();
    };
})"""
TRANSFER = """files => {
    const transfer = new DataTransfer();
    for (const [name, type, data] of files) {
        const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
        transfer.items.add(new File([bytes], name, { type }));
    }
    return transfer;
}"""


def as_stored(data):
    """Text goes into storage as it is."""
    return data if isinstance(data, str) else json.dumps({"version": 1, "data": data})


class Player:
    """One tab. Other origins are blocked, and a request to one is a fault, like a console error."""

    def __init__(self, context, site_url, faults, translate=str):
        self.context, self.site_url, self.faults = context, site_url, faults
        self.translate = translate  # from a test's English to the page's language
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(f"Uncaught: {error}"))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("dialog", lambda dialog: (faults.append("alert()"), dialog.dismiss()))
        self.board = page.locator("canvas[data-board]")
        self.alert = page.locator("[role=alert]:visible")
        self.dialog = page.locator("dialog[open]")
        self.message = page.locator(".message")
        self.result = page.locator(".result")
        self._cdp = None

    def another_tab(self):
        return Player(self.context, self.site_url, self.faults, self.translate)

    def open(self, route="#/"):
        """Go to a route or a whole address, and wait until its screen takes input."""
        url = route if "://" in route else self.site_url + route
        if url == self.page.url:
            return self.reload()
        self.page.evaluate("document.documentElement.removeAttribute('data-ready')")
        self.page.goto(url, wait_until="commit")
        return self.ready()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.ready()

    def ready(self, name=None):
        self.page.wait_for_selector(
            f"html[data-ready{f'={name}' if name else ''}]", state="attached"
        )
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=self.translate(name), exact=True)

    def field(self, label):
        return self.dialog.get_by_label(self.translate(label))

    def reach(self, control):
        """The control, with the menu opened if that is where it is."""
        expect(control.or_(self.button("Menu")).first).to_be_visible()
        if not control.is_visible():
            self.button("Menu").click()
        return control

    def use(self, name):
        """Press a command's button, in view or in the menu."""
        self.reach(self.button(name)).click()
        return self

    def set(self, name, on):
        """Turn a switch of the Settings sheet on or off."""
        self.use("Settings").dialog.get_by_role("checkbox", name=name).set_checked(on)
        self.button("Close").click()

    def gauge(self, name):
        return self.page.locator(f"[data-gauge={name}]")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def expect_status(self, status):
        expect(self.board).to_have_attribute("data-status", status)

    def size(self):
        return tuple(int(self.board.get_attribute(name)) for name in ("data-cols", "data-rows"))

    def point(self, x, y):
        """The middle of a cell on the page. Fractions are allowed."""
        box, view = self.board.bounding_box(), self.board.get_attribute("data-view")
        if view:
            left, top, side = map(float, view.split())
            return box["x"] + left + (x + 0.5) * side, box["y"] + top + (y + 0.5) * side
        columns, rows = self.size()
        return box["x"] + (x + 0.5) * box["width"] / columns, box["y"] + (y + 0.5) * box[
            "height"
        ] / rows

    def click(self, x, y, **options):
        self.page.mouse.click(*self.point(x, y), **options)

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.point(x, y))

    def drag(self, start, end, release=True):
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*end), steps=4)
        if release:
            self.page.mouse.up()

    def cdp(self, method, **parameters):
        self._cdp = self._cdp or self.context.new_cdp_session(self.page)
        return self._cdp.send(method, parameters)

    def touch(self, kind, *points):
        """A real touch event: "Start", "Move", "End" or "Cancel", with the fingers still down."""
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.cdp("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=fingers)

    def swipe(self, start, end):
        """One finger, between two points of the page."""
        self.touch("Start", start)
        for part in (0.25, 0.5, 0.75, 1):
            self.touch("Move", tuple(a + (b - a) * part for a, b in zip(start, end, strict=True)))
        self.touch("End")

    def drop(self, *paths, text=None, kinds=("dragEnter", "dragOver", "drop")):
        """Drag real files or folders into the browser. `text` maps MIME types to text."""
        items = [{"mimeType": kind, "data": data} for kind, data in (text or {}).items()]
        data = {"items": items, "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in kinds:
            self.cdp("Input.dispatchDragEvent", type=kind, x=180, y=300, data=data)

    def paste(self, path, mime_type=""):
        files = [[Path(path).name, mime_type, base64.b64encode(Path(path).read_bytes()).decode()]]
        self.page.evaluate(
            "clipboardData => document.body.dispatchEvent("
            "new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))",
            self.page.evaluate_handle(TRANSFER, files),
        )

    def copied(self, action):
        """What an action puts on the clipboard."""
        self.page.evaluate("navigator.clipboard.writeText('')")
        action()
        expect(self.page.locator(".notice.news")).to_contain_text("copied")
        text = self.page.evaluate("navigator.clipboard.readText()")
        self.button("Dismiss", self.page.locator(".notice.news")).click()
        return text

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem('parlour/' + key)", key)
        return text and json.loads(text)["data"]

    def store(self, key, data):
        text = as_stored(data)
        self.page.evaluate(
            "([key, text]) => localStorage.setItem('parlour/' + key, text)", [key, text]
        )

    def archive(self):
        return dict(zip(*self.page.evaluate(ARCHIVE, []), strict=True))

    def put_in_archive(self, key, data):
        self.page.evaluate(ARCHIVE, [[key, as_stored(data)]])

    def fill_storage_from(self, backup):
        """Straight into storage, as an update finds it."""
        texts = {f"parlour/{key}": text for key, text in backup["store"].items()}
        self.page.evaluate("texts => Object.assign(localStorage, texts) && 0", texts)
        stale = [[key, ""] for key in self.archive() if key.startswith("statistics/")]
        self.page.evaluate(ARCHIVE, [*stale, *map(list, backup["archive"].items())])

    def wait_for_archive(self, key, present=True):
        for _ in range(PATIENCE // 100):
            if (key in self.archive()) == present:
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"IndexedDB {'lacks' if present else 'still holds'} {key}.")

    def record(self, game, slot="own"):
        """The saved game, which tells a test what the board holds."""
        return self.page.evaluate(saved_record(game, slot))

    def wait_for_record(self, game, condition, slot="own"):
        """`condition` is JavaScript about `record`."""
        self.page.wait_for_function(
            f"() => [{saved_record(game, slot)}].some(record => record && {condition})"
        )

    def put_game(self, record, slot="own"):
        """Make this the game in a slot. Do it while another screen is open."""
        self.page.evaluate(
            "texts => Object.assign(localStorage, texts) && 0", stored_texts(record, slot)
        )

    def frames(self, count=2):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def pixels(self):
        self.frames()
        return self.board.evaluate("canvas => canvas.toDataURL()")


@pytest.fixture
def new_player(browser, site_url):
    """Makes players, each with a fresh profile. `faults` must be empty when the test ends."""
    contexts, faults = [], []

    def block(route):
        faults.append(f"A request to {route.request.url}")
        route.abort()

    def make(device=DESKTOP, script=None, site=site_url, translate=str, **options):
        defaults = {"service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**{**defaults, **device, **options})
        contexts.append(context)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        origin = "/".join(site.split("/")[:3])
        context.route(re.compile(f"^(?!{re.escape(origin)}/|blob:|data:)"), block)
        if script:
            context.add_init_script(script)
        return Player(context, site, faults, translate)

    yield make
    for context in contexts:
        context.close()
    assert not faults, faults


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
