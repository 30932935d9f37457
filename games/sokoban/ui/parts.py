"""The parts that every map is played with. A variant's screen adds to them."""

from core.i18n import gettext
from core.observable import Derived, constant
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.play import Message
from core.play.playback import Playback
from core.play.rules import Cell
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import checkbox, gauge, toggle
from core.web.game.clock import ticking
from core.web.game.parts import ByInput, Common, Parts, Section
from core.web.runtime.browser import by_touch
from core.web.storage.local import store
from games.sokoban.maps.names import name_of
from games.sokoban.moving import Mover
from games.sokoban.paths import Pushes
from games.sokoban.play import SokobanPlay
from games.sokoban.rules import State
from games.sokoban.saved.progress import GAME
from games.sokoban.steps import Push, Routes
from games.sokoban.stuck_box_warning import StuckBoxWarning
from games.sokoban.ui import keys, menus
from games.sokoban.ui.board import AnimatedBoard
from games.sokoban.ui.pad import pad
from games.sokoban.view import Highlights

INSTRUCTIONS = (
    gettext(
        "Push every purple box onto a portal. The hero pushes one box at a time and never pulls. "
        "Spare portals may stay empty."
    ),
    ByInput(
        mouse=gettext(
            "Move with the arrow keys or WASD. Click a square to walk there. Click a box to see "
            "where it can go, then click one of the dots."
        ),
        touch=gettext(
            "Swipe to move, or use the pad. Tap a square to walk there. Tap a box to see where it "
            "can go, then tap one of the dots. Two fingers pan and zoom."
        ),
    ),
    gettext(
        "Undo as often as you like. Hint, Solve and pasted moves count as help, and a map "
        "finished with help sets no record."
    ),
    gettext(
        "Par is the fewest moves, and the fewest pushes, that our own solver has found. Solutions "
        "keeps your best of each, and can search for a shorter way."
    ),
)


def build(page: Page, play: SokobanPlay, *own_sections: Section) -> Parts:
    session, scope = play.session, page.scope
    warns = store.setting(f"{GAME}/setting/warnings", True)
    wants_pad = store.setting(f"{GAME}/setting/pad", by_touch())
    switches = [
        (gettext("Warn when a box is stuck"), "Q", warns),
        (gettext("Arrow pad"), "J", wants_pad),
    ]

    warning = StuckBoxWarning(
        session, constant(False) if play.occasion is Occasion.REPLAY else warns
    )
    mover = Mover(play, keys.announce_move, warning.boxes)
    highlights = Derived(_highlights, warning.boxes, mover.chosen, play.hinted, play.routes)
    board = AnimatedBoard(session.state, highlights, mover.on_pointing, play.solution.pace, scope)
    cursor = keys.hero_cursor(board, mover, session.state, highlights, scope)
    scope.subscribe(mover.chosen, keys.announce_choice)
    scope.subscribe(warns, lambda _: play.message.put(None))

    def tip(_: object) -> Message | None:
        text = None if session.outcome.get() else play.tip()
        return Message(text) if text else None

    def solution_bar(playback: Playback) -> Component:
        from core.web.game.playback_bar import playback_bar

        return playback_bar(
            # Translators: Stop watching the solution, and play on from here.
            playback,
            Action(gettext("Take over"), ["Escape"], play.solution.stop, "x"),
        )

    has_pad = Derived(
        lambda wanted, playback: wanted and not playback, wants_pad, play.solution.playback
    )
    solve = Action(gettext("Solve"), ["F"], play.solve, "wand-sparkles", play.can_move)
    boxes = el("div", [checkbox(label, switch) for label, _, switch in switches])
    files, opener = menus.files_section(page, play)
    name = name_of(session.record.get().notes)
    return Parts(
        board,
        _gauges(page, play),
        INSTRUCTIONS,
        bar=[Common.UNDO, Common.RESTART, Common.HINT, menus.levels_action(page)],
        sections=[
            *own_sections,
            Section(gettext("Solving"), [solve, menus.solutions_action(page, play)], boxes),
            menus.maps_section(page, session.setup),
            files,
        ],
        keys=[
            *keys.move_keys(board, cursor, mover, session.state),
            *(toggle(*each) for each in switches),
        ],
        cursor=cursor,
        subtitle=level_title(*name) if name else None,
        dock=[
            play.solution.playback.map(
                lambda playback: solution_bar(playback) if playback else None
            ),
            when(has_pad, lambda: pad(mover.step)),
        ],
        status=Derived(lambda stuck, tip: stuck or tip, warning.message, session.record.map(tip)),
        opener=opener,
        reviews=True,
    )


def level_title(title: Child, *small_print: Child) -> Component:
    return el("div.level-title", el("h2", title), el("p.soft", *small_print))


def next_actions(page: Page, play: SokobanPlay, new_game: Action) -> list[Action]:
    onward = Action(gettext("Next"), ["N", "Enter"], new_game.run, "chevron-right")
    return [onward, menus.solutions_action(page, play)]


def _gauges(page: Page, play: SokobanPlay) -> Child:
    def home(now: State) -> str:
        return f"{len(now.level.boxes) - now.astray}/{len(now.level.boxes)}"

    state = play.session.state
    return [
        gauge(gettext("Moves"), state.map(lambda now: now.moves), name="moves"),
        gauge(gettext("Pushes"), state.map(lambda now: now.pushes), name="pushes"),
        gauge(gettext("Boxes"), state.map(home), name="boxes", needed=True),
        gauge(gettext("Time"), ticking(play, page.scope).map(short_time), name="time"),
    ]


def _highlights(
    stuck: frozenset[Cell], chosen: Pushes | None, hint: Push | None, routes: Routes | None
) -> Highlights:
    shown = Highlights(stuck, hint=hint, routes=routes)
    return shown._replace(chosen=chosen.box, targets=chosen.targets) if chosen else shown
