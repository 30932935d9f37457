from hypothesis import given
from hypothesis import strategies as st

from core.board.scene import Scene, Sprite, dirty_runs
from core.board.viewport import Viewport
from tests.support import seeded

grids = st.lists(st.text("ab", min_size=6, max_size=6), min_size=4, max_size=4)


def painted(old, new, columns=range(6), rows=range(4)):
    runs = dirty_runs(old, new, columns, rows)
    return {(x + step, y): look for look, x, y, length in runs for step in range(length)}


@seeded
@given(grids, grids)
def test_painting_the_dirty_runs_gives_the_new_scene(old, new):
    canvas = painted(None, Scene(old)) | painted(Scene(old), Scene(new))
    assert canvas == {(x, y): new[y][x] for x in range(6) for y in range(4)}


def test_only_what_changed_or_lay_under_a_sprite_is_painted():
    rows = ["aaaaaa"] * 4
    assert painted(Scene(rows), Scene(rows)) == {}
    assert set(painted(Scene(rows, [Sprite("s", 0.5, -0.5)]), Scene(rows))) == {(0, 0), (1, 0)}
    assert painted(Scene(rows, [Sprite("s", -9, 1)]), Scene(rows)) == {}
    assert set(painted(None, Scene(rows), range(4, 6), range(3, 4))) == {(4, 3), (5, 3)}


VIEW = Viewport(columns=30, rows=16, room_width=300, room_height=200, cell_width=20)


def test_panning_stops_at_the_edges():
    assert VIEW.panned(50, 50) == VIEW
    assert VIEW.panned(-999, -999).visible() == (range(15, 30), range(6, 16))


def test_zooming_keeps_the_spot_under_the_pointer():
    assert VIEW.zoomed(40, 110, 70).to_cells(110, 70) == VIEW.to_cells(110, 70)
    assert not VIEW.zoomed(VIEW.fitting_cell_width, 0, 0).overflows


@seeded
@given(st.integers(0, 29), st.integers(0, 15), st.integers(-300, 0), st.integers(0, 20))
def test_a_cell_can_always_be_brought_into_view(x, y, pan, margin):
    columns, rows = VIEW.panned(pan, pan).showing((x, y), margin).visible()
    assert x in columns
    assert y in rows


def test_the_cells_beyond_each_edge_are_counted():
    assert (VIEW.beyond(0), VIEW.beyond(1)) == ((0, 15), (0, 6))
    view = VIEW.panned(-50, -999)
    assert (view.beyond(0), view.beyond(1)) == ((3, 13), (6, 0))
    assert VIEW.panned(-150, 0).span(0) == (0.25, 0.75)


def test_a_scroll_bar_takes_its_room_from_the_board_and_only_when_needed():
    def canvas(room_width, room_height):
        view = VIEW._replace(room_width=room_width, room_height=room_height, bar=20)
        return view.scrolls, view.width, view.height

    assert canvas(600, 320) == ((False, False), 600, 320)
    assert canvas(300, 340) == ((True, False), 300, 320)
    assert canvas(300, 330) == ((True, True), 280, 310)


def test_an_edge_in_view_stays_in_view_when_the_phone_is_turned():
    turned = VIEW._replace(room_width=200, room_height=300).panned_like(VIEW.panned(-999, 0))
    assert (turned.beyond(0)[1], turned.beyond(1)[0]) == (0, 0)
