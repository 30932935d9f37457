"""What the tests of Pixel Hero share."""

from playwright.sync_api import expect

KEYS = {"l": "ArrowLeft", "u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown"}
LONG_WAY = "dluddruurlrrdlullddruluruuldrddrruldluu"
"""Microban 1 in 39 moves, where 33 will do."""


def walk(player, steps):
    player.press(*(KEYS[step] for step in steps.lower()))


def expect_counts(player, moves, pushes):
    expect(player.gauge("moves")).to_have_text(str(moves))
    expect(player.gauge("pushes")).to_have_text(str(pushes))


def expect_title(player, title):
    expect(player.page.locator(".level-title h2")).to_have_text(title)


def paste(player, text):
    player.use("Paste")
    player.dialog.get_by_role("textbox").fill(text)
    player.button("Open", player.dialog).click()


def open_board(player, board, title="Pasted here"):
    paste(player, f"{title}\n\n{board}")
    expect_title(player, title)


def open_level(player, collection, number):
    player.button("Levels").click()
    player.dialog.get_by_label("Collection", exact=True).select_option(label=collection)
    levels = 155 if collection == "Microban I" else 50
    expect(player.dialog.locator(".collection")).to_contain_text(f"Skinner · {levels} levels")
    player.dialog.locator(".level").nth(number - 1).click()
    expect_title(player, f"Level {number}")
