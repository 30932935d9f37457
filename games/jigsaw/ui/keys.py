"""The keys that play, which have no button."""

from functools import partial

from core.i18n import gettext, pgettext
from core.observable import Derived, Observable
from core.web.dom.keyboard import Action
from games.jigsaw.cursor import Cursor
from games.jigsaw.hand import Hand

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}
LEAP = 5  # cells


def playing_keys(
    cursor: Cursor, hand: Hand, on: Observable[bool], rotation: Observable[bool]
) -> list[Action]:
    def cancel() -> None:
        hand.let_go() if hand.groups.get() else hand.selected.put(0)

    def repeating(label: str, key: str, run: partial[None]) -> Action:
        return Action(label, [key], run, enabled=on, repeats=True)

    step, leap = gettext("Choose a piece, or carry it"), gettext("Carry it five cells")
    can_turn = Derived(lambda *both: all(both), on, rotation)
    can_cancel = Derived(lambda *either: any(either), hand.groups, hand.selected)
    return [
        *(repeating(step, key, partial(cursor.step, way)) for key, way in ARROWS.items()),
        *(
            repeating(leap, f"Shift+{key}", partial(cursor.step, way, LEAP))
            for key, way in ARROWS.items()
        ),
        repeating(pgettext("jigsaw", "Previous piece"), "[", partial(cursor.cycle, -1)),
        repeating(pgettext("jigsaw", "Next piece"), "]", partial(cursor.cycle, 1)),
        Action(gettext("Lift, or put down"), ["Space", "Enter"], cursor.lift_or_drop, enabled=on),
        Action(gettext("Turn the piece"), ["T"], cursor.turn, enabled=can_turn),
        Action(gettext("Select the piece"), ["X"], cursor.select, enabled=on),
        Action(gettext("Put back, or select nothing"), ["Escape"], cancel, enabled=can_cancel),
    ]
