"""The game that the help plays: Red beats Yellow on a board of 6×6, by corners and not edges."""

from core.board.scene import Scene, Sprite
from core.i18n import gettext
from core.observable import constant
from core.play.demonstration import Demonstration, Frame, Step
from games.blokus import rules, view
from games.blokus.controls import Hand
from games.blokus.grid import Grid
from games.blokus.pieces import Placement
from games.blokus.state import Setup, State
from games.blokus.variants import Variant

SIDE, TRAY = 6, 4  # in cells; the tray is to the right of the board
SETUP = Setup(Variant("small", Grid.of(SIDE), ((0, 0), (SIDE - 1, SIDE - 1)), (0, 1)))
COUNTED = 0.5  # the side of a square in the piles that are compared at the end


class SmallBoardRules:
    """The game's own, with a board that no save or link can name."""

    start, apply = staticmethod(rules.start), staticmethod(rules.apply)
    write_setup, write_move = staticmethod(rules.write_setup), staticmethod(rules.write_move)
    read_move, outcome = staticmethod(rules.read_move), staticmethod(rules.outcome)

    @staticmethod
    def read_setup(_: str) -> Setup:
        return SETUP


def scene(frame: Frame[State]) -> Scene:
    state, step = frame.state, frame.step
    rows = [[*row, *[None] * TRAY] for row in view.position(state).rows]
    if frame.phase == "won":
        return Scene(rows, _piles(state, frame.progress))
    piece = rules.read_move(step.move)
    assert isinstance(piece, tuple)
    if frame.phase == "result":
        return Scene(rows, view.last_pieces(state, piece, frame.progress))
    return Scene(rows, _in_hand(frame, piece))


def _in_hand(frame: Frame[State], piece: Placement) -> list[Sprite]:
    """Red's next piece waits in the tray, follows the finger, and is judged where it stops."""
    if not frame.step.to:
        return []
    x, y = frame.finger if frame.carries else frame.step.at
    right, down = x - frame.step.to[0], y - frame.step.to[1]
    if frame.carries and abs(right) + abs(down) < 0.25:
        hand = Hand(constant(frame.state))
        hand.lay(piece)
        return view.held_piece(hand.preview.get(), 0)
    return [Sprite(view.FILLED[0], x + right, y + down) for x, y in piece]


def _piles(state: State, progress: float) -> list[Sprite]:
    """Each colour's squares, counted up side by side."""
    return [
        Sprite(
            view.FILLED[colour],
            SIDE + 1.3 - 0.8 * colour,
            SIDE - COUNTED * (number + 1),
            COUNTED,
            COUNTED,
        )
        for colour, side in enumerate(state.sides)
        for number in range(min(side.covered.bit_count(), int(progress * 30)))
    ]


DEMONSTRATION = Demonstration(
    SmallBoardRules(),
    rules.write_setup(SETUP),
    [
        Step("drag", (7, 3), "aaabba", to=(0, 1), seconds=0.3),
        Step("point", (7, 4), "deeefeff", seconds=0.3),
        Step("drag", (8, 3), "bbbccacbcc", to=(2, 2), wrong=True),
        Step("drag", (2, 2), "bcbdcbcccd", to=(2, 3)),
        Step("point", (7, 4), "aebebfcf", seconds=0.3),
        Step("drag", (8, 2), "daeafa", to=(4, 0), seconds=0.3),
    ],
    scene,
    gettext(
        "Red and Yellow take turns. A red piece may not lie along another red one, but fits at "
        "its corner. When neither can move, Red wins with more squares."
    ),
    ending="over",
)
