"""Finding pieces on the screen, and carrying them by mouse, by touch or by key."""

from playwright.sync_api import expect

from core.observable import constant
from core.play.record import read_record
from core.play.rules import play_out
from games.jigsaw import rules
from games.jigsaw.camera import Camera
from games.jigsaw.controls import FINGER, RAISE
from games.jigsaw.puzzle import WIDTH
from games.jigsaw.view import View


def table_of(player):
    record = read_record(player.record("jigsaw"))
    return play_out(rules, record.setup, record.played)


def painted(player):
    player.frames()
    expect(player.board).not_to_have_attribute("data-painting", "")


def view_of(player, table, hidden=0, first=0):
    """The view as the page has it, and where its canvas begins."""
    player.frames(1)
    box = player.board.bounding_box()
    scale, x, y, scroll = map(float, player.board.get_attribute("data-camera").split())
    view = View(constant(table), constant(hidden), constant(first))
    view.size.put(complex(box["width"], box["height"]))
    view.camera.put(Camera(scale, complex(x, y)))
    view.scroll_by(scroll)
    return view, complex(box["x"], box["y"])


def pair(point):
    return point.real, point.imag


def drag(player, start, end, release=True):
    mouse = player.page.mouse
    mouse.move(*pair(start))
    mouse.down()
    mouse.move(*pair(start - 8j))
    mouse.move(*pair(end), steps=2)
    if release:
        mouse.up()


def slide(player, start, end, release=True):
    player.touch("Start", pair(start))
    for point in start - 25j - 25, start - 50j - 50, (start + end) / 2, end:
        player.touch("Move", pair(point))
    if release:
        player.touch("End")


def carry(player, table, piece, origin=0, *, touch=False, miss=3 + 2j, release=True, **filters):
    """Take a piece to where it lies if the picture begins at `origin`, give or take `miss`."""
    view, corner = view_of(player, table, **filters)
    camera = view.camera.get()
    start = corner + view.spot(piece)
    end = corner + camera.to_screen(origin + table.puzzle.middle(piece)) + miss
    if not touch:
        return drag(player, start, end, release)
    raised = camera.scale * WIDTH < FINGER and table.group_of(piece).is_loose
    return slide(player, start, end - RAISE * raised, release)


def expect_groups(player, count):
    expect(player.board).to_have_attribute("data-groups", str(count))


def start(player, pieces, picture="Spice market", turned=False):
    player.use("New puzzle")
    player.dialog.get_by_role("combobox").first.select_option(str(pieces))
    player.field("Turned pieces").set_checked(turned)
    if isinstance(picture, str):
        player.button(picture, player.dialog).click()
    else:
        player.page.set_input_files("input[type=file]", picture)
    expect(player.dialog).to_have_count(0)
    return table_of(player)
