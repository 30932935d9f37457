"""Random input, the same in every run, ends with no error."""

import random
import string

from playwright.sync_api import expect

from e2e.every_game import every_game, sit_down

EVENTS = 1000
RELOADS = 3
KEYS = [
    *string.ascii_lowercase,
    *"123456?+-[]",
    *["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "Escape"] * 6,
    *["Tab", "Control+z", "Control+Shift+z"],
]
WHERE = """() => {
    const board = document.querySelector("canvas[data-board]")?.getBoundingClientRect();
    return [location.hash, board?.toJSON(), !!document.querySelector("dialog[open], .cover")];
}"""


@every_game
def test_random_input_with_reloads_ends_with_no_error(new_player, game):
    player = new_player({"viewport": {"width": 900, "height": 620}, "has_touch": True})
    sit_down(player, game)
    page, mouse, dice = player.page, player.page.mouse, random.Random(game.name)
    page.on("filechooser", lambda _: None)
    whole_page = box = {"x": 0, "y": 0, "width": 900, "height": 620}

    def spot(area):
        return area["x"] + dice.random() * area["width"], area["y"] + dice.random() * area["height"]

    def some_button():
        return dice.choice(["left"] * 6 + ["right", "middle"])

    events = [
        *[lambda: page.keyboard.press(dice.choice(KEYS))] * 7,
        *[lambda: mouse.click(*spot(box), button=some_button())] * 4,
        *[lambda: page.touchscreen.tap(*spot(box))] * 2,
        *[lambda: mouse.move(*spot(box))] * 2,
        *[lambda: mouse.click(*spot(whole_page))] * 2,
        lambda: mouse.down(button=some_button()),
        lambda: mouse.up(button=some_button()),
        lambda: mouse.wheel(dice.randint(-200, 200), dice.randint(-200, 200)),
    ]
    reloads = dice.sample(range(EVENTS), RELOADS)
    for number in range(EVENTS):
        if number in reloads:
            player.reload()
        dice.choice(events)()
        if number % 10 == 0:  # Or most events would be spent on a dialog or another page.
            address, board, is_covered = page.evaluate(WHERE)
            box = board or whole_page
            if game.name not in address or (not board and not is_covered):
                player.open(f"#/{game.name}")
            elif is_covered:
                player.press("Escape" if player.dialog.count() else "p")

    assert not player.faults
    assert not [key for key in player.storage() if "/aside/" in key]
    player.reload().open(f"#/{game.name}")
    expect(player.board.or_(player.button("Resume")).locator("visible=true")).to_have_count(1)
