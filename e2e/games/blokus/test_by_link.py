"""Blokparty between people on their own devices."""

from playwright.sync_api import expect

from e2e.games.blokus.moves import SCROLLS, played
from e2e.layout import SMALLEST, check_layout
from e2e.player import PHONE

WINDOWS = (*SMALLEST, (360, 740), (1280, 800))


def moves(player):
    return played(player, "friends/" + player.page.url.rpartition("/")[2])


def set_up(player, name, variant, **seats):
    player.open("#/blokus").use("Play by link")
    player.button(variant).click()
    for colour, who in seats.items():
        player.dialog.get_by_label(f"Who plays {colour}").select_option(who)
    player.field("Your name").fill(name)
    return player


def begin(player):
    player.button("Start").click()
    expect(player.page.locator(".banner")).to_have_text(player.translate("By link"))


def sit(player, name, seat):
    player.field("Your name").fill(name)
    player.dialog.get_by_role("button", name=seat).click()


def place(player):
    if player.page.viewport_size == PHONE["viewport"]:
        player.page.locator(".slot:enabled:not(.dim)").first.tap()
        player.button("Next place that fits").tap()
        player.button("Place").tap()
    else:
        player.press("d", "c", "Enter")


def send(player):
    link = player.copied(lambda: player.press("b"))
    assert len(link.partition("#")[2]) < 1000
    return link


def test_a_whole_game_between_a_desktop_and_a_phone(player, phone):
    begin(set_up(player, "<b>Ann</b>", "Duo"))
    place(player)
    player.press("u")
    place(player)
    first = player.copied(player.button("Send my move").click)
    expect(player.button("Undo")).to_be_disabled()

    sit(phone.open(first + ".?fbclid=x"), "W" * 16, "Yellow")
    expect(phone.message).to_contain_text("<b>Ann</b> placed the five-square")
    assert not phone.page.evaluate(SCROLLS, ".message")
    expect(phone.reload().message).to_contain_text("Your turn")
    phone.open("#/").page.locator("#your-turn").get_by_text("Duo with <b>Ann</b>").click()
    mover, other = phone.ready("blokus"), player
    for _ in range(42):
        while mover.button("Hint").is_enabled():
            place(mover)
        mover, other = other.open(send(mover)), mover
        if mover.result.is_visible():
            break
    assert len(moves(player)) > 20
    assert moves(player) == moves(phone)
    assert player.result.locator("h2").inner_text() == phone.result.locator("h2").inner_text()
    assert not player.page.evaluate(SCROLLS, ".result-words")
    expect(phone.open(first).result).to_contain_text("an old one")
    check_layout(phone, "blokus-link-result", SMALLEST)

    player.button("Rematch").click()
    phone.open(player.copied(player.button("Send the invitation").click))
    expect(phone.message).to_contain_text("Your turn, with Red")
    rows = phone.open("#/games/blokus").page.locator("section:has(> h2) .entry")
    expect(rows).to_contain_text(["Your turn", "By link"])


def test_three_people_and_a_computer(player, phone, new_player):
    ann, bob, cy = player, phone, new_player()
    set_up(ann, "Ann", "Four", Yellow="1", Green="friend", Blue="friend")
    check_layout(ann, "blokus-link-set-up", WINDOWS)
    begin(ann)
    place(ann)
    expect(ann.button("Send my move")).to_be_enabled()
    check_layout(ann, "blokus-link-send", WINDOWS)
    link = send(ann)
    assert len(moves(ann)) == 2

    expect(cy.open(link).dialog).to_be_visible()
    check_layout(cy, "blokus-link-seat", WINDOWS)
    sit(cy, "Cy", "Blue")
    expect(cy.message).to_contain_text("It is Green’s turn")
    sit(bob.open(link), "Bob", "Green")
    bob.use("Resign").button("Resign Green").tap()
    expect(cy.open(send(bob)).message).to_contain_text("Green has resigned. Your turn, with Blue.")
    expect(cy.use("Hint").message).to_contain_text("Try the")
    cy.press("Enter")
    expect(ann.open(link := send(cy)).message).to_contain_text("Cy had a hint.")
    check_layout(ann, "blokus-link-turn", WINDOWS)
    expect(cy.open(link).message).to_contain_text("a link that you sent")

    place(ann)
    expect(ann.button("Send my move")).to_be_enabled()
    link = send(ann)
    assert moves(bob.open(link)) == moves(cy.open(link)) == moves(ann)
    assert len(moves(ann)) == 6
