"""The parts of a replay: the playback buttons, a scrubber, and the review's moments."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.i18n import gettext
from core.observable import Derived
from core.play.occasion import own_notes
from core.play.play import AnyPlay, Message
from core.play.playback import Playback
from core.play.record import Record, new_id
from core.play.replay import Replay
from core.play.review import Moment
from core.saved.store import PREFIX, StorageError
from core.web.dom import keyboard
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.game.commands import redo_action, undo_action
from core.web.game.parts import Button, Parts, Section
from core.web.game.playback_bar import playback_buttons
from core.web.game.practice import practise
from core.web.runtime.scope import Scope
from core.web.storage.games import saved_games
from core.web.storage.local import this_tab

MORE_KEYS = {",": "ArrowLeft", ".": "ArrowRight", "Space": "P", "Z": "S"}
PLACE = PREFIX + "replay"


def replay_parts(page: Page, play: AnyPlay, parts: Parts) -> Parts:
    replay = Replay(play)
    playback = replay.playback
    _keep_place(playback, play.session.record.get().key, page.scope)
    goes_on = play.session.outcome.map(lambda outcome: outcome is None)
    play_on = Action(
        gettext("Play on from here"), ["O"], partial(_play_on, page, play), "play", goes_on
    )
    where = Derived(partial(_where, playback.length), playback.position, replay.moment)
    bar: list[Action | Button] = [*playback_buttons(playback, also=MORE_KEYS)]
    replayed = Parts(
        parts.board,
        parts.gauges,
        parts.instructions,
        bar=bar,
        dock=el("div.replay", _scrubber(replay, parts.chart()), button(play_on)),
        cursor=parts.cursor,
        title=parts.title,
        subtitle=el("p.banner", icon("history"), where),
        picture=parts.picture,
    )
    keyboard.bind(undo_action(partial(playback.step, -1), keyboard.ALWAYS), page.scope)
    keyboard.bind(redo_action(partial(playback.step, 1), keyboard.ALWAYS), page.scope)
    if not parts.reviews:
        return replayed
    page.scope.spawn(_review(replay, play.session.record.get()))
    later = Action(
        gettext("Next moment"), ["]"], replay.next_moment, "skip-forward", replay.moments.map(bool)
    )
    return replayed._replace(
        bar=[*bar, later],
        sections=[Section(gettext("Moments that mattered"), content=_moments(replay), pinned=True)],
        status=replay.review_state.map(lambda text: Message(text, quiet=True)),
    )


def _keep_place(playback: Playback, key: str, scope: Scope) -> None:
    """A reload comes back to the move that the copy of the last screen shows."""

    def keep(position: int) -> None:
        with suppress(StorageError):
            this_tab.put(PLACE, f"{key} {position}")

    watched, _, position = (this_tab.get(PLACE) or "").rpartition(" ")
    if watched == key:
        playback.jump(int(position))
    scope.subscribe(playback.position, keep)
    scope.own(lambda: this_tab.remove(PLACE))  # A reload does not get this far.


def _where(total: int, played: int, moment: Moment | None) -> str:
    """A moment shows the position before its move."""
    if moment:
        return gettext("Replay · Before move {number} of {total}", number=played + 1, total=total)
    return gettext("Replay · Move {number} of {total}", number=played, total=total)


def _scrubber(replay: Replay, chart: Child) -> Component:
    playback = replay.playback
    slider = el(
        "input",
        type="range",
        min=0,
        max=playback.length,
        value=playback.position,
        # Translators: A noun: names the slider that goes through a replay.
        aria_label=gettext("Move"),
        on_input=lambda event: playback.jump(int(event.target.value)),
    )

    def pin(moment: Moment) -> Child:
        at = {"--at": moment["move"] / playback.length}
        end = moment.get("end", 0) / playback.length
        return [el("i", style=at), el("b", style={**at, "--end": end}) if end else None]

    pins = replay.moments.map(lambda moments: [*map(pin, moments)])
    return el("div.scrubber", chart, pins, slider)


def _moments(replay: Replay) -> Child:
    def row(moment: Moment) -> Component:
        number = moment["move"] + 1
        heading = (
            gettext("Move {number}", number=number)
            if moment["sure"]
            # Translators: The review is not sure of what it says about this move.
            else gettext("Move {number} · unsure", number=number)
        )
        here = replay.playback.position.map(lambda cursor: cursor == moment["move"])
        jump = Action(heading, [], partial(replay.playback.jump, moment["move"]), pressed=here)
        return el(
            "li", button(jump, "command moment", el("span", el("small", heading), moment["text"]))
        )

    return replay.moments.map(
        lambda moments: el("ul.list", [*map(row, moments)]) if moments else None
    )


async def _review(replay: Replay, record: Record) -> None:
    if await saved_games(record.game).still_to_win(record.key):  # It would be a hint.
        replay.review_state.put(gettext("The review waits until this game is over."))
    else:
        await replay.review()


async def _play_on(page: Page, play: AnyPlay) -> None:
    record = play.session.snapshot().without_undone()
    fresh = replace(record, id=new_id(), branch="", board="", repeat=False, notes=own_notes(record))
    await practise(page, play, fresh)
