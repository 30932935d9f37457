from games.sokoban import rules
from games.sokoban.editor.draft import draft_of
from games.sokoban.reader import DraftReader, MapReader
from games.sokoban.view import Highlights

LEVEL = rules.read_setup("#######|#@-$-.#|#-*---#|#######")
START = rules.start(LEVEL)


def test_boxes_and_portals_are_the_landmarks():
    reader = MapReader(START, Highlights())
    assert reader.landmarks() == {(3, 1), (5, 1), (2, 2)}
    assert reader.summary() == "1 box to go. The hero is at row 2, column 2."
    assert reader.row((0, 1)).text == "Row 2: wall, hero, floor, box, floor, portal, wall."


def test_a_chosen_box_leads_to_the_portals_that_it_can_reach():
    reader = MapReader(START, Highlights(chosen=(3, 1), targets=frozenset({(4, 1), (5, 1)})))
    assert reader.landmark((3, 1), 1).text == (
        "portal, row 2, column 6. The box can go here. 1 of 1."
    )


def test_a_drawing_is_counted_from_inside_its_wall():
    reader = DraftReader(draft_of(LEVEL))
    assert reader.edge((3, 1), -1, 0) == ((1, 1), "hero, row 1, column 1.")
    assert reader.row((1, 1)).text.startswith("Row 1: hero, floor, box")
