"""The page of a game by link: opening a link, choosing a seat, and sending a move."""

from functools import partial

from core.i18n import gettext
from core.observable import Derived, Writable, constant
from core.play.record import Record
from core.routes import Route
from core.web.board.gestures import ignore_second_tap
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import share_link
from core.web.dom.widgets import button, icon
from core.web.game.parts import Button, Parts, Section
from core.web.runtime.browser import window
from core.web.storage.games import autosave_at, saved_games
from core.words import paragraph
from games.blokus import words
from games.blokus.by_link import words as link_words
from games.blokus.by_link.inbox import Inbox
from games.blokus.by_link.links import read_link
from games.blokus.by_link.play import FriendsPlay
from games.blokus.labels import BY_LINK
from games.blokus.seats import PERSON
from games.blokus.ui.own_name import name_field, own_name
from games.blokus.ui.piece_images import swatch
from games.blokus.variants import Seat

ID_LENGTH = 12  # Every payload is longer.


def _inbox() -> Inbox:
    return Inbox(saved_games(FriendsPlay.game), partial(autosave_at, FriendsPlay))


def _route(argument: str) -> Route:
    return Route(FriendsPlay.game, variant=BY_LINK, argument=argument)


async def start(page: Page, record: Record) -> None:
    page.go(_route((await _inbox().begin(record)).id))


async def take_in(page: Page) -> tuple[Record, str]:
    """The game that the address holds or names, and what there is to say of its link."""
    argument = page.route.argument
    if len(argument) <= ID_LENGTH:
        return await _inbox().find(argument), ""
    arrival = await _inbox().receive(read_link(argument))
    # So that a reload goes on with the game, and does not open the link once more.
    window.history.replaceState(None, "", _route(arrival.record.id).address)
    return arrival.record, link_words.of_arrival(arrival)


def sender(page: Page, play: FriendsPlay) -> Child:
    """In the dock, whenever there is no piece to place."""

    def build(me: Seat | None, unsent: bool, has_moves: bool) -> Component:
        if me is None:
            action = Action(gettext("Choose your seat"), ["B"], partial(ask_seat, page, play))
        else:
            first = gettext("Send my move") if has_moves else gettext("Send the invitation")
            ready = play.acts_here.map(lambda here: not here)
            label = first if unsent else gettext("Send the link again")
            action = Action(label, ["B"], partial(_send, page, play), "send", ready)
        kind = "primary" if unsent or me is None else ""
        return el("div.instead", button(action, kind), mounted=ignore_second_tap)

    has_moves = play.shared.map(lambda game: bool(game.moves))
    shown = Derived(build, play.me, play.unsent, has_moves)
    return when(play.to_move.map(lambda player: player not in (None, PERSON)), lambda: shown)


def with_link_parts(page: Page, play: FriendsPlay, parts: Parts, news: str) -> Parts:
    """`news` is of the link that was opened. A finished game says it on its card."""
    had_ended = play.session.outcome.get()
    if news and not had_ended:
        turn = words.your_turn(play.session.state.get()) if play.can_move.get() else ""
        play.say(paragraph(news, turn))
    send = partial(_send, page, play)
    to_own_game = partial(page.go, Route(play.game))

    async def rematch() -> None:
        page.go(_route((await _inbox().rematch(play.session.record.get())).id))

    def result_actions(_: Action) -> list[Action]:
        ended = Action(gettext("Send the result"), ["B"], send, "send")
        again = Action(
            gettext("Rematch"), ["R"], lambda: play.thinking.start(rematch()), "sparkles"
        )
        return [ended, again] if play.unsent.get() else [again, ended]

    def note() -> Child:
        game = play.shared.get()
        text = link_words.hints(game, [seat for seat in game.people if game.hints[seat]])
        arrival = el("p.arrival", news) if news and had_ended else None
        return [arrival, el("p.soft", text) if text else None]

    in_the_dock = play.to_move.map(lambda player: player != PERSON)
    restart = Action(gettext("Restart"), ["R"], play.restart, enabled=constant(False))
    seat = Action(gettext("Seat and name"), ["Shift+T"], partial(ask_seat, page, play), "pencil")
    link = Action(gettext("Send the link"), ["B"], send, "send", play.can_move)
    buttons: list[Action | Button] = [
        Button(link, hidden=in_the_dock),
        seat,
        Action(gettext("Your game"), ["N"], to_own_game, "corner-up-left"),
        Button(restart, hidden=constant(True)),
    ]
    if play.me.get() is None:
        page.scope.after(0, partial(ask_seat, page, play))
    return parts._replace(
        subtitle=el("p.banner", icon("send"), gettext("By link")),
        sections=[Section(gettext("By link"), buttons), *parts.sections],
        result_line=lambda: None,
        result_note=note,
        result_actions=result_actions,
        can_be_beaten=False,
    )


def ask_seat(page: Page, play: FriendsPlay) -> None:
    game, state, name = play.shared.get(), play.session.state.get(), Writable(own_name.get())

    def sit(seat: Seat) -> None:
        play.take_seat(seat, name.get())
        own_name.put(name.get())
        dialog.close()

    def option(seat: Seat) -> Component:
        colours = words.seat_name(state.variant, seat)
        # Translators: Marks the player whose turn it is.
        turn = gettext("to move") if seat == state.seat else ""
        label = " · ".join(filter(None, [colours, game.names[seat], turn]))
        face = [*map(swatch, state.variant.colours_of(seat)), el("span", label)]
        likely = seat == (state.seat if play.me.get() is None else play.me.get())
        action = Action(label, [], partial(sit, seat))
        return button(action, "primary" if likely else "", face, autofocus=likely)

    dialog: Dialog = page.dialog(
        gettext("Which player are you?"),
        name_field(name),
        el("div.seats", [option(seat) for seat in game.people]),
    )


def _send(page: Page, play: FriendsPlay) -> None:
    """In the page's scope, since sending replaces the button that asked for it."""
    title = gettext("Our game of Blokparty")
    page.scope.call(play.send, lambda payload: share_link(page.scope, title, _route(payload)))
