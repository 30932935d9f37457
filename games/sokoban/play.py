"""A map in hand, wherever it came from: hints, solving, pasted moves and giving up."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Writable
from core.play.play import Offer, Play
from core.play.record import Record, digest
from core.play.results import Facts
from core.play.review import Moment
from games.sokoban import results, rules, words
from games.sokoban.level import Level
from games.sokoban.maps.collections import lessons_collection
from games.sokoban.maps.names import NAMING_NOTES
from games.sokoban.maps.par import Par
from games.sokoban.plan import Plan
from games.sokoban.rules import Move, State
from games.sokoban.saved.progress import GAME, level_notes
from games.sokoban.search import LONGER_SECONDS, SECONDS, not_found, search
from games.sokoban.solution_playback import SolutionPlayback
from games.sokoban.steps import Push, Routes, by_push, last_push

IMPOSSIBLE = gettext("This map is proven impossible, even from the start.")
LONGEST_TITLE = 110  # in a summary
SOLVE_OPTIMISES_FOR = 2  # seconds


class Variant(StrEnum):
    LEVEL = "level"
    ENDLESS = "endless"
    CHALLENGE = "map"
    TRIAL = "test"
    EDITOR = "edit"


class SokobanPlay(Play[Level, State, Move]):
    """The daily, links, practice and replays use it as it is. See also variants.py."""

    game = GAME
    rules = rules
    results = results

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        session = self.session
        self.hinted: Writable[Push | None] = Writable(None)
        self.solution = SolutionPlayback(session, self.device, self.move, self.locked)
        self.routes: Writable[Routes | None] = Writable(None)  # at a moment of the review
        self.par: Callable[[], Awaitable[Par]] = _no_par
        self.file_solutions: Callable[[], Awaitable[list[str]]] = _no_solutions
        self.author_solution = ""
        self._plan: Plan | None = None
        # A hint stays on the board while the hero walks to its box.
        boxes = session.record.map(lambda record: (record.id, session.state.get().box_bits))
        boxes.subscribe(lambda _: self.hinted.put(None))
        self.place.subscribe(lambda _: self.routes.put(None))

    @classmethod
    def first_record(cls) -> Record:
        lessons = lessons_collection()
        return Record(GAME, lessons.items[0].setup, notes=level_notes(lessons, 0))

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        notes, is_solved = record.notes, bool(rules.outcome(state))
        about = {name: notes[name][:LONGEST_TITLE] for name in NAMING_NOTES if name in notes}
        scores = {"moves": (state.moves, state.pushes), "pushes": (state.pushes, state.moves)}
        is_endless = variant == Variant.ENDLESS
        return Facts(
            f"endless/{notes.get('difficulty')}" if is_endless else digest(record.setup),
            about | {"size": _size(record.setup)},
            state.moves,
            "won" if is_solved else "",
            scores if is_solved else {},
            {"pushes": state.pushes},
        )

    @classmethod
    def is_replayable(cls, occasion: str, variant: str) -> bool:
        return variant in (Variant.LEVEL, Variant.TRIAL)

    def tip(self) -> str | None:
        """What stands under the board when there is nothing else to say."""
        return None

    @property
    def lurd(self) -> str:
        """The moves made so far."""
        steps = "".join(self.session.record.get().played)
        return rules.follow(self.session.state_at(0), steps).last

    def review_legend(self) -> str:
        if not self._ends_solved:
            return super().review_legend()
        return gettext("Red dots show the route taken, and a green line a shorter one.")

    def show_moment(self, moment: Moment) -> None:
        if self._ends_solved:
            self.say(moment["text"])
            self.routes.put(Routes(tuple(moment["played"]), tuple(moment["better"])))
        else:
            super().show_moment(moment)

    @property
    def _ends_solved(self) -> bool:
        return bool(rules.outcome(self.session.state_at(-1)))

    def watch(self, steps: str) -> None:
        """Play a solution out from the start."""
        if self.session.record.get().moves:
            self.restart()
        self.solution.start(by_push(rules.follow(self.session.state.get(), steps).last))

    def paste_moves(self, lurd: str) -> None:
        """Play them from the start, as a new game with help."""
        from games.sokoban.formats.lurd import pasted_moves

        level = self.session.setup.get()
        moves, cursor = pasted_moves(level, lurd)
        fresh = self.new_record(level, self.session.record.get().notes)
        record = replace(fresh, moves=tuple(moves), times=(0,) * len(moves), started=True)
        # The last move is made in the ordinary way, so that a finish is seen as one.
        all_made = cursor == len(moves)
        self.try_again(replace(record, cursor=cursor - all_made, assisted=True))
        if all_made:
            self.move(moves[-1])

    async def hint(self) -> None:
        await self._solve(self._point_out, SECONDS)

    def solve(self) -> None:
        self.thinking.start(self._solve(self._play_out, SECONDS))

    async def _solve(self, use: Callable[[list[Move]], Awaitable[None]], seconds: float) -> None:
        state = self.session.state.get()
        self.solution.stop()
        self.message.put(None)
        if not (self._plan and self._plan.rest(state)):
            self._plan = await self._known_plan()
        moves = self._plan.rest(state) if self._plan else None
        try:
            moves = moves or await self._search("solve", seconds=seconds)
        except OutOfTimeError:
            longer = partial(self._solve, use, LONGER_SECONDS)
            self.message.put(not_found(seconds, lambda: self.thinking.start(longer())))
            return
        self.session.assist()
        if moves:
            self._plan = Plan(state, moves)
            await use(moves)
        elif state.pushes:
            go_back = Offer(gettext("Go back"), lambda: self.thinking.start(self._go_back()))
            self.say(gettext("Proven impossible from here."), go_back)
        else:
            self.say(IMPOSSIBLE)

    async def _known_plan(self) -> Plan | None:
        """The shortest solution that came with the map."""
        known = [each.lurd for each in (await self.par()).values()]
        known += [*await self.file_solutions(), self.author_solution]
        start = self.session.state_at(0)
        for lurd in sorted(filter(None, known), key=len):
            if rules.is_solution(start.level, lurd.lower()):
                return Plan.from_lurd(start, lurd)
        return None

    async def _play_out(self, moves: list[Move]) -> None:
        """What is left of par has been through the optimiser already."""
        state, steps = self.session.state.get(), "".join(moves)
        par = (await self.par()).get("moves")
        if not (par and par.lurd.lower().endswith(steps)):
            arguments = steps, "moves", SOLVE_OPTIMISES_FOR
            lurd, _ = await self._search("optimise", *arguments, seconds=LONGER_SECONDS)
            self._plan = Plan(state, moves := by_push(lurd))
        self.solution.start(moves)

    async def _point_out(self, moves: list[Move]) -> None:
        push = last_push(self.session.state.get(), moves[0])
        self.hinted.put(None)  # Asking again lets go of a chosen box again.
        self.hinted.put(push)
        self.advise(words.hint_text(push), at=push.box)

    async def _go_back(self) -> None:
        cursor, sure = await self._search("last_solvable", SECONDS, seconds=LONGER_SECONDS)
        if cursor is not None:
            steps = self.session.state.get().moves - self.session.state_at(cursor).moves
            self.session.seek(cursor)
            self.say(words.went_back(steps, sure=sure))
        elif sure:
            self.say(IMPOSSIBLE)
        else:
            restart = Offer(gettext("Restart"), self.restart)
            self.say(gettext("No earlier position was solved in the time."), restart)

    async def _search(self, job: str, *arguments: object, seconds: float) -> Any:
        record = self.session.record.get()
        game = record.setup, list(record.played)
        return await search(self.thinking, job, *game, *arguments, seconds=seconds)


async def _no_par() -> Par:
    return {}


async def _no_solutions() -> list[str]:
    return []


def _size(setup: str) -> str:
    rows = rules.setup_rows(setup)
    return f"{max(map(len, rows))}x{len(rows)}"
