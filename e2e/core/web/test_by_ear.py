"""Games won from the spoken words alone, and the squares that a screen reader can touch."""

import re
from collections import deque

from playwright.sync_api import expect

from e2e.games.mines.moves import import_file
from games.mines.formats.mbf import write_mbf
from games.mines.layout import read_layout

DESCRIBE, ROW, NEIGHBOURS = "Control+ArrowDown", "Control+ArrowUp", "Control+Enter"
NEXT = "Control+ArrowRight"
WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def hear(player, *keys):
    """What is announced after these keys."""
    player.press(*keys)
    return player.page.locator("[data-announcer]").text_content().strip()


def place_in(text):
    row, column = re.search(r"row (\d+), column (\d+)", text).groups()
    return int(column) - 1, int(row) - 1


def squares_in(text):
    """What the rows that were read out hold, by cell."""
    squares = {}
    for row, runs in re.findall(r"Row (\d+): ([^.]*)\.", text):
        runs = (re.fullmatch(r"(.+?)(?: (\d+) times)?", run).groups() for run in runs.split(", "))
        names = [name for name, count in runs for _ in range(int(count or 1))]
        squares |= {(x, int(row) - 1): name for x, name in enumerate(names)}
    return squares


def beside(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def shortest_way(start, after, is_goal):
    queue, seen = deque([(start, [])]), {start}
    while not is_goal((entry := queue.popleft())[0]):
        for way in WAYS:
            if (state := after(entry[0], way)) and state not in seen:
                seen.add(state)
                queue.append((state, [*entry[1], f"Arrow{way}"]))
    return entry[1]


def safe_squares(squares, mines):
    """Those that hold no mine in any arrangement that fits the numbers and the count."""
    covered = {cell for cell, name in squares.items() if name == "covered"}
    clues = [
        ({(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & covered, int(name))
        for (x, y), name in squares.items()
        if name.isdigit()
    ]
    fits, seen = [frozenset()], set()
    while clues:
        near, number = max(clues, key=lambda clue: -len(clue[0] - seen))
        clues.remove((near, number))
        for cell in near - seen:
            fits += [fit | {cell} for fit in fits]
        fits, seen = [fit for fit in fits if len(fit & near) == number], seen | near
    rest = covered - seen
    fits = [fit for fit in fits if mines - len(rest) <= len(fit) <= mines]
    return seen.difference(*fits) | (rest if all(len(fit) == mines for fit in fits) else set())


def test_a_no_guess_beginner_board_is_won_by_ear(player):
    player.open("#/mines").press("l")
    said = hear(player, DESCRIBE)
    assert said.startswith("10 mines left. 81 covered squares.")
    assert hear(player, "End", "PageDown", "ArrowDown") == "Edge. covered, row 9, column 9."
    player.press("Space")
    expect(player.page.locator("[data-announcer]")).to_contain_text(re.compile("opened|Cleared"))

    while "unsolved" in (said := hear(player, DESCRIBE)):
        number = hear(player, NEXT)
        assert re.match(r"\d|covered", number)
        assert number[0] == "c" or hear(player, NEIGHBOURS).startswith("covered: ")
        (x, y), safe = place_in(number), safe_squares(squares_in(said), 10)
        assert safe, said
        for to_x, to_y in sorted(safe):
            across = ["ArrowRight"] * (to_x - x) + ["ArrowLeft"] * (x - to_x)
            down = ["ArrowDown"] * (to_y - y) + ["ArrowUp"] * (y - to_y)
            if "Here: covered" in hear(player, *across, *down, NEIGHBOURS):
                player.press("Space")
            x, y = to_x, to_y
    player.expect_status("won")


def test_a_sokoban_level_is_won_by_ear(player):
    player.open("#/sokoban").press("]")
    expect(player.page.locator(".level-title")).to_contain_text("2")
    said = hear(player.ready(), DESCRIBE)
    hero, squares = place_in(said), squares_in(said)
    floor, portals, boxes = (
        frozenset(cell for cell, name in squares.items() if re.search(pattern, name))
        for pattern in ("^(?!wall)", "portal", "box")
    )
    assert {place_in(hear(player, NEXT)) for _ in boxes | portals} == boxes | portals

    def after(state, way):
        to, boxes = beside(state[0], way), state[1]
        if to in boxes:
            return beside(to, way) in floor - boxes and (to, boxes - {to} | {beside(to, way)})
        return to in floor and (to, boxes)

    *keys, last = shortest_way((hero, boxes), after, lambda state: state[1] <= portals)
    for key in keys:
        hero = beside(hero, key.removeprefix("Arrow"))
        assert place_in(hear(player, key)) == hero
    assert place_in(hear(player, "Shift+ArrowUp")) == beside(hero, "Up")
    player.press(last)
    player.expect_status("won")


def test_a_small_slide_is_won_by_ear_with_one_key_shortcuts_off(player):
    player.open("#/slide").press("3")
    expect(player.page.locator("[data-announcer]")).to_contain_text("out of place")
    player.press("Shift+K")
    player.dialog.get_by_role("checkbox", name="One-key shortcuts").press("Space")
    player.press("Escape")
    expect(player.dialog).to_have_count(0)
    tiles = squares_in(
        " ".join([hear(player, "PageUp", ROW), hear(player, "Shift+ArrowDown", ROW)])
    )
    tiles |= squares_in(hear(player, "PageDown", ROW))
    assert tiles == squares_in(hear(player, "Space"))
    cells = sorted(tiles, key=lambda cell: cell[::-1])

    def after(order, way):
        gap = order.index("_")
        x, y = (at - by for at, by in zip(cells[gap], WAYS[way], strict=True))
        tile = (x, y) in tiles and order[3 * y + x]
        return tile and order.translate({ord(tile): "_", ord("_"): tile})

    start = "".join(tiles[cell] for cell in cells).replace("gap", "_")
    for key in shortest_way(start, after, "12345678_".__eq__)[:-1]:
        assert hear(player, key).startswith("Slid ")
    assert hear(player, DESCRIBE).startswith("1 tile is out of place.")
    assert "Belongs at" in hear(player, NEXT)
    player.press("Enter")
    player.expect_status("won")


def test_in_every_grid_a_hint_takes_the_cursor_and_a_pause_keeps_the_board_secret(player):
    for route, keys in {
        "daily/mines": ["Space"],
        "sokoban": [],
        "slide": ["3"],
        "swap": ["s"],
        "daily/photo": [],
        "daily/blokus": [],
    }.items():
        player.open(f"#/{route}").press(*keys, "i")
        place = re.compile(r"row \d+, column \d+|\b[a-t]\d+\b")
        expect(player.message).to_contain_text(place)
        here = hear(player, NEIGHBOURS).partition("Here: ")[2]
        assert place.search(here)[0] in place.findall(player.message.text_content())
        player.press("p")
        expect(player.page.get_by_role("heading", name="Paused")).to_be_focused()
        for key in (DESCRIBE, ROW, NEIGHBOURS, NEXT, "Home", "Shift+ArrowUp"):
            assert hear(player, key) == "Paused"
    player.press("?")
    expect(player.dialog).to_contain_text("Read the neighbours")
    player.press("Escape", "p")
    expect(player.board).to_be_focused()
    player.press("Shift+H")
    expect(player.page.get_by_role("heading", name="Parlour", exact=True)).to_be_focused()


def test_a_screen_reader_explores_and_plays_the_squares_of_a_huge_board(phone):
    def double_tap(name):
        """A screen reader sends a bare click."""
        phone.page.get_by_role("button", name=name).dispatch_event("click")

    rows = ["*." * 50, "." * 100] * 50
    import_file(phone.open("#/mines"), write_mbf(read_layout(rows)))
    expect(phone.board).to_have_attribute("data-cols", "100")
    expect(phone.board).to_have_accessible_description(re.compile("Explore the squares"))
    squares = phone.page.get_by_role("group", name="Squares").get_by_role("button")
    expect(squares).to_have_count(0)
    phone.press("Home", "PageUp")
    double_tap("Explore the squares")
    under_finger = "([x, y]) => document.elementFromPoint(x, y).ariaLabel"
    expect(squares.first).to_have_accessible_name("covered, row 1, column 1.")
    assert phone.page.evaluate(under_finger, phone.point(3, 2)) == "covered, row 3, column 4."

    double_tap("covered, row 3, column 4.")
    expect(phone.button("2, row 3, column 4.")).to_be_attached()
    phone.tap(1, 1)  # A real finger plays once, and still pans.
    expect(phone.button("4, row 2, column 2.")).to_be_attached()
    phone.swipe(phone.point(6, 6), phone.point(2, 6))
    expect(squares.first).not_to_have_accessible_name("covered, row 1, column 1.")
    expect(phone.gauge("moves")).to_have_text("2")

    double_tap("Next thing that matters")
    expect(phone.button("2, row 3, column 4.")).to_be_focused()
    double_tap("More squares below")
    expect(phone.button("More squares above")).to_be_attached()
    phone.press(*["-"] * 15)
    expect(phone.board).not_to_have_attribute("data-view", re.compile("."))
    expect(squares).to_have_count(30 * 30)
    phone.press("p")
    expect(squares).to_have_count(0)

    phone.open("#/blokus").use("Quick Duo")
    double_tap("single square")
    double_tap("playable corner, e10.")
    phone.use("Place")
    expect(phone.button("Red, e10.")).to_be_attached()
