"""Blokparty: getting a piece from the tray to the board."""

from playwright.sync_api import expect

from e2e.games.blokus.moves import drag_piece, middle, piece, played, sit_down


def test_a_piece_is_placed_by_mouse(player):
    sit_down(player, "four:free", seats="")
    expect(piece(player, "X5")).to_have_accessible_name("five-square X, fits nowhere")
    drag_piece(player, "I5", 19.8, 20)  # well over the edge
    assert played(player) == ["ptqtrtsttt"]
    expect(player.gauge("red")).to_have_text("5")

    piece(player, "L4").click()
    expect(player.page.locator(".large")).to_have_attribute("data-piece", "L4")
    player.button("Flip down").click()
    player.page.mouse.move(*player.point(1, 1))
    expect(player.message).to_have_text("It fits here.")
    player.page.mouse.wheel(0, -100)
    expect(player.message).to_have_text("It fits here.")
    player.frames()
    player.click(1, 1)
    assert played(player)[1:] == ["aaabacbc"]


def test_the_buttons_and_the_right_click_turn_the_piece(player):
    sit_down(player)
    piece(player, "L4").click()

    def shown():
        return player.page.locator(".large .squares").get_attribute("style")

    seen = [shown()]
    for name in ("Rotate right", "Rotate left", "Flip across", "Flip down", "Flip down"):
        player.button(name).click()
        seen.append(shown())
    player.click(4, 4, button="right")
    assert [seen.index(each) for each in [*seen, shown()]] == [0, 1, 0, 3, 4, 3, 0]
    assert played(player) == []


def test_each_illegal_drop_returns_to_the_pane_and_names_its_rule(player):
    sit_down(player, moves=["eefe"])

    def refused(x, y, rule):
        before = played(player), player.pixels()
        drag_piece(player, "O4", x, y)
        expect(player.alert).to_contain_text(rule)
        expect(player.page.locator(".large")).to_have_attribute("data-piece", "O4")
        assert (played(player), player.pixels()) == before

    refused(1.5, 11.5, "first piece must cover its starting square")
    drag_piece(player, "I5", 9, 9)
    refused(9.5, 9.5, "may not overlap")
    refused(1.5, 11.5, "must touch its own colour at a corner")
    drag_piece(player, "I5", 8, 5)
    drag_piece(player, "I1", 12, 10)
    refused(8.5, 6.5, "may not touch its own colour along an edge")


def test_a_piece_let_go_away_from_the_board_is_not_played(player):
    sit_down(player)
    player.page.mouse.move(*middle(piece(player, "I1")))
    player.page.mouse.down()
    player.page.mouse.move(*player.point(4, 4))
    player.page.mouse.move(1100, 600)
    expect(player.page.locator(".floating .squares")).to_be_visible()
    player.page.mouse.up()
    expect(player.page.locator(".floating")).to_be_hidden()
    expect(player.alert).to_have_count(0)
    assert played(player) == []


def test_a_piece_is_carried_above_the_finger_nudged_and_confirmed(phone):
    sit_down(phone)
    phone.swipe(middle(piece(phone, "I3")), phone.point(4, 6.5))
    expect(phone.message).to_have_text("It fits here.")
    assert played(phone) == []
    phone.button("Nudge right").tap()
    phone.button("Place").tap()
    assert played(phone) == ["eefege"]

    phone.swipe(middle(piece(phone, "I2")), phone.point(2, 13))
    expect(phone.alert).to_contain_text("starting square")
    expect(phone.button("Place")).to_be_disabled()
    phone.tap(9, 9)
    phone.swipe(phone.point(2, 12), phone.point(3, 12))  # slides it from a distance
    phone.button("Place").tap()
    assert played(phone)[1:] == ["jjkj"]


def test_a_piece_is_placed_by_keyboard_and_by_ear(player):
    sit_down(player)
    spoken = player.page.locator("[data-announcer]")
    player.press(*["ArrowRight", "ArrowDown"] * 4)
    expect(spoken).to_have_text("playable corner, e10.")
    player.press("a", "a", "e", "ArrowRight")
    expect(spoken).to_contain_text("first piece must cover")
    player.press("Enter")
    expect(player.alert).to_contain_text("first piece must cover")
    player.press("ArrowLeft", "Enter")
    expect(spoken).to_contain_text("Red placed the two-square I on")
    assert played(player) in (["edee"], ["eeef"])


def test_a_paused_game_shows_no_pieces_and_takes_no_move(player):
    sit_down(player)
    player.press("d", "c", "p", "Enter")
    expect(piece(player, "I1").locator(".squares")).to_be_hidden()
    assert played(player) == []
    player.press("p", "Enter")
    assert len(played(player)) == 1


def test_a_small_phone_scrolls_its_strip_of_pieces_and_swaps_it_for_the_buttons(phone):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    sit_down(phone)
    expect(phone.button("Place")).to_be_hidden()
    phone.swipe(middle(piece(phone, "U5")), middle(piece(phone, "Z5")))
    phone.page.wait_for_function("document.querySelector('.tray').scrollLeft > 0")
    expect(phone.button("Place")).to_be_hidden()

    piece(phone, "I2").tap()
    expect(phone.page.locator(".tray")).to_be_hidden()
    phone.button("Put back").tap()
    piece(phone, "I3").scroll_into_view_if_needed()
    x, y = middle(piece(phone, "I3"))
    phone.touch("Start", (x, y))
    for point in (x, y - 30), (x, y - 60), phone.point(4, 7):
        phone.touch("Move", point)
    phone.touch("End")
    phone.button("Place").tap()
    assert len(played(phone)[0]) == 6
