"""Choosing a language, and what is fetched for it. `pseudo_host` has no real German."""

import pytest
from playwright.sync_api import expect

from bench.tools.browser import run_python
from e2e.games.mines.moves import open_row
from e2e.hosting import PATIENCE, visit, wait_until_ready
from e2e.layout import FIND_BROKEN_WORDS, SMALLEST, resize
from e2e.player import FILL_STORAGE, PHONE
from parlour.project import ROOT
from tests.pseudo_language import pseudo

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# The home screen's words at the first moment at which they can be seen.
WATCH_FIRST_PAINT = """requestAnimationFrame(function look() {
    const line = document.querySelector(".masthead p");
    if (line?.checkVisibility({ visibilityProperty: true })) window.firstSeen = line.textContent;
    else requestAnimationFrame(look);
})"""
REFUSAL_OF_THE_WORKER = """
from core.web.runtime import worker
try:
    await worker.run("games.sokoban.jobs:read_collection", b"#" * 1500 + b"\\n#@$.#\\n#####")
except worker.RefusedError as error:
    said = str(error)
said
"""
TOO_LARGE = pseudo("The board is {width}×{height}. The limit is {side}×{side}.").partition("{")[0]
FORMATS = """
from core import i18n, words
"|".join([i18n.number(1234.5, 2), words.percentage(0.5), words.listed(["A", "B", "C"]),
          words.day_and_time("2027-01-05T09:30"), words.series("ABC")])
"""


def fetched(pseudo_host):
    return sorted({name.rpartition("/")[2] for name in pseudo_host.asked if "/languages/" in name})


def expect_language(player, tag):
    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    return player.ready()


def test_the_browsers_preferences_choose_in_order(player):
    expected = {
        "es-419": "es es-419",
        "pt-PT": "pt-BR pt-PT",
        "de-CH,fr": "de de-CH",
        "fr-CA": "fr fr-CA",
        "zh-CN": "zh-Hans zh-CN",
        "zh-SG": "zh-Hans zh-SG",
        "zh": "zh-Hans zh",
        "zh-Hans-HK": "zh-Hans zh-Hans-HK",
        "zh-TW,zh,ja": "ja ja",
        "zh-HK,zh-CN": "zh-Hans zh-CN",
        "uk,ru,en": "ru ru",
        "en-US,de": "en-GB en-GB",
        "nl,,no_such_tag": "en-GB en-GB",
    }
    choose = """([script, list]) => {
        const navigator = { languages: list.split(",") }, fetch = () => new Promise(() => {});
        const run = new Function("navigator", "fetch", `${script}; return i18n`);
        const { locale } = run(navigator, fetch);
        return `${document.documentElement.lang} ${locale}`;
    }"""
    script = (ROOT / "static/js/language.js").read_text("utf-8")
    assert {each: player.page.evaluate(choose, [script, each]) for each in expected} == expected


def test_the_page_is_translated_before_python_and_the_worker_follows(pseudo_host, new_player):
    let_through = pseudo_host.hold("*.wasm")
    player = new_player(site=pseudo_host.url, locale="de-CH", script=WATCH_FIRST_PAINT)
    page = player.page
    with page.expect_request("**/de.pack"):
        page.goto(pseudo_host.url, wait_until="commit")
    expect(page.locator("#loading")).to_contain_text(pseudo("Loading… {percent}%").split()[0])
    page.click("a[data-game=jigsaw]")
    expect(page.locator("[aria-busy] .queued")).to_have_text(pseudo("Play when loaded…"))
    page.go_back()
    assert (page.title(), page.get_attribute("html", "lang")) == (pseudo("Parlour"), "de")
    let_through()
    player.ready("home")

    formats = run_python(page, FORMATS).replace("’", "'")
    assert formats == "1'234.50|50%|A, B und C|05.01.2027, 09:30|A, B und C"
    assert TOO_LARGE in run_python(page, REFUSAL_OF_THE_WORKER)
    assert fetched(pseudo_host) == ["de.json", "de.pack"]
    tagline = pseudo("Good games. No account, no adverts, nobody watching.")
    assert player.reload().page.evaluate("firstSeen") == tagline


def test_a_failure_to_start_is_explained_in_the_language(pseudo_host, browser):
    pseudo_host.faults["*/core.pack"] = lambda _: None
    with browser.new_context(locale="de", service_workers="block") as context:
        page = context.new_page()
        page.goto(pseudo_host.url)
        expect(page.locator("#failure h2")).to_have_text(pseudo("A file is missing"))
        expect(page.locator("#failure p")).to_contain_text("core.pack")
        expect(page.locator("[data-reload]")).to_have_text(pseudo("Reload"))


@pytest.mark.parametrize("lost", ["de.json", "de.pack"])
def test_a_catalogue_that_does_not_load_means_english(pseudo_host, browser, lost):
    pseudo_host.faults[f"*/{lost}"] = lambda _: None
    with browser.new_context(locale="de", service_workers="block") as context:
        context.set_default_timeout(PATIENCE)
        page = visit(context, pseudo_host.url)
        assert page.get_attribute("html", "lang") == "en-GB"
        expect(page.locator("[data-game=jigsaw] h2")).to_have_text("Jigsaw")
        expect(page.get_by_role("button", name="My games")).to_be_visible()


@pytest.mark.parametrize("storage", ["working", "full", "blocked"])
def test_settings_change_the_language_and_keep_the_game(pseudo_host, new_player, storage):
    player = new_player(
        site=pseudo_host.url, script=BLOCK_STORAGE if storage == "blocked" else None
    )
    player.open("#/sokoban")
    if storage == "full":
        player.page.evaluate(FILL_STORAGE)
    player.press("ArrowRight", "ArrowUp")
    expect(player.gauge("moves")).to_have_text("2")
    assert fetched(pseudo_host) == []

    player.use("Settings").button("Language: English").click()
    expect(player.dialog.last).to_contain_text("not been checked by native speakers")
    player.button("Deutsch").click()
    expect_language(player, "de")
    expect(player.gauge("moves")).to_have_text("2")
    expect(player.button(pseudo("Undo"))).to_be_enabled()
    expect(player.page.locator(".notice.warning:visible")).to_have_count(int(storage != "working"))


def test_another_tab_keeps_its_language_until_it_is_reloaded(pseudo_host, new_player):
    player = new_player(site=pseudo_host.url, locale="de").open("#/sokoban")
    home = player.another_tab().open()
    home.page.locator("#home-language button").click()
    home.button("English").click()
    expect_language(home, "en-GB")
    player.press("ArrowRight")
    assert TOO_LARGE in run_python(player.page, REFUSAL_OF_THE_WORKER)
    expect(expect_language(player.reload(), "en-GB").gauge("moves")).to_have_text("1")

    home.button("Language: English").click()
    home.button("As the browser asks: Deutsch").click()
    expect_language(home, "de")


def test_every_language_works_offline_after_one_visit(host, visitor):
    page = visit(visitor, host.url)
    page.get_by_text("Ready to play offline").wait_for()
    host.is_up = False
    page.click("#home-language button")
    with page.expect_event("load"):
        page.get_by_role("button", name="日本語").click()
    wait_until_ready(page)
    assert page.get_attribute("html", "lang") == "ja"
    assert run_python(page, FORMATS).split("|")[2::2] == ["A、B、C"] * 2


def test_real_german_keeps_its_words_whole_on_the_most_crowded_screens(new_player):
    def broken_words():
        for window in SMALLEST:
            resize(phone, window)
            yield from phone.page.evaluate(FIND_BROKEN_WORDS)

    open_row(phone := new_player(PHONE, locale="de"))
    phone.click(0, 0)
    expect(phone.result.get_by_role("button")).to_have_count(6)
    assert not [*broken_words()]
    phone.press("v")
    expect(phone.page.get_by_role("slider")).to_be_visible()
    assert not [*broken_words()]
