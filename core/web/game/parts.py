"""What a game's screen hands to the frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.observable import Observable, constant
from core.play.play import Message
from core.web.board.board import Board
from core.web.dom.components import Child
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action


class Parts(NamedTuple):
    """In a replay only the board, the gauges and the title are shown."""

    board: Board
    gauges: Child
    instructions: Sequence[str]  # the paragraphs of the help
    panel: Child = None  # beside the board; on a phone, at the end
    keys: Sequence[Action] = ()  # keys without a button; they rest while the game is paused
    above: Child = None  # right above the board, on a phone too
    below: Child = None  # right below it
    title: Child = None  # instead of the game's name
    status: Observable[Message | None] = constant(None)  # while the Play has nothing to say
    opener: FileOpener | None = None
    reviews: bool = False  # whether the game has a review job
    new_game: Callable[[], object] | None = None  # where New does more than deal
    result_details: Callable[[], Child] = lambda: None  # the game's own part of the result card
    # From the usual "New game", the card's first buttons. The first of those is the main one.
    result_actions: Callable[[Action], list[Action]] = lambda new_game: [new_game]
