"""Controls, motion, scenes and the art."""

import base64
import io

import pytest
from PIL import Image

from core.errors import IllegalMoveError
from core.input.pointing import Pointing
from core.jobs import finish
from games.sokoban import controls, rules, view, words
from games.sokoban.animation import Motion, Pose
from games.sokoban.art import things
from games.sokoban.art.hero import hero
from games.sokoban.art.palettes import DARK, LIGHT
from games.sokoban.art.pixels import rgba
from games.sokoban.art.thumbnail import thumbnail
from games.sokoban.paths import Pushes, explore

START = rules.start(rules.read_setup("-######-$|##----##|#@-$-.##|######"))


@pytest.mark.parametrize(
    ("travel", "step"), [((25, 3), "r"), ((-900, 200), "l"), ((0, 40), "d"), ((12, -12), None)]
)
def test_a_swipe_is_one_step_however_long(travel, step):
    assert controls.SWIPES.get(Pointing("up", travel=travel).swipe) == step


def test_a_tap_walks_or_chooses_a_box_and_then_its_target():
    box = (3, 2)
    chosen = Pushes(START, box, finish(explore(START.free, START.hero, box)))
    assert controls.tap(START, None, (2, 1)) == "ru"
    assert controls.tap(START, None, box) == controls.Choose(box)
    assert controls.tap(START, chosen, (5, 2)) == "rrr"
    assert [controls.tap(START, chosen, cell) for cell in (box, (0, 0))] == [None, None]
    with pytest.raises(IllegalMoveError, match="cannot be pushed there"):
        controls.tap(START, chosen, (2, 1))


def test_a_tapped_push_stops_where_it_finishes_the_map():
    state = rules.start(rules.read_setup("#######|#@$-..#|#######"))
    assert (
        controls.tap(
            state, Pushes(state, (2, 1), finish(explore(state.free, state.hero, (2, 1)))), (5, 1)
        )
        == "rr"
    )


def spots(motion):
    seen = []
    while motion.is_moving:
        seen.append(motion.pose.end.hero)
        motion.advance(0.01)
    return list(dict.fromkeys(seen))


def test_the_hero_walks_every_step_of_quick_moves_and_back_on_undo():
    first = rules.apply(START, "ru")
    second = rules.apply(first, "rr")
    motion = Motion(START)
    motion.head_for(first)
    motion.head_for(second)
    assert spots(motion) == [(2, 2), (2, 1), (3, 1), (4, 1)]
    motion.head_for(first)
    assert spots(motion) == [(3, 1), (2, 1)]
    assert motion.pose == (first, first, 1)


def test_the_hero_jumps_to_a_position_that_is_not_one_move_away():
    motion = Motion(START)
    motion.head_for(far := rules.apply(rules.apply(START, "r"), "u"))
    assert (motion.is_moving, motion.pose.end) == (False, far)


def test_a_pushed_box_slides_with_the_hero():
    before = rules.apply(START, "r")
    scene = view.game_scene(Pose(before, rules.apply(before, "r"), 0.5), view.Highlights(), 1)
    box, walker = scene.sprites
    assert (box.look, box.x, walker.x) == ((things.BOX,), 3.5, 2.5)
    assert not any(things.BOX in look for row in scene.rows for look in row)


def test_scenery_and_stuck_boxes_look_different():
    rows = view.game_scene(Pose(START, START), view.Highlights(stuck=START.boxes), 1).rows
    assert (rows[0][0], rows[0][8], rows[2][3][-1]) == ((), (things.BOX_SCENERY,), things.BOX_STUCK)


def test_a_screen_reader_hears_the_push_and_the_surroundings():
    assert words.surroundings(rules.apply(START, "rr")) == (
        "Pushed. 1 to go. At row 3, column 4: left floor, up floor, right box, down wall."
    )


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_every_picture_is_16_pixels_square_in_colours_of_the_palette(palette):
    pictures = [value for name, value in vars(things).items() if name.startswith(("BOX", "PORTAL"))]
    pictures += [things.CHOSEN, things.TARGET, *things.SPARKLES, *map(things.arrow, "lurd")]
    pictures += [things.wall("lurd", 2), things.floor(dark=True, shaded=True)]
    pictures += [hero(facing, stride) for facing in "lurd!" for stride in range(3)]
    for picture in pictures:
        assert [len(row) for row in picture] == [16] * 16
        assert len(rgba(picture, palette)) == 16 * 16 * 4


def test_a_thumbnail_is_a_png_that_is_clear_outside_the_walls():
    data = base64.b64decode(thumbnail(START.level.rows).partition(",")[2])
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    assert picture.size == (36, 16)
    assert picture.getpixel((0, 0))[3] == 0
    assert bytes(picture.getpixel((9, 5))).hex() == LIGHT["f"] + "ff"
