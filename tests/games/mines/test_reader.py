from core.play.rules import play_out
from games.mines import rules
from games.mines.reader import MinesReader
from games.mines.view import Extras
from games.mines.visible import Hint

SETUP = "5x5:3@0,4=15"  # mines at (0, 0), (2, 0) and (4, 0)


def reader(moves, setup=SETUP, **extras):
    return MinesReader(play_out(rules, setup, moves.split()), Extras(**extras))


def all_that_is_said(reader):
    cells = [(x, y) for y in reader.rows for x in reader.columns]
    commands = reader.board, reader.row, reader.neighbours, lambda at: reader.landmark(at, 1)
    return [command(cell) for command in commands for cell in cells]


def test_boards_that_look_alike_sound_alike_wherever_their_mines_are():
    for moves in ("", "f0,0 f1,0"):
        one, other = (reader(moves, setup) for setup in (SETUP, "5x5:3@0,4=0e"))
        assert all_that_is_said(one) == all_that_is_said(other)


def test_a_given_board_leads_to_its_start():
    assert reader("").landmark((0, 0), 1).text == "safe start, row 5, column 1. 1 of 1."


def test_a_number_is_unsolved_while_it_touches_a_covered_square_with_no_flag():
    flagged = reader("o0,4 f0,0 o1,0")
    assert flagged.landmarks() == [(1, 0), (1, 1), (2, 1), (3, 1), (4, 1)]
    assert flagged.summary() == "2 mines left. 3 covered squares. 5 unsolved numbers."
    assert flagged.neighbours((1, 1)).text.startswith("covered: up right. flagged: up left. 2: up.")


def test_what_a_hint_and_the_probabilities_draw_is_said():
    hint = Hint(text="", numbers=[], support=[], shared=[], safe=[[1, 0]], mines=[], guess=[])
    shown = reader("o0,4", hint=hint, risks=[[0.25] * 5] + [[None] * 5] * 4)
    assert shown.square((1, 0)) == "covered, row 1, column 2. Chance of a mine 25%. Ticked as safe."
    assert shown.landmark((0, 0), 1).cell == (1, 0)
