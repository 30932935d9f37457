"""Opens a game's screen: finds the game, makes its Play, and frames the parts built round it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from core.errors import InputError, MalformedError
from core.i18n import gettext
from core.play.occasion import DAY, LINK, RIVAL, Occasion, Rival, own_notes
from core.play.play import AnyPlay
from core.play.record import Record, read_record
from core.play.results import Result
from core.play.session import Session
from core.saved.autosave import Place
from core.saved.slots import Slot
from core.saved.store import PREFIX, StorageError
from core.web.dom.page import Page
from core.web.game.frame import show_frame
from core.web.game.parts import Parts
from core.web.runtime.browser import now, today
from core.web.runtime.device import device_of, run
from core.web.storage import crash_guard
from core.web.storage.games import autosave_at, saved_games, settle_soon
from core.web.storage.local import store, this_tab

GamePlay = TypeVar("GamePlay", bound=AnyPlay)
LONGEST_LINK_ON_THE_PAGE = 2000
LONGEST_LINK_KEPT = 4000
"""A game keeps its link, to show what there is to beat when it goes on from My games."""
OPEN_DAILY = PREFIX + "daily"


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
    given: Record | None = None,
    fresh: Record | None = None,
) -> None:
    """Show the game that the page's route asks for.

    `first` makes the game of a first visit, where the Play cannot. `daily` makes a day's, in place
    of the game's `daily` job. `prepare` loads what a setup's first frame needs; a MalformedError
    from it sets the saved game aside. `given` is the one board of a slot such as level/<key>, whose
    last attempt goes on if there is one. `fresh` goes on top of the saved game.
    """
    game, occasion, rules = page.route.game, page.route.occasion, play_class.rules
    day = _day(page) if occasion is Occasion.DAILY else ""
    rival = await _rival(page, play_class) if occasion is Occasion.LINK else None
    argument = day or (rival.record.id if rival else page.route.argument)
    if occasion in (Occasion.DAILY, Occasion.LINK):
        slot_name = f"{occasion}/{argument}"
    place = Place(str(slot_name or variant or occasion), occasion, variant or "")
    autosave = autosave_at(play_class, place)
    saved = None if occasion is Occasion.REPLAY else autosave.load()

    if not saved and day:
        page.show_waiting(gettext("Setting out the daily puzzle…"))
        given = await (daily or partial(daily_record, play_class))(day)
        given = replace(given, notes={**given.notes, DAY: day})
    elif not saved and rival:
        notes = {**own_notes(rival.record), RIVAL: rival.record.id}
        given = play_class.new_record(rules.read_setup(rival.result.again), notes)
    if not saved and given:
        await saved_games(game).take_up(autosave, given)
        saved = autosave.load()

    if occasion is Occasion.REPLAY:
        record = await _to_replay(game, argument)
    elif occasion is Occasion.PRACTICE and not saved:
        raise InputError(
            gettext("There is no practice game. Watch a past game and choose “Play on from here”.")
        )
    else:
        record = saved or fresh or (await first() if first else play_class.first_record())

    def show() -> None:
        session = Session(rules, record, None if occasion is Occasion.REPLAY else autosave, now)
        session.open_game(fresh) if saved and fresh else session.save()
        if rival and len(page.route.argument) <= LONGEST_LINK_KEPT:
            session.note({LINK: page.route.argument})
        play = play_class(session, device_of(page.scope), occasion, variant, rival)
        show_frame(page, play, build(page, play))
        page.scope.after(0.3, partial(settle_soon, game))

    showing = False
    try:
        if prepare:
            await prepare(rules.read_setup((fresh or record).setup))
        showing = True
        with crash_guard.opening(autosave.slot.stored_key if record is saved else ""):
            show()
    except Exception as error:
        if record is not saved or not (showing or isinstance(error, MalformedError)):
            raise  # Such as a file that did not arrive, which is no fault of the save.
        autosave.set_aside(crash_guard.REASON if showing else str(error))
        again = partial(open_game, play_class=play_class, build=build, prepare=prepare, fresh=fresh)
        page.reopen(again if fresh else None)


async def daily_record(play_class: type[AnyPlay], day: str) -> Record:
    setup = await run(f"games.{play_class.game}.jobs:daily", day, seconds=120)
    return play_class.new_record(play_class.rules.read_setup(setup))


def _day(page: Page) -> str:
    """A reload after midnight goes on with the puzzle that this tab was in the middle of."""
    game = page.route.game
    if day := page.route.argument:
        from core.saved.daily import checked_day

        is_begun = Slot(store, game, f"daily/{day}").pointer()  # perhaps further east
        return day if is_begun else checked_day(day, today())
    open_game, _, day = (this_tab.get(OPEN_DAILY) or "").partition(" ")
    saved = Slot(store, game, f"daily/{day}").get() if open_game == game else None
    if not (saved and saved.summary.under_way):
        day = today()
    with suppress(StorageError):
        this_tab.put(OPEN_DAILY, f"{game} {day}")
    page.scope.own(lambda: this_tab.remove(OPEN_DAILY))  # A reload does not get this far.
    return day


async def _to_replay(game: str, key: str) -> Record:
    if saved := key and await saved_games(game).load(key):
        return replace(saved.as_played, cursor=0, paused=False)
    raise InputError(
        gettext(
            "The moves of that game are not in this browser. "
            "To show a game to someone else, send it with “Beat my game”."
        )
    )


async def _rival(page: Page, play_class: type[AnyPlay]) -> Rival | None:
    """None for a game that goes on from My games without its link."""
    modules: list[Any] = [play_class.rules, play_class.results]
    game, payload = page.route.game, page.route.argument
    if Slot(store, game, f"link/{payload[:20]}").get():
        return None
    page.show_waiting_soon(gettext("Checking the game in this link…"))
    record, result = await run(
        "core.saved.links:check_link",
        *(payload, game, *(module.__name__ for module in modules)),
        page_first=len(payload) <= LONGEST_LINK_ON_THE_PAGE,
        game=game,
    )
    return Rival(read_record(record), Result(*result))
