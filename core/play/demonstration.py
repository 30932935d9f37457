"""A game that plays itself on a tiny board, with a finger that shows how."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, Literal, NamedTuple

from core.board.scene import Scene
from core.errors import IllegalMoveError
from core.observable import Writable
from core.play.device import Device
from core.play.playback import Playback
from core.play.record import Record
from core.play.rules import Cell, Outcome, Rules, State
from core.play.session import Session

Point = tuple[float, float]
"""In the scene's cells, as a sprite's corner is: (0, 0) is the middle of the top left one."""

Phase = Literal["reach", "press", "hold", "carry", "result", "wrong", "won"]
SECONDS: dict[Phase, float] = {
    "reach": 0.45,
    "press": 0.2,
    "hold": 0.7,
    "carry": 0.65,
    "wrong": 1.1,
    "won": 2.4,
}
FIRST_LOOK_SECONDS = 1.1


class Step(NamedTuple):
    """What the finger does, and the written move that comes of it, if any.

    A hold is the right button of a mouse. A move that goes with pointing is the opponent's.
    """

    gesture: Literal["tap", "hold", "drag", "point"]
    at: Point
    move: str = ""
    to: Point | None = None  # where a drag ends
    wrong: bool = False  # the move is shown with a cross, and is no part of the record
    seconds: float = 0.4  # that its result takes

    @property
    def cell(self) -> Cell:
        return round(self.at[0]), round(self.at[1])


class Frame(NamedTuple, Generic[State]):
    """One instant, for a game to draw."""

    step: Step
    phase: Phase
    progress: float  # of the phase, from 0 to 1
    finger: Point
    before: State  # the position in which the step began
    state: State
    picked: Cell | None  # by a tap that made no move

    @property
    def touches(self) -> bool:
        return self.phase in ("press", "hold", "carry") or self.carries

    @property
    def carries(self) -> bool:
        """A drag does not let go in a wrong place."""
        return bool(self.step.to) and self.phase in ("press", "carry", "wrong")


class Demonstration(NamedTuple):
    """What games/<name>/demonstration.py declares, as DEMONSTRATION."""

    rules: Rules[Any, Any, Any]
    setup: str
    steps: Sequence[Step]
    scene: Callable[[Frame[Any]], Scene]  # a look of None is bare ground
    text: str  # what it shows, for those who cannot see it
    ending: Outcome = "won"

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(step.move for step in self.steps if step.move and not step.wrong)


class Beat(NamedTuple):
    """A phase of a step. The finger goes from `start` to where its last frame has it."""

    seconds: float
    start: Point
    last: Frame[Any]

    def frame(self, progress: float) -> Frame[Any]:
        part = progress * progress * (3 - 2 * progress)
        (x, y), (to_x, to_y) = self.start, self.last.finger
        finger = x + (to_x - x) * part, y + (to_y - y) * part
        return self.last._replace(progress=progress, finger=finger)


class Loop:
    """Replays a demonstration's record round and round. With no slot, it saves nothing."""

    def __init__(self, demonstration: Demonstration, device: Device) -> None:
        moves = demonstration.moves
        record = Record("", demonstration.setup, moves=moves, times=(0,) * len(moves))
        session = Session(demonstration.rules, record, None, device.timer)
        self.beats = beats = list(_beats(demonstration.steps, session))
        self._number = position = Writable(0)
        self.beat = position.map(beats.__getitem__)
        self.playback = Playback(
            device,
            position,
            len(beats),
            lambda number: position.put(number % len(beats)),
            lambda number: beats[number].seconds,
        )

    def part_played(self, progress: float) -> float:
        """From 0 at the first press to 1 at the win, with this `progress` of the present beat."""
        seconds, number = [0, *(beat.seconds for beat in self.beats[1:-1]), 0], self._number.get()
        return (sum(seconds[:number]) + progress * seconds[number]) / sum(seconds)


def _beats(steps: Sequence[Step], session: Session[Any, Any, Any]) -> Iterator[Beat]:
    frame: Frame[Any] | None = None
    picked: Cell | None = None
    for step in steps:
        before, after = session.state.get(), _play(step, session)
        for phase in _phases(step, carrying=bool(frame and frame.carries)):
            done = phase in ("result", "wrong")
            if done:
                picked = step.cell if step.gesture == "tap" and not step.move else None
            start = frame.finger if frame else (step.at[0] + 1, step.at[1] + 1)
            seconds = SECONDS.get(phase, step.seconds) if frame else FIRST_LOOK_SECONDS
            finger = step.to if step.to and (done or phase == "carry") else step.at
            frame = Frame(step, phase, 1, finger, before, after if done else before, picked)
            yield Beat(seconds, start, frame)
    assert frame
    yield Beat(SECONDS["won"], frame.finger, frame._replace(phase="won"))


def _play(step: Step, session: Session[Any, State, Any]) -> State:
    """The position that a step shows. A wrong move leaves the session where it is."""
    if step.wrong:
        with suppress(IllegalMoveError):
            return session.rules.apply(session.state.get(), session.rules.read_move(step.move))
    elif step.move:
        session.redo()
    return session.state.get()


def _phases(step: Step, *, carrying: bool) -> Iterator[Phase]:
    if not carrying:
        yield "reach"
        if step.gesture != "point":
            yield "hold" if step.gesture == "hold" else "press"
    if step.to:
        yield "carry"
    if not (step.to and step.wrong):
        yield "result"
    if step.wrong:
        yield "wrong"
