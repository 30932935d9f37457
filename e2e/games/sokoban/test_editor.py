"""Drawing a map, proving it, and sending it to a friend."""

from playwright.sync_api import expect

from e2e.games.sokoban.moves import expect_counts, expect_title, paste, walk
from games.sokoban.challenge import Challenge, write_challenge


def draw(player, tool, *cells):
    player.button(tool).click()
    for cell in cells:
        player.click(*cell)


def drawing(player):
    return player.stored(f"sokoban/draft/{player.stored('sokoban/setting/draft')}")["drawing"]


def start_test_run(player):
    player.button("Prove it").click()
    expect(player.page.locator(".level-title")).to_contain_text("Test run")


def test_draw_fail_to_share_prove_share_and_a_friend_wins(new_player):
    author = new_player().open("#/sokoban/edit")
    expect(author.message).to_have_text("There is no hero. There is no box.")
    author.drag((1, 3), (6, 3))
    draw(author, "Hero", (2, 2), (1, 1))
    draw(author, "Box", (3, 1))
    assert "".join(drawing(author)).count("@") == 1
    expect(author.message).to_contain_text("too few portals")
    author.click(6, 3, button="right")
    draw(author, "Portal", (3, 1))
    expect(author.message).to_contain_text("already solved")
    author.button("Undo").click()
    author.click(5, 1)
    author.page.get_by_label("Title").fill("For <b>Sam</b>")

    share = author.button("Share")
    expect(share).to_be_disabled()
    share.click(force=True)
    expect(author.alert).to_contain_text("Share is locked")
    author.button("Possible?").click()
    assert not author.alert.count()
    expect(author.message).to_contain_text("It is possible")
    expect(share).to_be_disabled()

    start_test_run(author)
    author.press("i")
    expect(author.message).to_contain_text("Push the marked box")
    walk(author, "rrr")
    expect(author.result).to_contain_text("no proof")
    author.button("Editor", author.result).click()
    expect(share).to_be_disabled()

    start_test_run(author)
    walk(author, "durrr")
    author.button("Editor", author.result).click()
    expect(author.message).to_contain_text("Proven in 5 moves")
    draw(author, "Wall", (8, 6))
    expect(share).to_be_disabled()
    author.button("Undo").click()
    author.reload()
    link = author.copied(share.click)
    assert len(link.partition("#")[2]) < 300

    friend = new_player().open("#/sokoban")
    walk(friend, "u")
    friend.open(link)
    expect_title(friend, "For <b>Sam</b>")
    expect(friend.page.locator(".level-title")).to_contain_text("5 moves to beat")
    walk(friend, "rrr")
    friend.expect_status("won")
    expect(friend.result).to_contain_text("You beat the author by 2 moves!")
    friend.open("#/sokoban")
    expect_title(friend, "First push")
    expect_counts(friend, 1, 0)

    for player, words in ((friend, "Received"), (author, "Made")):
        player.open(link)
        player.use("Challenges")
        expect(player.dialog.get_by_role("listitem")).to_have_count(1)
        expect(player.dialog).to_contain_text(words)
    expect(friend.dialog).to_contain_text("Your best: 3 moves, 2 pushes")


def test_a_friend_can_give_up_and_watch_and_a_damaged_link_is_refused(player):
    challenge = Challenge("Mine", "######|#@-$.#|#----#|######", "durr")
    link = f"#/sokoban/map/{write_challenge(challenge)}"
    player.open(link)
    walk(player, "d")
    player.button("Give up and watch").click()
    player.expect_status("won")
    expect_counts(player, 4, 1)
    expect(player.result).to_contain_text("Played with help")

    player.open(link[:-5])
    expect(player.alert).to_contain_text("cut off or has been altered")
    player.open(f"#/sokoban/map/{write_challenge(challenge._replace(proof='r'))}")
    expect(player.alert).to_contain_text("not proven")
    player.open(f"#/sokoban/map/{write_challenge(challenge._replace(proof='du' * 5000 + 'rr'))}")
    expect(player.page.locator(".level-title")).to_contain_text("10,002 moves to beat")


def test_drawing_by_keyboard_resizing_and_drafts(player):
    player.open("#/sokoban/edit")
    player.press("4", "Space", "2", "ArrowRight", "Space", "3", "ArrowRight", "Enter")
    player.press("1", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight")
    assert drawing(player)[:2] == ["@$.", "  ###"]
    for side, typed in (("Width", "99"), ("Height", "3")):
        player.page.get_by_label(side).fill(typed)
        player.press("Tab")
    expect(player.alert).to_contain_text("from 3 to 50")
    assert (player.size(), drawing(player)[:2]) == ((52, 5), ["@$.", "  ###"])

    paste(player, "6#|#$@-.#|6#")
    expect(player.board).to_have_attribute("data-cols", "6")
    player.press("i")
    expect(player.message).to_have_text("It is proven impossible.")
    player.reload()
    player.press("d")
    drafts = player.dialog.get_by_role("listitem")
    expect(drafts).to_have_count(2)
    player.button("Delete", drafts.first).click()
    player.button("Delete", player.page.get_by_role("dialog", name="Delete draft")).click()
    expect(drafts).to_have_count(1)
    drafts.get_by_role("button").first.click()
    expect(player.board).to_have_attribute("data-cols", "52")


def test_resizing_keeps_the_square_and_the_view_and_another_tab_voids_a_proof(player):
    player.open("#/sokoban/edit")
    player.page.get_by_label("Width").fill("30")
    player.click(20, 2)
    assert drawing(player)[1] == " " * 19 + "#"
    player.press("+", "+", "+")
    player.frames()
    view = player.board.get_attribute("data-view").split()
    player.press("]")
    expect(player.board).to_have_attribute("data-cols", "33")
    assert player.board.get_attribute("data-view").split() == view

    player.press("4", "Space", "2", "ArrowRight", "Space", "3", "ArrowRight", "Space")
    start_test_run(player)
    player.another_tab().open("#/sokoban/edit").press("]")
    player.page.bring_to_front()
    walk(player, "r")
    expect(player.result).to_contain_text("changed in another tab")
    expect(player.button("Share")).to_have_count(0)


def test_drawing_by_touch_and_a_pinch_draws_nothing(phone):
    phone.open("#/sokoban/edit")
    phone.swipe(phone.point(2, 1), phone.point(6, 1))
    phone.button("Box").tap()
    phone.tap(1, 2)
    phone.touch("Start", phone.point(3, 4))
    phone.touch("Start", phone.point(3, 4), phone.point(5, 4))
    phone.touch("Move", phone.point(2, 4), phone.point(6, 4))
    phone.touch("End")
    assert [row for row in drawing(phone) if row] == [" #####", "$"]
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
