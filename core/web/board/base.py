"""What the frame needs of a board. `Board` is the one for a grid."""

from collections.abc import Mapping
from typing import Any

from core.board.marks import Mark
from core.observable import Observable, Writable, constant
from core.play.rules import Cell
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action


class BaseBoard(Component):
    """A canvas in the middle of the stage. A subclass sizes it, paints it and takes its presses.

    `shape` is the width over the height that suits it. `beside` are further children of its face.
    """

    def __init__(
        self,
        label: str,
        shape: Observable[float],
        canvas: Mapping[str, Any],
        *beside: Child,
        **face: Any,
    ) -> None:
        self.shape = shape
        self.status = Writable("ready")
        self.locked: Observable[bool] = constant(False)  # then it may only pan and zoom
        self.needs_zoom = Writable(False)  # then its zoom buttons are in view, not in the menu
        self.canvas = el(
            "canvas",
            data_board=True,
            data_status=self.status,
            tabindex=0,
            role="application",
            aria_label=label,
            **canvas,
        )
        super().__init__("div.board", el("div.board-face", self.canvas, beside, **face))

    def draw(self) -> None:
        """Measure and paint now, without waiting for a frame."""
        raise NotImplementedError

    def show_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Only a grid has cells to mark."""

    def zoom_actions(self) -> list[Action]:
        return []

    def view_numbers(self) -> list[float]:
        """How the player has zoomed and panned it, for `restore_view`. Empty if not at all."""
        return []

    def restore_view(self, size: float, left: float, top: float, /, *more: float) -> None:
        raise NotImplementedError
