"""Playing a map, wherever it came from. The daily, replays and "beat my game" use it as it is."""

from typing import ClassVar

from core.observable import Derived, Writable, constant
from core.play.clock import short_time
from core.play.record import Record
from core.play.rules import Cell, Outcome
from core.web.board.cursor import Cursor
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, checkbox, gauge, toggle
from core.web.game.screen import GameScreen, Layout
from core.web.runtime.browser import today, window
from core.web.storage.local import store
from core.words import place_name
from games.sokoban import results, rules, words
from games.sokoban.level import Level
from games.sokoban.paths import Pushes
from games.sokoban.plan import Plan
from games.sokoban.progress import GAME, Progress
from games.sokoban.rules import Move, State
from games.sokoban.steps import Push
from games.sokoban.ui import menus
from games.sokoban.ui.board import Stage
from games.sokoban.ui.deadlock_warning import Lookout
from games.sokoban.ui.hint import Adviser
from games.sokoban.ui.moving import Steering
from games.sokoban.ui.pad import pad
from games.sokoban.ui.solution_playback import Demonstration
from games.sokoban.view import Cues


class PlayScreen(GameScreen[Level, State, Move]):
    rules = rules
    results = results
    reviews = True
    keeps_bests: ClassVar[bool] = False
    instructions = (
        "Push every purple box onto a portal. The hero pushes one box at a time and never pulls. "
        "Spare portals may stay empty.",
        "Move with the arrow keys or WASD, swipe, or use the pad. Tap a square to walk there. "
        "Tap a box to see where it can go, then tap one of the dots. Two fingers pan and zoom.",
        "Undo as often as you like. Hint, Solve and pasted moves count as help, and a map "
        "finished with help sets no record.",
    )

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.progress = Progress(store)
        self.finishes = Writable(0)  # what shows a best follows this
        self._best_game = ""
        self._warns = store.setting(f"{GAME}/setting/warnings", True)
        has_finger = bool(window.matchMedia("(pointer: coarse)").matches)
        self._shows_pad = store.setting(f"{GAME}/setting/pad", has_finger)

    # What each kind of map may change.

    def heading(self) -> Child:
        notes = self.session.record.get().notes
        return nameplate(notes["title"], notes.get("from", "")) if "title" in notes else None

    def own_card(self) -> Child:
        return None

    def tip(self) -> str | None:
        """What stands under the board when there is nothing else to say."""
        return None

    async def known_plan(self) -> Plan | None:
        """A solution that came with the map."""
        return None

    # What they all share.

    async def open(self, fresh: Record | None = None) -> None:
        await super().open(fresh)
        if not self.scope.closed:
            self.stage.show_hero()

    def build(self) -> Layout:
        session = self.session
        self.goes_on = session.outcome.map(lambda outcome: outcome is None)
        self.steering, self.adviser = Steering(self), Adviser(self)
        self._lookout = Lookout(session, constant(False) if self.mode == "replay" else self._warns)
        cues = Derived(_cues, self._lookout.stuck, self.steering.chosen, self.adviser.hinted)
        self.stage = Stage(self.scope, session.state, cues, self.steering.on_pointing)
        self.demonstration = Demonstration(self)
        if self.mode != "replay":
            place = session.record.map(lambda record: (record.id, record.cursor))
            self.scope.watch(place, lambda _: self.explain(None))
            self.scope.subscribe(self._warns, lambda _: self.explain(None))
        return Layout(
            self.stage.board,
            self._gauges(),
            [self.own_card(), self._help_card(), menus.maps_card(self), menus.files_card(self)],
            keys=[
                *self.steering.keys(Cursor(self.stage.board, self._describe)),
                toggle("Warn when a box is stuck", "Q", self._warns),
                toggle("Arrow pad", "J", self._shows_pad),
            ],
            above=self.heading(),
            below=self._below(),
        )

    def explain(self, text: str | None) -> None:
        """Say something under the board, or go back to what stands there anyway."""
        tip = self.tip() if self.goes_on.get() else None
        self.message.put(text or self._lookout.warning() or tip)

    async def hint(self) -> None:
        await self.adviser.hint()

    def restart(self) -> None:
        """A finished map was never lost, so it is the attempts given up that have a review."""
        from core.web.game.history import remember

        state = self.session.state.get()
        if state.pushes and self.goes_on.get():
            summary = f"Given up · {words.score_text(state.moves, state.pushes)}"
            remember(self.session.snapshot(), summary, finished=False)
        super().restart()

    def finished(self, outcome: Outcome) -> None:
        record, state = self.session.record.get(), self.session.state.get()
        if self.keeps_bests and self.progress.note_finish(record, state, today()):
            self._best_game = record.id
        self.finishes.set(lambda count: count + 1)

    def result_details(self) -> Child:
        record = self.session.record.get()

        def best_line(_: int) -> Child:
            if not (self.keeps_bests and (best := self.progress.best(record.setup))):
                return None
            is_new = self._best_game == record.id and best[0] == self.session.state.get().moves
            badge = el("span.badge", "New best") if is_new else None
            return el("p", f"Your best: {words.score_text(*best)}. ", badge)

        return self.finishes.map(best_line)

    def _gauges(self) -> Child:
        state = self.session.state

        def home(now: State) -> str:
            return f"{len(now.level.boxes) - now.astray}/{len(now.level.boxes)}"

        return [
            gauge("Moves", state.map(lambda now: now.moves)),
            gauge("Pushes", state.map(lambda now: now.pushes)),
            gauge("Boxes", state.map(home)),
            gauge("Time", self.elapsed.map(short_time)),
        ]

    def _below(self) -> Child:
        showing = self.demonstration.is_on
        has_pad = Derived(
            lambda wanted, goes_on, shown: wanted and goes_on and not shown,
            self._shows_pad,
            self.goes_on,
            showing,
        )
        return [
            when(showing, self.demonstration.controls),
            when(has_pad, lambda: pad(self.steering.step)),
        ]

    def _help_card(self) -> Component:
        can_solve = Derived(lambda on, locked: on and not locked, self.goes_on, self.locked)
        solve = Action("Solve", ["F"], self.adviser.solve, "wand-sparkles", can_solve)
        switches = [
            checkbox("Warn when a box is stuck", self._warns),
            checkbox("Arrow pad", self._shows_pad),
        ]
        return card("Help", button(solve), el("div", switches))

    def _describe(self, cell: Cell) -> str:
        chosen = self.steering.chosen.get()
        target = ", where the box can go" if chosen and cell in chosen.targets else ""
        return f"{place_name(cell)}: {words.thing_at(self.session.state.get(), cell)}{target}"


def nameplate(title: Child, *small_print: Child) -> Component:
    return el("div.nameplate", el("h2", title), el("p.soft", *small_print))


def _cues(stuck: frozenset[Cell], chosen: Pushes | None, hint: Push | None) -> Cues:
    return Cues(stuck, chosen.box, chosen.targets, hint) if chosen else Cues(stuck, hint=hint)


async def open_screen(page: Page) -> None:
    await PlayScreen(page).open()
