"""A game as a row of a list, and what can be done with it from there."""

from collections.abc import Callable
from functools import partial

from core.errors import InputError
from core.i18n import gettext
from core.observable import Writable
from core.play.occasion import Occasion
from core.play.play import play_class_in
from core.routes import Route
from core.saved.labels import Labels
from core.saved.slots import Slot, own_slot_key
from core.saved.summary import SavedGame, Summary
from core.web.dom.components import Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.lists.thumbnails import thumbnail
from core.web.runtime.browser import local_time
from core.web.runtime.site import game_titles
from core.web.storage.games import game_module, saved_games, settle_soon
from core.web.storage.local import store
from core.words import day_and_time

MARKS: dict[str, Icon] = {"won": "check", "lost": "x"}


def name_of(summary: Summary, labels: Labels, *, with_game: bool) -> str:
    game = game_titles().get(summary.game, summary.game)
    names = [game if with_game else "", labels.title(summary.about), labels.size(summary.about)]
    return " · ".join(filter(None, names)) or game


def replay_address(game: str, key: str) -> str:
    return Route(game, Occasion.REPLAY, argument=key).address


def entry(page: Page, summary: Summary, labels: Labels, *, with_game: bool) -> Component:
    """The row's face: it continues a game under way, and replays a finished one."""
    when = local_time(summary.changed)
    words = el(
        "span.entry-words",
        el("b", name_of(summary, labels, with_game=with_game)),
        el("span", el("span.badge" if summary.waits_for_you else "span", turn))
        if (turn := labels.turn(summary))
        else el("span.scored", labels.result(summary)),
        el("small", f"{labels.occasion(summary)} · {day_and_time(when)}"),
    )
    if summary.under_way and summary.has_moves:
        go_on = Action(gettext("Continue"), [], partial(_continue, page, summary, labels))
        return button(
            go_on, "quiet entry", [thumbnail(summary), words, el("span.unseen", go_on.label)]
        )
    mark = el(
        "span.entry-mark", icon(MARKS.get(summary.result, "minus")), data_result=summary.result
    )
    if not summary.has_moves:
        return el("div.entry", mark, words, title=gettext("Its moves are no longer kept."))
    return el("a.button.quiet.entry", mark, words, href=replay_address(summary.game, summary.key))


def row(
    page: Page,
    summary: Summary,
    labels: Labels,
    *,
    with_game: bool,
    on_change: Callable[[Summary], object],
) -> Component:
    games, starred = saved_games(summary.game), Writable(summary.starred)

    async def star() -> None:
        await games.star(summary, wanted := not starred.get())
        starred.put(wanted)
        on_change(summary._replace(starred=wanted))

    async def send() -> None:
        from core.web.game.sharing import send_game

        play_class = play_class_in(await game_module(summary.game, "play"), summary.game)
        await send_game(page.scope, play_class, (await _load(summary)).as_played)

    async def delete() -> None:
        question = gettext(
            "“{name}” and its moves will be gone. Your statistics stay as they are.",
            name=name_of(summary, labels, with_game=True),
        )
        if await confirm(page.scope, gettext("Delete this game?"), question, gettext("Delete")):
            await games.delete(summary)
            on_change(summary._replace(deleted=True))

    replay = Route(summary.game, Occasion.REPLAY, argument=summary.key)
    use = (
        Action(gettext("Replay"), [], partial(page.go, replay), "history")
        if summary.under_way
        else Action(gettext("Send as a link"), [], send, "send")
    )
    actions = [
        *([use] if summary.has_moves and summary.moves else []),
        # Translators: A verb: mark a game as a favourite.
        Action(gettext("Star"), [], star, "star", pressed=starred),
        Action(gettext("Delete"), [], delete, "trash-2"),
    ]
    buttons = el("div.entry-actions", [button(action, "round quiet") for action in actions])
    return el("li", entry(page, summary, labels, with_game=with_game), buttons)


async def _load(summary: Summary) -> SavedGame:
    if saved := await saved_games(summary.game).load(summary.key):
        return saved
    raise InputError(gettext("Its moves are no longer kept."))


async def _continue(page: Page, summary: Summary, labels: Labels) -> None:
    saved = await _load(summary)
    route = labels.route(saved)
    name = Occasion.PRACTICE.value if route.occasion is Occasion.PRACTICE else summary.slot
    await saved_games(summary.game).resume(saved, Slot(store, summary.game, name))
    if route == Route(summary.game) and saved_games(summary.game).local.own_slot().name != name:
        store.write(own_slot_key(summary.game), name)
    settle_soon(summary.game)
    page.go(route)
