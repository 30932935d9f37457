"""The pieces of the colour in hand, and the pane in which the chosen one is turned."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.i18n import gettext
from core.observable import Derived, Observable, constant
from core.web.board.cursor import ARROWS
from core.web.board.gestures import gestures
from core.web.board.pointer import prevent_fling
from core.web.dom import notices, sound
from core.web.dom.components import Child, Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action, focus_board
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import Js, or_none
from games.blokus import words
from games.blokus.controls import Hand
from games.blokus.pieces import PIECES, Piece, flipped_left_right, flipped_top_bottom, rotated
from games.blokus.ui.drag import Drag
from games.blokus.ui.piece_images import squares
from games.blokus.variants import COLOUR_NAMES

NUDGES: dict[str, tuple[str, Icon]] = {
    "ArrowLeft": (gettext("Nudge left"), "chevron-left"),
    "ArrowUp": (gettext("Nudge up"), "chevron-up"),
    "ArrowDown": (gettext("Nudge down"), "chevron-down"),
    "ArrowRight": (gettext("Nudge right"), "chevron-right"),
}


class Tray:
    def __init__(
        self, hand: Hand, drag: Drag, place: Callable[[], None], open_: Observable[bool]
    ) -> None:
        self._hand, self._drag, self._open = hand, drag, open_
        self._holding = Derived(lambda shape, open_: open_ and bool(shape), hand.shape, open_)
        lying = Derived(lambda preview, open_: open_ and bool(preview), hand.preview, open_)
        # Translators: A verb: put the piece on the board.
        self._place = Action(gettext("Place"), ["Enter", "Space"], place, "check", lying)

    def component(self, instead: Child) -> Component:
        """`instead` takes the place of the pane, and where room is short of the pieces too."""
        name = self._hand.colour.map(
            lambda colour: gettext("{colour}’s pieces", colour=COLOUR_NAMES[colour])
        )
        closed = self._open.map(lambda open_: not open_)
        pieces = el(
            "div.tray",
            [self._slot(piece) for piece in reversed(PIECES)],
            on_pointerdown=self._pressed,
            on_touchmove=lambda event: prevent_fling(event) if self._drag.is_carrying else None,
            on_touchend=prevent_fling,  # Its click would land on the pane, which may be here now.
            on_click=self._clicked,
            data_scrolls=True,
            inert=closed,
        )
        return el(
            "section.hand",
            pieces,
            self._pane(),
            el("p.pane-empty.soft", gettext("Choose a piece, or drag one to the board.")),
            instead,
            aria_label=name,
            data_colour=self._hand.colour,
            classes={"holding": self._holding},
            on_contextmenu=lambda event: event.preventDefault(),
        )

    def keys(self) -> list[Action]:
        hand = self._hand
        steps = (gettext("Next piece"), "KeyD", 1), (gettext("Previous piece"), "KeyA", -1)
        return [
            Action(
                label,
                [key],
                self._announced(hand.choose_next, by),
                enabled=self._open,
                repeats=True,
            )
            for label, key, by in steps
        ]

    def _pane(self) -> Component:
        hand = self._hand

        def tool(label: str, key: str, symbol: Icon, *change: Any) -> Action:
            run = self._announced(*change)
            return Action(label, [key], run, symbol, self._holding, repeats=key in ARROWS)

        left = partial(rotated, clockwise=False)
        across, down = flipped_left_right, flipped_top_bottom
        tools = {
            "right": tool(gettext("Rotate right"), "KeyE", "rotate-cw", hand.turn, rotated),
            # Translators: Mirror the piece left to right.
            "across": tool(gettext("Flip across"), "F", "flip-vertical-2", hand.turn, across),
            "fit": tool(gettext("Next place that fits"), "C", "locate-fixed", hand.next_fit),
            "left": tool(gettext("Rotate left"), "KeyQ", "rotate-ccw", hand.turn, left),
            # Translators: Mirror the piece top to bottom.
            "down": tool(gettext("Flip down"), "KeyW", "flip-horizontal-2", hand.turn, down),
        }
        back = Action(gettext("Put back"), ["Escape"], hand.put_back, "x", self._holding)
        # Translators: The next position where the piece fits.
        faces = {"fit": [icon("locate-fixed"), el("span", gettext("Next place"))]}
        buttons = [
            button(action, "tool", faces.get(area), aria_label=action.label, style={"--at": area})
            for area, action in {"back": back, **tools}.items()
        ]
        nudges = [
            button(tool(label, key, symbol, hand.nudge, *ARROWS[key]), "round", style={"--at": key})
            for key, (label, symbol) in NUDGES.items()
        ]
        large = el(
            "div.large",
            squares(hand.shape),
            data_piece=hand.piece.map(lambda piece: piece and piece.name),
            on_pointerdown=self._start_drag,
            on_touchmove=prevent_fling,
            on_wheel=self._drag.on_wheel,
        )
        return el(
            "div.pane",
            large,
            el("div.tools", buttons, nudges, data_scrolls=True),
            button(self._place, "primary tool"),
        )

    def _slot(self, piece: Piece) -> Component:
        hand, name = self._hand, words.piece_name(piece)
        fits = hand.fitting.map(lambda pieces: piece in pieces)
        return el(
            "button.slot",
            squares(constant(piece.shapes[0])),
            type="button",
            name=piece.name,
            aria_label=fits.map(
                lambda fits: name if fits else gettext("{piece}, fits nowhere", piece=name)
            ),
            aria_pressed=hand.piece.map(lambda chosen: chosen is piece),
            disabled=hand.left.map(lambda left: piece not in left),
            classes={"dim": fits.map(lambda fits: not fits)},
        )

    def _pressed(self, event: Js) -> None:
        if gestures.recogniser.is_free(event.pointerId) and (piece := _piece_under(event)):
            self._start_drag(event, partial(self._choose, piece))

    def _clicked(self, event: Js) -> None:
        """A keyboard or a screen reader clicks without pressing first."""
        if piece := _piece_under(event):
            self._choose(piece)
            focus_board()

    def _choose(self, piece: Piece) -> None:
        if piece != self._hand.piece.get():
            sound.play("lift")
            self._announced(self._hand.choose, piece)()

    def _start_drag(self, press: Js, pick_up: Callable[[], object] = lambda: None) -> None:
        if self._open.get() and press.isPrimary and press.button == 0:
            press.preventDefault()  # The keys stay with the board, and no text is selected.
            focus_board()
            notices.refusal.hide()
            self._drag.start(press, pick_up)

    def _announced(self, change: Callable[..., None], *arguments: object) -> Callable[[], None]:
        """Make a change to the hand, and tell a screen reader what came of it."""

        def run() -> None:
            notices.refusal.hide()
            change(*arguments)
            hand = self._hand
            if preview := hand.preview.get():
                notices.announce(words.describe_preview(preview, hand.position.get()))
            elif piece := hand.piece.get():
                notices.announce(words.piece_name(piece))

        return run


def _piece_under(event: Js) -> Piece | None:
    slot = or_none(event.target.closest(".slot:enabled"))
    return next((piece for piece in PIECES if piece.name == slot.name), None) if slot else None
