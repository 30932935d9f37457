"""Playing by pointer and by key, without a browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.dice import Dice
from core.input.pointing import LEFT, Pointing
from core.observable import constant
from core.play.occasion import Occasion
from core.play.replay import Replay
from games.jigsaw.controls import RAISE, Controls
from games.jigsaw.cursor import Cursor
from games.jigsaw.geometry import Box
from games.jigsaw.hand import Hand
from games.jigsaw.play import GIFT, JigsawPlay
from games.jigsaw.puzzle import Puzzle
from games.jigsaw.rules import Place
from games.jigsaw.scene import dirty_boxes
from games.jigsaw.thumbnail import LOOSE, SECRET, thumbnail
from games.jigsaw.view import View
from tests.support import play_of, seeded

DESKTOP, PHONE, SIDEWAYS = 900 + 760j, 342 + 560j, 560 + 360j


class Seat:
    def __init__(self, size=DESKTOP, columns=12, rows=8, rotation=False):
        self.puzzle = Puzzle("cat", columns, rows, 1000, 5, rotation)
        self.play = play = play_of(JigsawPlay, JigsawPlay.new_record(self.puzzle))
        self.view = View(play.session.state, play.hidden_pieces, constant(0))
        self.view.resize(size)
        self.hand = Hand(self.view, constant(False), play.move)
        self.controls = Controls(self.view, self.hand, play.device.timer)
        self.said = []
        self.cursor = Cursor(self.view, self.hand, self.said.append)

    @property
    def table(self):
        return self.play.session.state.get()

    @property
    def waiting(self):
        return [group.root for group in self.view.scene.get().waiting]

    def home(self, piece):
        return self.view.camera.get().to_screen(self.puzzle.middle(piece))

    def put(self, *pieces, origin=0):
        for piece in pieces:
            joins = tuple(other for other in pieces[:1] if other != piece)
            self.play.move((Place(piece, origin, 0, joins=joins),))

    def gesture(self, start, *points, end="up", **how):
        self.controls.feed(Pointing("down", start.real, start.imag, buttons=LEFT, **how))
        steps = [*(("move", point) for point in points), (end, (start, *points)[-1])]
        for kind, point in steps:
            self.play.device.timer.seconds += 0.016
            travel = (point - start).real, (point - start).imag
            step = Pointing(
                kind, point.real, point.imag, travel=travel, dragged=bool(points), **how
            )
            self.controls.feed(step)


def test_pieces_snap_anywhere_and_then_move_as_one():
    seat = Seat()
    beside = seat.view.spot(13) + seat.home(14) - seat.home(13)
    seat.gesture(seat.view.spot(14), beside + 5)
    assert seat.table.group_count == 95
    seat.gesture(seat.view.spot(13), seat.home(13))
    assert abs(seat.view.spot(14) - seat.home(14)) < 1


def test_a_cancelled_drag_is_no_move():
    seat = Seat()
    seat.gesture(seat.view.spot(0), seat.home(0), end="cancel")
    assert (seat.table.moves, seat.hand.groups.get()) == (0, ())


def test_a_piece_let_go_off_the_board_stays_in_view():
    seat = Seat()
    seat.gesture(seat.view.spot(0), 5000 + 300j)
    assert seat.view.room.get().grown(1).holds(seat.view.spot(0))


def test_a_big_group_never_buries_a_loose_piece():
    seat = Seat()
    seat.play.move((Place(50, -2000, -4000),))  # where piece 0 belongs
    seat.put(0, 1, 12)
    assert seat.view.piece_at(seat.home(0)) == 50


def test_a_tap_on_a_piece_and_one_on_the_table_move_it():
    seat = Seat()
    seat.gesture(seat.view.spot(0))
    seat.gesture(seat.home(0) + 4)
    assert seat.table.group_of(0).is_home


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_with_rotation_a_tap_turns_a_piece_where_it_is(size):
    seat = Seat(size, rotation=True)
    piece = min(seat.table.groups(), key=lambda group: group.queue).root
    spot, turn = seat.view.spot(piece), seat.table.group_of(piece).turn
    seat.gesture(spot)
    assert seat.table.group_of(piece).turn == (turn + 1) % 4
    assert abs(seat.view.spot(piece) - spot) < 1


def test_a_box_selects_many_pieces_which_move_in_one_step():
    seat = Seat()
    before = [seat.view.spot(piece) for piece in range(96)]
    inside = [piece for piece, spot in enumerate(before) if spot.real < 200]
    seat.gesture(0j, 200 + 760j, ctrl=True)
    seat.gesture(before[inside[0]], before[inside[0]] + 250)
    moved = [round(abs(seat.view.spot(piece) - spot)) for piece, spot in enumerate(before)]
    assert len(inside) > 5
    assert moved == [250 * (piece in inside) for piece in range(96)]
    assert seat.table.moves == 1


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_swipe_along_the_strip_scrolls_it_and_glides_on(size):
    seat = Seat(size)
    start, along = seat.view.spot(seat.waiting[6]), seat.view.strip.get().along
    seat.gesture(start, start - 50 * along, start - 100 * along, touch=True)
    assert seat.view.scroll.get() == pytest.approx(100)
    while seat.controls.glide(0.016):
        pass
    assert seat.view.scroll.get() > 300
    assert seat.table.moves == 0


def test_a_piece_leaves_the_strip_above_the_finger_and_can_be_put_back():
    seat = Seat(PHONE)
    piece, third, other_lane = seat.waiting[0], seat.waiting[4], seat.waiting[1:20:2]
    seat.gesture(seat.view.spot(piece), seat.view.spot(piece) - 30j, 170 + 90j, touch=True)
    assert piece not in seat.waiting
    assert seat.waiting[1:20:2] == other_lane
    assert abs(seat.view.spot(piece) - (170 + 90j + RAISE)) < 1
    seat.gesture(seat.view.spot(piece), seat.view.spot(third) - RAISE, touch=True)
    assert seat.waiting[2:5:2] == [piece, third]


def test_what_is_in_its_place_holds_still_under_a_finger_but_not_a_mouse():
    seat = Seat(PHONE)
    seat.put(0, 1)
    press = Pointing("down", seat.home(0).real, seat.home(0).imag, buttons=LEFT)
    assert seat.controls.grabs(press)
    assert not seat.controls.grabs(press._replace(touch=True))


def test_carrying_a_piece_to_a_side_pans_only_while_there_is_more():
    seat = Seat()
    seat.view.zoom(3, seat.view.spot(0))
    spot = seat.view.spot(0)
    seat.gesture(spot, 899 + 300j, end="move")
    steps = sum(seat.controls.glide(0.05) for _ in range(200))
    assert 0 < steps < 200
    assert seat.view.overhang().right <= 0


def test_edges_only_hides_inner_pieces_which_then_join_nothing_and_ends_by_itself():
    seat = Seat(columns=3, rows=3)
    seat.put(4, origin=9000)
    seat.play.toggle_edges_only()
    assert len(seat.view.scene.get().lying) == 8
    seat.gesture(seat.view.spot(3), seat.view.spot(4) + seat.home(3) - seat.home(4))
    assert seat.table.group_count == 9
    for piece in 0, 1, 2, 3, 5, 6, 7, 8:
        assert seat.play.edges_only.get()
        seat.put(piece)
    assert not seat.play.edges_only.get()
    assert "last loose edge piece" in seat.play.message.get().text


def test_sorting_is_ordinary_play_and_a_hint_is_help_that_lasts_until_it_is_taken():
    seat = Seat()
    play = seat.play
    assert play.tidy()
    assert not play.session.record.get().assisted
    play.device.spawn(play.hint())
    piece, partner = play.hinted.get()
    seat.put(partner)
    assert (play.hinted.get(), play.session.record.get().assisted) == ((piece, partner), True)
    seat.put(partner, piece)
    assert play.hinted.get() == ()


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_keyboard_alone_finishes_a_turned_puzzle(size):
    seat = Seat(size, 4, 3, rotation=True)
    cursor = seat.cursor
    for piece in range(12):
        for _ in range(14):
            if cursor.piece.get() != piece:
                cursor.cycle(1)
        cursor.lift_or_drop()
        for _ in range(-seat.table.group_of(piece).turn % 4):
            cursor.turn()
        way = (seat.puzzle.middle(piece) - seat.hand.position) / 1000
        cursor.step(1, round(way.real))
        cursor.step(1j, round(way.imag))
        cursor.lift_or_drop()
    assert seat.play.session.outcome.get() == "won"
    assert "A corner piece" in seat.said


def test_in_a_smaller_puzzle_a_piece_lifted_by_key_starts_in_the_frame():
    seat = Seat()
    seat.cursor.show(0)
    seat.cursor.lift_or_drop()
    seat.cursor.step(1, 11)
    seat.cursor.lift_or_drop()
    small = Puzzle("cat", 2, 2, 1000, 1)
    seat.play.session.open_game(JigsawPlay.new_record(small))
    seat.cursor.start_afresh()
    seat.cursor.show(0)
    seat.cursor.lift_or_drop()
    assert small.frame.holds(seat.hand.position)


def test_the_arrow_keys_go_to_the_next_piece_that_way():
    seat = Seat()
    top_left = min(range(96), key=lambda piece: abs(seat.view.spot(piece)))
    seat.cursor.show(top_left)
    seat.cursor.step(1)
    step = seat.table.middle(seat.cursor.piece.get()) - seat.table.middle(top_left)
    assert abs(step - seat.puzzle.span) < 2


def test_joining_a_large_group_makes_only_the_piece_dirty():
    seat = Seat()
    seat.put(*range(60))
    before = seat.view.scene.get()
    seat.put(0, 60)
    boxes = dirty_boxes(before, seat.view.scene.get())
    assert [box.width for box in boxes] == [seat.puzzle.span] * 2


def test_a_gift_keeps_its_secret_when_it_is_cut_anew():
    play = play_of(
        JigsawPlay, JigsawPlay.new_record(Puzzle("own-gift-1", 2, 2, 1000, 1), {GIFT: ""})
    )
    play.device.spawn(play.new_game())
    assert play.gift_message.get() == ""
    assert play.record_of(Puzzle("cat", 2, 2, 1000, 1)).notes == {}


def test_a_gift_with_another_message_is_another_board():
    puzzle = Puzzle("own-gift-1", 2, 2, 1000, 1)
    records = [JigsawPlay.new_record(puzzle, {GIFT: text}) for text in ("Hi", "Hi", "Hello")]
    first, same, other = map(JigsawPlay.board_of, records)
    assert first == same != other


def test_a_long_replay_is_a_time_lapse():
    record = JigsawPlay.new_record(Puzzle("cat", 2, 2, 1000, 1))
    for move in range(2000):
        record = record.with_move(f"0,{move},0,0,0", 5000 * move)
    play = play_of(JigsawPlay, record, occasion=Occasion.REPLAY)
    Replay(play).playback.start()
    steps = sum(iter(play.device.wake, False))
    assert play.session.record.get().cursor == 2000
    assert (play.device.timer.seconds, steps <= 300) == (pytest.approx(20, abs=0.2), True)


@pytest.mark.parametrize(("columns", "zoom"), [(12, 2), (3, 1)])
def test_a_double_tap_on_the_table_zooms_in_and_back_but_not_for_a_child(columns, zoom):
    seat = Seat(PHONE, columns, 2)
    fitted = seat.view.camera.get().scale
    for wanted in zoom, 1:
        seat.gesture(100 + 100j, touch=True)
        seat.gesture(104 + 100j, touch=True)
        assert seat.view.camera.get().scale == pytest.approx(wanted * fitted)


def test_a_child_sees_all_of_six_big_pieces_on_a_phone():
    strip = Seat(PHONE, 3, 2).view.strip.get()
    assert (strip.most_scroll(6), strip.cell > 100) == (pytest.approx(0), True)


def test_a_thumbnail_shows_the_joined_pieces_but_not_those_of_a_gift():
    seat = Seat(columns=2, rows=2)
    seat.put(0, 2)
    seat.put(1, origin=5000)
    assert thumbnail(seat.play.session.record.get()) == ([[0, LOOSE], [2, LOOSE]], "cat")
    seat.play.session.note({GIFT: ""})
    assert thumbnail(seat.play.session.record.get()) == ([[SECRET, LOOSE]] * 2, "")


@settings(seeded, max_examples=25)
@given(st.integers(0, 10**6).map(Dice), st.sampled_from([DESKTOP, PHONE, SIDEWAYS]))
def test_no_mix_of_gestures_and_keys_is_refused_or_loses_a_piece(dice, size):
    seat = Seat(size, 5, 3, rotation=bool(dice.below(2)))
    view, cursor, play = seat.view, seat.cursor, seat.play

    def anywhere():
        spot = complex(dice.below(1000) - 50, dice.below(860) - 50)
        return dice.choice([spot, seat.home(dice.below(15))])

    def gesture():
        start = view.spot(dice.below(15)) if dice.below(4) else anywhere()
        start = Box.between(0, view.size.get() - 1 - 1j).nearest(start)
        points = [anywhere() for _ in range(dice.below(3))]
        seat.gesture(start, *points, touch=bool(dice.below(2)), ctrl=dice.below(4) == 0)

    play.session.state.subscribe(lambda _: seat.hand.let_go())
    events = [gesture] * 8 + [cursor.lift_or_drop] * 3
    events += [cursor.select, play.undo, play.tidy, play.toggle_edges_only]
    events += [lambda: cursor.step(dice.choice([1, -1, 1j, -1j])), lambda: cursor.cycle(1)]
    events += [lambda: view.resize(dice.choice([DESKTOP, PHONE, SIDEWAYS]))]
    for _ in range(80):
        dice.choice(events + [cursor.turn] * seat.puzzle.rotation)()
        scene = view.scene.get()
        shown = sum(group.pieces for group in (*scene.lying, *scene.waiting))
        assert ~shown & 2**15 - 1 & ~play.hidden_pieces.get() == 0
