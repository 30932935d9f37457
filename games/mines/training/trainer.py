"""An exercise in hand: the player's answer, and then the proof, step by step."""

from collections.abc import Callable, Mapping

from core.board.marks import Mark
from core.errors import IllegalMoveError, InputError
from core.i18n import gettext, ngettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Observable, Writable
from core.play.device import Device
from core.play.play import Message
from core.play.rules import Cell
from core.play.thinking import Thinking
from core.words import paragraph
from games.mines import rules
from games.mines.grid import Squares
from games.mines.setup import Move
from games.mines.training.exercise import Exercise
from games.mines.visible import Hint, hint_text, visible_board

VERDICTS = {
    "safe": gettext("Right!"),
    "guess": gettext("No, that could have been a mine."),
    "mine": gettext("No, that is certainly a mine."),
}


class Trainer:
    """`on_answer` hears, once for each exercise, whether it was answered rightly."""

    def __init__(
        self, device: Device, exercise: Exercise, on_answer: Callable[[bool], object]
    ) -> None:
        self.exercise, self._on_answer = Writable(exercise), on_answer
        self.thinking = Thinking(device)
        self.state = Writable(exercise.state)
        self.flag_mode, self.answered = Writable(False), Writable(False)
        self.message: Writable[Message | None] = Writable(None)
        self.marks: Writable[Mapping[Cell, Mark]] = Writable({})
        self.hint: Writable[Hint | None] = Writable(None)
        self._proof: Writable[list[Hint]] = Writable([])
        self._task, self._verdict_marks = "", dict[Cell, Mark]()
        self.can_explain: Observable[bool] = Derived(
            lambda answered, steps: not answered or len(steps) > 1, self.answered, self._proof
        )

    def pose(self, exercise: Exercise, task: str, *, guided: bool = False) -> None:
        """When `guided`, the pattern is framed."""
        self.thinking.cancel()
        self._proof.put([])
        self.hint.put(None)
        self._task = task
        self.exercise.put(exercise)
        self.state.put(exercise.state)
        self.flag_mode.put(False)
        self.answered.put(False)
        self.message.put(Message(task))
        framed = exercise.state.grid.cells(exercise.pattern if guided else 0)
        self.marks.put(dict.fromkeys(framed, Mark.HINT))

    def attempt(self, move: Move) -> None:
        if self.answered.get():
            return
        state = self.state.get()
        try:
            squares = rules.targets(state, move)
        except IllegalMoveError as refusal:
            self.message.put(Message(paragraph(str(refusal), self._task)))
            return
        verdict = self.exercise.get().judge(squares)
        if move.action == "flag":
            self.state.put(rules.apply(state, move))
            self.message.put(Message(self._task))
        elif move.action == "chord" and verdict == "safe":
            self._show_chord(move, squares.bit_count())
        elif verdict == "safe":
            self._answer(VERDICTS[verdict], right=True, played=squares)
        else:
            self._answer(VERDICTS[verdict], right=False, played=squares & ~self._safe)

    def say_none_is_safe(self) -> None:
        if not self.answered.get():
            words = gettext("No, a square is safe.") if self._safe else VERDICTS["safe"]
            self._answer(words, right=not self._safe)

    def explain(self) -> None:
        """Give the answer away, which is a miss; or show the next step of the proof."""
        if not self.answered.get():
            self._answer("", right=False, played=0)
        elif shown := self.hint.get():
            steps = self._proof.get()
            self._show((steps.index(shown) + 1) % len(steps))

    @property
    def _safe(self) -> Squares:
        return self.exercise.get().safe

    def _show_chord(self, move: Move, opened: int) -> None:
        text = ngettext(
            "Right! One press opened {count} square.",
            "Right! One press opened {count} squares.",
            opened,
        )
        self.state.set(lambda state: rules.apply(state, move))
        self.marks.put({})
        self.message.put(Message(text))
        self.answered.put(True)
        self._on_answer(True)

    def _answer(self, words: str, *, right: bool, played: Squares = 0) -> None:
        exercise = self.exercise.get()
        grid = exercise.state.grid
        wanted = played if right else grid.nearest(self._safe, exercise.pattern or played)
        self._verdict_marks = {} if right else dict.fromkeys(grid.cells(played), Mark.PLAYED)
        self.answered.put(True)
        self.message.put(Message(words))
        self._on_answer(right)
        self.thinking.start(self._prove(words, grid.cells(wanted)))

    async def _prove(self, words: str, wanted: list[Cell]) -> None:
        job = "games.mines.jobs:proof", visible_board(self.state.get()), wanted
        try:
            self._proof.put(await self.thinking.ask(gettext("Thinking…"), *job, page_first=True))
        except (InputError, OutOfTimeError) as error:
            self.message.put(Message(paragraph(words, str(error))))
        else:
            self._show(0, words)

    def _show(self, index: int, words: str = "") -> None:
        hint, total = self._proof.get()[index], len(self._proof.get())
        step = gettext("Step {number} of {total}.", number=index + 1, total=total)
        text = hint_text(hint)
        self.hint.put(hint)
        self.message.put(Message(paragraph(words, step * (total > 1), text)))
        framed = dict.fromkeys(((x, y) for x, y in hint["numbers"]), Mark.HINT)
        self.marks.put(framed | self._verdict_marks)
