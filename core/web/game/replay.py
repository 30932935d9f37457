"""The parts of a replay: the playback bar with a scrubber, and the review's moments."""

from dataclasses import replace
from functools import partial

from core.i18n import gettext
from core.observable import constant
from core.play.occasion import Occasion, own_notes
from core.play.play import AnyPlay
from core.play.record import new_id
from core.play.replay import Replay
from core.play.review import Moment
from core.routes import Route
from core.saved.slots import Slot
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card
from core.web.game.parts import Parts
from core.web.game.playback_bar import playback_bar
from core.web.storage.local import store

MORE_KEYS = {",": "ArrowLeft", ".": "ArrowRight", "Space": "P", "Z": "S"}


def replay_parts(page: Page, play: AnyPlay, parts: Parts) -> Parts:
    replay = Replay(play)
    playback = replay.playback
    goes_on = play.session.outcome.map(lambda outcome: outcome is None)
    play_on = Action(
        gettext("Play on from here"), ["O"], partial(_play_on, page, play), "play", goes_on
    )
    where = playback.position.map(
        lambda number: gettext("Move {number} of {total}", number=number, total=playback.length)
    )
    panel = [card(gettext("Replay"), el("p.soft", where), button(play_on))]
    if parts.reviews:
        page.scope.spawn(replay.review())
        panel.append(_moments_card(replay))
    bar = playback_bar(playback, _scrubber(replay), also=MORE_KEYS)
    return parts._replace(
        above=None, below=bar, panel=panel, keys=(), status=constant(None), opener=None
    )


def _scrubber(replay: Replay) -> Component:
    playback = replay.playback
    slider = el(
        "input",
        type="range",
        min=0,
        max=playback.length,
        value=playback.position,
        aria_label=gettext("Move"),
        on_input=lambda event: playback.jump(int(event.target.value)),
    )
    pins = replay.moments.map(
        lambda moments: [el("i", style={"--at": m["move"] / playback.length}) for m in moments]
    )
    return el("div.scrubber", pins, slider)


def _moments_card(replay: Replay) -> Component:
    def row(moment: Moment) -> Component:
        number = moment["move"] + 1
        heading = (
            gettext("Move {number}", number=number)
            if moment["sure"]
            else gettext("Move {number} · unsure", number=number)
        )
        here = replay.playback.position.map(lambda cursor: cursor == moment["move"])
        jump = Action(heading, [], partial(replay.playback.jump, moment["move"]), pressed=here)
        return el("li", button(jump, "moment", el("span", el("small", heading), moment["text"])))

    rows = replay.moments.map(lambda moments: [row(moment) for moment in moments])
    later = Action(
        gettext("Next moment"), ["]"], replay.next_moment, None, replay.moments.map(bool)
    )
    state = el("p.soft", replay.review_state, role="status")
    return card(gettext("Moments that mattered"), state, el("ul.list", rows), button(later))


def _play_on(page: Page, play: AnyPlay) -> None:
    record = play.session.snapshot().without_undone()
    slot = Slot(store, record.game, Occasion.PRACTICE)
    slot.clear()
    slot.save(replace(record, id=new_id(), assisted=True, notes=own_notes(record)), under_way=True)
    page.go(Route(record.game, Occasion.PRACTICE))
