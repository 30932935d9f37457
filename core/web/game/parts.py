"""What a screen hands to the frame. docs/adding-a-game.md says where each part goes."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.observable import Observable, constant
from core.play.play import Message
from core.web.board.base import BaseBoard
from core.web.board.cursor import Cursor
from core.web.dom.components import Child
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action


class Common(Enum):
    """The commands of every game. Those that a game's bar leaves out are in the menu."""

    UNDO = auto()
    REDO = auto()
    NEW = auto()
    RESTART = auto()
    PREVIOUS_GAME = auto()
    HINT = auto()
    PAUSE = auto()


class Button(NamedTuple):
    """An action that needs more than its icon and its label."""

    action: Action
    face: Child = None  # instead of those two
    kind: str = ""
    hidden: Observable[bool] = constant(False)
    locked: Observable[bool] | None = None  # it looks disabled, but a press says why


class Section(NamedTuple):
    """A labelled part of the menu. A button closes the menu; what is in `content` does not."""

    heading: Child
    buttons: Sequence[Action | Button] = ()
    content: Child = None
    pinned: bool = False  # whether it stands beside the board instead, where there is room
    scored: bool = False  # whether Relaxed hides it


class ByInput(NamedTuple):
    """A paragraph of the help that has other words on a touch screen."""

    mouse: str
    touch: str


Instructions = Sequence[str | ByInput]


class Parts(NamedTuple):
    """A button that has the key of a common command, such as N or ?, takes that command's place.

    A replay shows only the board with its cursor, the gauges, the picture and the title.
    """

    board: BaseBoard
    gauges: Child
    instructions: Instructions  # the paragraphs of the help
    bar: Sequence[Common | Action | Button] = (Common.UNDO, Common.HINT, Common.PAUSE, Common.NEW)
    dock: Child = None  # what the hand needs next to the board; the result takes its place
    sections: Sequence[Section] = ()
    keys: Sequence[Action] = ()  # keys without a button; they rest while the game is paused
    cursor: Cursor | None = None  # a grid's: it brings the commands for playing by ear
    title: Child = None  # instead of the game's name
    subtitle: Child = None  # one line under it, such as the level
    picture: Child = None  # what a picture puzzle should come to look like
    beside: Child = None  # shown only where there is room, so never the only way to anything
    floating: Child = None  # with no place in the layout, such as a dragged piece
    status: Observable[Message | None] = constant(None)  # while the Play has nothing to say
    opener: FileOpener | None = None
    reviews: bool = False  # whether the game has a review job
    in_replay: Callable[["Parts"], "Parts"] = lambda parts: parts  # adds to a replay's parts
    chart: Callable[[], Child] = lambda: None  # of the whole game, behind a replay's scrubber
    new_game: Callable[[], object] | None = None  # where New does more than deal
    result_line: Callable[[], Child] | None = None  # instead of the time and the moves
    result_note: Callable[[], Child] = lambda: None  # the game's own words on the result card
    result_details: Callable[[], Child] = lambda: None  # its figures, which Relaxed hides
    can_be_beaten: bool = True  # whether the card offers "Beat my game"
    # From the usual "New game", the card's first buttons. The first of those is the main one.
    result_actions: Callable[[Action], list[Action]] = lambda new_game: [new_game]


def as_button(command: Action | Button) -> Button:
    return command if isinstance(command, Button) else Button(command)
