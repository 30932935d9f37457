from games.slide import lookalikes, view
from games.slide.notation import read_position

START = read_position("1 2 3/4 5 6/0 7 8")


def greys(*shades):
    return [bytes([shade, shade, shade, 255]) * 16 for shade in shades]


def test_a_tile_glides_on_from_where_it_is_drawn():
    first, second = START.after([7]), START.after([7, 5])
    glides = view.glides_to(second, first, view.glides_to(first, START, {}, 1), 0.5)
    assert glides == {7: (0.5, 2), 5: (1, 1)}
    looks = view.looks_of(second, range(9))
    scene = view.scene(second, looks, glides, 0.5)
    assert {each.look.number: each[1:3] for each in scene.sprites} == {7: (0.25, 2), 5: (1, 1.5)}
    assert scene.rows[2] == [view.HOLE, view.HOLE, view.Tile(8)]
    assert not view.scene(second, looks, glides, 1).sprites


def test_a_smaller_board_can_come_while_a_tile_glides():
    small = read_position("1 2/0 3")
    assert not view.scene(small, view.looks_of(small, ()), {8: (2, 2)}, 0.5).sprites


def test_another_game_does_not_glide():
    assert not view.glides_to(read_position("1 2/0 3"), START, {}, 1)
    assert not view.glides_to(read_position("8 6 7/2 5 4/3 0 1"), START, {}, 1)


def test_tiles_that_look_alike_are_found():
    assert lookalikes.twins(greys(0, 100, 5, 200, 150, 105, 50, 250, 250)) == {1, 3, 2, 6}


def test_tiles_are_shown_up_once_a_picture_could_pass_for_finished():
    cells = greys(0, 15, 22, 100, 140, 180, 220, 250, 60)
    assert lookalikes.overlooked(read_position("2 3 1/4 5 6/7 8 0"), cells) == {1, 2, 3}
    assert not lookalikes.overlooked(read_position("2 3 1/4 5 6/7 0 8"), cells)
