"""The cursor, and how it gets on with the piece in hand."""

from typing import TYPE_CHECKING

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.observable import Derived
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.dom import notices
from core.web.dom.keyboard import Action
from core.web.runtime.scope import Scope
from games.blokus import words
from games.blokus.controls import Preview, middle_of
from games.blokus.play import BlokusPlay

if TYPE_CHECKING:
    from core.board.reader import Reader


def hand_cursor(scope: Scope, play: BlokusPlay, board: Board) -> tuple[Cursor, list[Action]]:
    """It follows a piece that lies on the board, and looking around leaves that piece alone."""
    hand = play.hand

    def read() -> "Reader":
        from games.blokus.reader import BlokusReader

        state = play.session.state if play.session.outcome.get() else hand.position
        return BlokusReader(state.get(), hand.piece.get(), hand.preview.get())

    def bring_piece(cell: Cell) -> None:
        if not hand.shape.get():
            raise IllegalMoveError(gettext("Choose one of your pieces first."))
        hand.point_at(middle_of((cell,)))
        if preview := hand.preview.get():
            notices.announce(words.describe_preview(preview, hand.position.get()))
        board.cursor.put(None)  # So that Enter now places it.

    def aim_next_piece(cell: Cell | None) -> None:
        if cell and not hand.shape.get():
            hand.aim(middle_of((cell,)), 0)

    def is_elsewhere(cell: Cell | None, shape: object, preview: Preview | None) -> bool:
        return bool(cell and shape) and not (preview and cell in preview.placement)

    cursor = Cursor(board, read, bring_piece)
    scope.subscribe(hand.shape, lambda _: board.cursor.put(None))
    scope.subscribe(hand.preview, lambda now: cursor.rest_on(now.placement[0]) if now else None)
    scope.subscribe(board.cursor, aim_next_piece)
    empty_handed = hand.shape.map(lambda shape: not shape)
    label = gettext("Bring the piece to the cursor")
    bring = cursor.action(label, ["Enter", "Space"], bring_piece)
    return cursor, [
        *(arrow._replace(enabled=empty_handed) for arrow in cursor.arrow_actions()),
        bring._replace(enabled=Derived(is_elsewhere, board.cursor, hand.shape, hand.preview)),
    ]
