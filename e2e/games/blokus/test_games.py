"""Blokparty: whole games, the computer, seats and files."""

from playwright.sync_api import expect

from core.play.rules import play_out
from e2e.games.blokus.moves import (
    DUO,
    my_turn_or_the_end,
    piece,
    place_by_mouse,
    played,
    position,
    random_game,
    sit_down,
)
from games.blokus import rules
from games.blokus.formats import blksgf
from games.blokus.legal_moves import LegalMoves
from games.blokus.scoring import seat_totals


def test_a_whole_game_against_the_computer_by_mouse(player):
    player.open("#/blokus")
    player.button("Beginner").click()
    player.button("Quick Duo").click()
    while my_turn_or_the_end(player):
        move = max(LegalMoves(position(player), 0).placements(), key=len)
        place_by_mouse(player, move)
        assert rules.write_move(move) in played(player)

    player.expect_status("over")
    red, yellow = seat_totals(position(player))
    expect(player.gauge("red")).to_have_text(str(red).replace("-", "−"))
    winner = f"{'Red' if red > yellow else 'Yellow'} wins by {abs(red - yellow)}"
    expect(player.result).to_contain_text("A tie" if red == yellow else winner)
    player.press("l")
    counts = [str(int(holds)) for holds in (red > yellow, red == yellow, red < yellow)]
    expect(player.dialog.locator("tbody tr").first.locator("td")).to_have_text(counts)
    player.press("Escape")
    player.button("Rematch").click()
    assert (played(player), player.record("blokus")["notes"]["seats"]) == ([], "person 1")


def test_a_whole_game_by_touch(phone):
    sit_down(phone)
    while (state := position(phone)).turn is not None:
        phone.page.locator(".slot:enabled:not(.dim)").first.tap()
        phone.button("Next place that fits").tap()
        phone.button("Place").tap()
        assert position(phone) != state
    expect(phone.button("Rematch")).to_be_in_viewport()


def test_a_whole_game_for_three_by_keyboard(player):
    player.open("#/blokus")
    player.button("With friends").click()
    player.button("Three").click()
    player.dialog.get_by_label("Each colour starts in a fixed corner").check()
    player.button("Start").click()
    assert player.record("blokus")["setup"] == "three:fixed"
    while (state := position(player)).turn is not None:
        player.press("d", "c", "Enter")
        assert position(player) != state
    expect(player.result.locator("tbody tr")).to_have_count(3)
    expect(player.gauge("blue")).to_have_text("–")


def test_one_click_starts_and_undo_returns_to_the_last_turn_of_the_person(player):
    player.open("#/blokus")
    player.button("Play the computer").click()
    player.press("d", "c", "Enter")
    my_turn_or_the_end(player)
    first_round = played(player)
    assert len(first_round) == 4
    player.press("u")
    assert played(player) == []
    player.press("y")
    assert played(player) == first_round

    player.press("i")
    expect(player.message).to_contain_text("Try the")
    player.press("Enter")
    assert len(played(player)) > 4
    assert player.record("blokus")["assisted"]


def test_a_reload_resumes_also_while_the_computer_is_thinking(player):
    player.page.route(
        "**/js/worker.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    moves = random_game(DUO, 4)
    sit_down(player, moves=moves, seats="person 5")
    before = player.pixels()
    assert player.reload().pixels() == before

    player.press("d", "c", "Enter", "d", "c", "Enter")
    expect(player.alert).to_contain_text("computer’s turn")
    expect(player.message).to_have_text("Yellow is thinking…")
    mine = played(player)
    player.page.unroute("**/js/worker.js")
    my_turn_or_the_end(player.reload())
    assert (len(mine), played(player)[:-1]) == (5, mine)


def test_a_seat_changes_hands_in_mid_game(player):
    sit_down(player, moves=["ee"])
    player.press("t")
    player.dialog.get_by_label("Who plays Yellow").select_option("1")
    player.press("Escape")
    my_turn_or_the_end(player)
    assert len(played(player)) == 2


def test_resigning_asks_first_and_the_others_play_on(player):
    sit_down(player, "four:fixed", ["aa", "ta", "tt", "at"], seats="")
    player.press("x")
    player.button("Cancel").click()
    assert len(played(player)) == 4
    player.use("Resign")
    player.button("Resign Red").click()
    expect(player.page.locator(".score:has(.out)")).to_contain_text("Red")
    expect(player.gauge("red")).to_have_text("1")
    expect(player.message).to_have_text("Yellow’s turn.")
    assert player.page.locator(".notice.news").is_visible()
    player.press("u")
    assert not player.page.locator(".notice.news").is_visible()


def test_nothing_of_an_ended_game_is_left_over(player):
    sit_down(player, moves=["ee"], seats="person 1")
    my_turn_or_the_end(player)
    player.use("Resign").button("Resign Red").click()
    player.press("t")
    expect(player.dialog.get_by_label("Who plays Yellow")).to_be_disabled()
    player.press("Escape")
    player.button("Rematch").click()
    expect(player.page.locator(".notice.news")).to_be_hidden()


def test_a_colour_with_no_move_is_reported_once_and_marked(player):
    moves = random_game("four:free")
    states = [play_out(rules, "four:free", moves[:length]) for length in range(len(moves))]
    first = next(at for at, state in enumerate(states) if any(side.out for side in state.sides))
    sit_down(player, "four:free", moves[: first - 1], seats="")
    news = player.page.locator(".notice.news")
    place_by_mouse(player, rules.read_move(moves[first - 1]))
    expect(news).to_contain_text("has no move left and is out")
    expect(player.page.locator(".score .out")).to_have_count(1)
    said = news.inner_text()
    player.button("Dismiss").click()
    place_by_mouse(player, rules.read_move(moves[first]))
    assert said not in news.inner_text()


def test_files_go_out_and_come_in_and_a_bad_one_leaves_the_game_alone(player, tmp_path):
    moves = random_game("two:free", 9)
    sit_down(player, "two:free", moves)
    with player.page.expect_download() as download:
        player.use("Save file")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert saved.suffix == ".blksgf"
    assert blksgf.read(saved.read_text()).state == position(player)

    for text, reason in {
        "(;GM[Blokus Trigon])": "a game of Blokus Trigon",
        "(;GM[Blokus Duo];B[e10];W[a1])": "Move 2 (Yellow, a1) is illegal",
        "(;GM[Blokus Duo];B[e1": "was not opened",
        "(;GM[Blokus]C[" + "x" * 3_000_000 + "])": "larger than 1 MB",
    }.items():
        (bad := tmp_path / "bad.blksgf").write_text(text)
        player.page.set_input_files("input[type=file]", bad)
        expect(player.alert).to_contain_text(reason)
        assert played(player) == moves

    (duo := tmp_path / "duo.blksgf").write_text("(;GM[Blokus Duo];B[e10,f10](;W[j5])(;W[j5,j6]))")
    player.drop(duo)
    expect(player.board).to_have_attribute("data-cols", "14")
    expect(player.page.locator(".notice.news")).to_contain_text("other lines are left out")
    assert played(player) == ["eefe", "jj"]
    expect(piece(player, "I2")).to_be_disabled()
    player.page.set_input_files("input[type=file]", saved)
    expect(player.board).to_have_attribute("data-cols", "20")
    assert played(player) == moves

    duo.write_text("(;GM[Blokus Duo];RESIGN[B];RESIGN[W])")
    player.drop(duo)
    expect(player.result).to_be_visible()
    assert not player.page.locator(".notice.news").is_visible(), "No seat can change any more."


def test_a_computer_that_cannot_start_says_so_and_can_be_asked_again(player):
    def broken(route):
        route.fulfill(content_type="text/javascript", body="throw new Error('No worker')")

    player.page.route("**/js/worker.js", broken)
    sit_down(player, seats="1 person")
    expect(player.message).to_contain_text("The computer could not move")
    piece(player, "I2").click()
    player.page.unroute("**/js/worker.js")
    player.button("Try again").click()
    my_turn_or_the_end(player)
    assert len(played(player)) == 1
