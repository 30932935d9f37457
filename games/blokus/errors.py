"""One error for each rule that a move can break."""

from core.errors import IllegalMoveError


class GameOverError(IllegalMoveError):
    """No colour can move any more."""


class NotAPieceError(IllegalMoveError):
    """The cells form none of the 21 pieces."""


class PieceUsedError(IllegalMoveError):
    """The colour has placed that piece already."""


class OffBoardError(IllegalMoveError):
    """Part of the piece lies outside the board."""


class OverlapError(IllegalMoveError):
    """The piece covers another."""


class WrongStartError(IllegalMoveError):
    """A colour's first piece misses its starting cell."""


class EdgeContactError(IllegalMoveError):
    """The piece shares an edge with its own colour."""


class NoCornerContactError(IllegalMoveError):
    """The piece does not touch its own colour at a corner."""


class CannotResignError(IllegalMoveError):
    """The colour is out already, or is nobody's own."""
