"""Opens a game's screen: finds the game, makes its Play, and frames the parts built round it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from core.errors import InputError, MalformedError
from core.i18n import gettext
from core.play.occasion import DAY, RIVAL, Occasion, Rival, own_notes
from core.play.play import AnyPlay
from core.play.record import Record, read_record
from core.play.results import Result
from core.play.session import Session
from core.saved.slots import Slot
from core.web.dom.page import Page
from core.web.game.frame import show_frame
from core.web.game.parts import Parts
from core.web.runtime.browser import now, today
from core.web.runtime.device import device_of, run
from core.web.storage import crash_guard
from core.web.storage.local import store

GamePlay = TypeVar("GamePlay", bound=AnyPlay)
LONGEST_LINK_ON_THE_PAGE = 2000


async def open_game(
    page: Page,
    play_class: type[GamePlay],
    build: Callable[[Page, GamePlay], Parts],
    *,
    first: Callable[[], Awaitable[Record]] | None = None,
    daily: Callable[[str], Awaitable[Record]] | None = None,
    prepare: Callable[[Any], Awaitable[object]] | None = None,
    variant: StrEnum | None = None,
    slot_name: str | None = None,
    fresh: Record | None = None,
) -> None:
    """Show the game that the page's route asks for.

    `first` makes the game of a first visit, where the Play cannot. `daily` makes a day's, in place
    of the game's `daily` job. `prepare` loads what a setup's first frame needs; a MalformedError
    from it sets the saved game aside. `fresh` goes on top of the saved game.
    """
    game, occasion, rules = page.route.game, page.route.occasion, play_class.rules
    slot = Slot(store, game, slot_name or variant or occasion)
    saved = None if occasion is Occasion.REPLAY else slot.load()
    rival = await _rival(page, play_class) if occasion is Occasion.LINK else None
    if occasion is Occasion.REPLAY:
        from core.web.game.history import recall

        record = replace(await recall(game, page.route.argument), cursor=0)
    elif occasion is Occasion.DAILY and (not saved or saved.notes.get(DAY) != today()):
        page.show_waiting(gettext("Setting out today's puzzle…"))
        record = await (daily or partial(daily_record, play_class))(day := today())
        record = replace(record, notes={**record.notes, DAY: day})
        slot.clear()  # Undo must not lead back to another day's puzzle.
    elif rival and (not saved or saved.notes.get(RIVAL) != rival.record.id):
        notes = {**own_notes(rival.record), RIVAL: rival.record.id}
        record = play_class.new_record(rules.read_setup(rival.result.again), notes)
        slot.clear()
    elif occasion is Occasion.PRACTICE and not saved:
        raise InputError(
            gettext("There is no practice game. Watch a past game and choose “Play on from here”.")
        )
    else:
        record = saved or fresh or (await first() if first else play_class.first_record())

    def show() -> None:
        session = Session(rules, record, None if occasion is Occasion.REPLAY else slot, now)
        session.open_game(fresh) if saved and fresh else session.save()
        play = play_class(session, device_of(page.scope), occasion, variant, rival)
        show_frame(page, play, build(page, play))

    showing = False
    try:
        if prepare:
            await prepare(rules.read_setup((fresh or record).setup))
        showing = True
        with crash_guard.opening(slot.key if record is saved else ""):
            show()
    except Exception as error:
        if record is not saved or not (showing or isinstance(error, MalformedError)):
            raise  # Such as a file that did not arrive, which is no fault of the save.
        store.set_aside(slot.key, crash_guard.REASON)
        again = partial(open_game, play_class=play_class, build=build, prepare=prepare, fresh=fresh)
        page.reopen(again if fresh else None)


async def daily_record(play_class: type[AnyPlay], day: str) -> Record:
    setup = await run(f"games.{play_class.game}.jobs:daily", day, seconds=120)
    return play_class.new_record(play_class.rules.read_setup(setup))


async def _rival(page: Page, play_class: type[AnyPlay]) -> Rival:
    modules: list[Any] = [play_class.rules, play_class.results]
    game, payload = page.route.game, page.route.argument
    page.show_waiting_soon(gettext("Checking the game in this link…"))
    record, result = await run(
        "core.saved.links:check_link",
        *(payload, game, *(module.__name__ for module in modules)),
        page_first=len(payload) <= LONGEST_LINK_ON_THE_PAGE,
        game=game,
    )
    return Rival(read_record(record), Result(*result))
