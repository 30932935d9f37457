"""A screen that is left takes with it all that it made."""

import pytest

from e2e.every_game import sit_down
from tests.every_game import GAMES

# Pyodide registers each proxy of a Python object for finalisation, until it is destroyed.
WATCH = """{
    const live = (window.live = { timers: new Map(), frames: new Map(), proxies: new Set() });
    for (const [start, stop, kind] of [
        ["setTimeout", "clearTimeout", "timers"],
        ["setInterval", "clearInterval", "timers"],
        ["requestAnimationFrame", "cancelAnimationFrame", "frames"],
    ]) {
        const [realStart, realStop] = [window[start], window[stop]];
        window[start] = (callback, ...rest) => {
            const id = realStart((...given) => {
                if (start !== "setInterval") live[kind].delete(id);
                callback(...given);
            }, ...rest);
            live[kind].set(id, rest[0] ?? 0);
            return id;
        };
        window[stop] = (id) => (live[kind].delete(id), realStop(id));
    }
    const { register, unregister } = FinalizationRegistry.prototype;
    FinalizationRegistry.prototype.register = function (target, held, token) {
        live.proxies.add(token);
        return register.call(this, target, held, token);
    };
    FinalizationRegistry.prototype.unregister = function (token) {
        live.proxies.delete(token);
        return unregister.call(this, token);
    };
}"""
VISIT = """async ([route, times]) => {
    const go = (hash) => new Promise((resolve) => {
        const html = document.documentElement;
        const observer = new MutationObserver(() => {
            if (html.dataset.ready) resolve(observer.disconnect());
        });
        observer.observe(html, { attributeFilter: ["data-ready"] });
        location.replace(hash);
    });
    for (let visit = 0; visit < times; visit++) {
        await go(route);
        await go("#/");
    }
}"""
SETTLED = "() => [...live.frames.values(), ...live.timers.values()].every((ms) => ms >= 500)"
COUNT = """({
    timers: live.timers.size,
    frames: live.frames.size,
    proxies: live.proxies.size,
    sheets: document.adoptedStyleSheets.length,
    elements: document.querySelectorAll("*").length,
})"""


def census_at_home(player):
    """The home screen goes on filling itself from IndexedDB after it takes input."""
    player.page.locator("#under-way canvas[data-drawn]").wait_for()
    return census(player)


def census(player):
    player.page.wait_for_function(SETTLED, polling=100)
    player.cdp("HeapProfiler.collectGarbage")
    return player.page.evaluate(COUNT) | {
        "listeners": player.cdp("Memory.getDOMCounters")["jsEventListeners"]
    }


@pytest.mark.parametrize("route", [*(game.name for game in GAMES), "sokoban/edit"])
def test_entering_and_leaving_20_times_leaves_nothing_behind(new_player, route):
    player = new_player(script=WATCH, reduced_motion="no-preference")
    sit_down(player, next(game for game in GAMES if route.startswith(game.name)))
    in_the_game = census(player)
    player.open("#/").page.evaluate(VISIT, [f"#/{route}", 2])
    before = census_at_home(player)
    assert in_the_game["proxies"] > before["proxies"] > 0, "the count sees what a screen makes"
    player.page.evaluate(VISIT, [f"#/{route}", 20])
    assert census_at_home(player) == before
