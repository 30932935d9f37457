"""The solutions of the map in hand: to watch, to copy and to optimise."""

from functools import partial

from core.i18n import gettext, pgettext
from core.observable import Derived, Writable
from core.play.play import Message
from core.play.thinking import Thinking
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.message import message_line
from core.web.dom.page import Page
from core.web.dom.share import copy
from core.web.dom.widgets import button
from games.sokoban import words
from games.sokoban.play import SokobanPlay
from games.sokoban.saved.solutions import Solution, Source
from games.sokoban.scores import Goal, Optimised, score
from games.sokoban.ui.long_list import long_list
from games.sokoban.ui.stored import solutions

OPTIMISER_SECONDS = 600
SOURCES: dict[Source, str] = {
    "game": gettext("This game"),
    "own": gettext("Your own"),
    "optimised": gettext("Optimised"),
    "imported": pgettext("solution", "Imported"),
    "par": gettext("Par"),
}
PROVEN: dict[tuple[Goal, ...], str] = {
    ("moves",): gettext("Proven fewest moves"),
    ("pushes",): gettext("Proven fewest pushes"),
    ("moves", "pushes"): gettext("Proven fewest moves and pushes"),
}
NONE_YET = gettext(
    "Finish this map, and your fewest moves and fewest pushes are kept here, to watch or to "
    "optimise. So are the solutions that you paste, or that come in a file."
)


class SolutionList:
    def __init__(self, page: Page, play: SokobanPlay) -> None:
        self._page, self._play = page, play
        self._setup = play.session.record.get().setup
        self._listed: Writable[list[Solution]] = Writable([])
        self._chosen: Writable[Solution | None] = Writable(None)
        self._thinking = Thinking(play.device)
        self._message: Writable[Message | None] = Writable(None)

    async def open(self) -> None:
        await self._list()
        rows, has_any = self._listed.map(partial(long_list, row=self._row)), self._listed.get()
        self._dialog = self._page.dialog(
            gettext("Solutions"),
            rows if has_any else el("p.soft", NONE_YET),
            kind="solutions",
            buttons=self._commands() if has_any else None,
        )
        self._dialog.scope.own(self._thinking.cancel)

    async def _list(self, chosen: str = "") -> None:
        play = self._play
        listed = await solutions.of_level(self._setup, await play.file_solutions())
        if play.session.outcome.get() and all(each.lurd != play.lurd for each in listed):
            listed.insert(0, Solution("game", play.lurd))
        par = (await play.par()).items()
        for lurd in dict.fromkeys(each.lurd for _, each in par):
            proven = tuple(goal for goal, each in par if each == (lurd, True))
            listed.append(Solution("par", lurd, proven))
        self._listed.put(listed)
        wanted = (each for each in listed if each[:2] == ("optimised", chosen))
        self._chosen.put(next(wanted, listed[0] if listed else None))

    def _row(self, solution: Solution) -> Component:
        face = [
            el("b", SOURCES[solution.source]),
            el(
                "span",
                words.score_text(*score(solution.lurd)),
                el("small", PROVEN[solution.proven]) if solution.proven else None,
            ),
        ]
        pressed = self._chosen.map(lambda chosen: chosen == solution)
        choose = Action("", [], partial(self._chosen.put, solution), pressed=pressed)
        return el("li", button(choose, "quiet entry", face))

    def _commands(self) -> Child:
        idle = Derived(lambda text: not text, self._thinking.text)

        def optimiser(label: str, goal: Goal) -> Action:
            def start() -> None:
                self._thinking.start(self._optimise(goal))

            return Action(label, [], start, "wand-sparkles", idle)

        actions = [
            Action(gettext("Watch"), [], self._watch, "play"),
            Action(gettext("Copy as LURD"), [], self._copy, "copy"),
            optimiser(gettext("Fewer moves"), "moves"),
            optimiser(gettext("Fewer pushes"), "pushes"),
        ]
        message = message_line([self._thinking], self._message)
        return el("div.solution-commands", [button(action) for action in actions], message)

    @property
    def _lurd(self) -> str:
        chosen = self._chosen.get()
        return chosen.lurd if chosen else ""

    def _watch(self) -> None:
        self._dialog.close()
        self._play.paused.put(False)
        self._play.watch(self._lurd.lower())

    async def _copy(self) -> None:
        if (chosen := self._chosen.get()) and chosen.source != "own":
            self._play.session.assist()
        await copy(self._page.scope, self._lurd)

    async def _optimise(self, goal: Goal) -> None:
        """What it has found by then is kept, even if it is cancelled."""
        before = self._lurd
        best = Optimised(before, False)

        def on_progress(lurd: str | None) -> None:
            nonlocal best
            best = Optimised(lurd or best.lurd, False)
            self._thinking.progress.put(words.score_text(*score(best.lurd)))

        job = "games.sokoban.jobs:optimise", self._setup, (), before, goal, OPTIMISER_SECONDS
        self._message.put(None)
        try:
            with self._thinking.about(gettext("Optimising…")):
                run = self._play.device.run
                answer = await run(*job, seconds=2 * OPTIMISER_SECONDS, on_progress=on_progress)
                best = Optimised(*answer)
        finally:
            if not self._page.scope.closed:
                self._page.scope.spawn(self._keep(before, best, goal))

    async def _keep(self, before: str, best: Optimised, goal: Goal) -> None:
        if best.proven or best.lurd != before:
            proven = (goal,) if best.proven else ()
            await solutions.keep(self._setup, Solution("optimised", best.lurd, proven))
            await self._list(best.lurd)
        self._message.put(Message(words.optimiser_verdict(before, best, goal)))
