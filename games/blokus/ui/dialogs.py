"""Setting up a game, changing its players, resigning, and the results against the computer."""

from collections.abc import Callable, Mapping
from functools import partial

from core.errors import InputError
from core.i18n import gettext, pgettext
from core.observable import Derived, Observable, Writable
from core.play.occasion import Occasion
from core.web.dom import settings
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog, confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, checkbox, choice, table
from core.web.storage.games import saved_games
from games.blokus import seats, words
from games.blokus.play import BlokusPlay
from games.blokus.seats import COMPUTERS, EXACT, FRIEND, PERSON, Player, Players
from games.blokus.state import Resign, Setup
from games.blokus.ui.own_name import name_field, own_name
from games.blokus.ui.piece_images import rack, swatch
from games.blokus.ui.scoreboard import for_each_colour
from games.blokus.variants import COLOUR_NAMES, DUO, FOUR, THREE, TWO, Colour, Seat, Variant

VARIANTS = {
    FOUR: (
        pgettext("number of players", "Four"),
        gettext("The classic game: four players with a colour each, on 20×20."),
    ),
    THREE: (
        pgettext("number of players", "Three"),
        gettext("Three players, who take turns to play Blue. Blue is not scored."),
    ),
    TWO: (
        pgettext("number of players", "Two"),
        gettext("Two players with two colours each, on 20×20."),
    ),
    DUO: (gettext("Duo"), gettext("The short game: two players with a colour each, on 14×14.")),
}
LEVELS = {level: gettext("Computer: {level}", level=name) for level, name in COMPUTERS.items()}
PLAYERS = {PERSON: gettext("Person"), **LEVELS}
PLAYERS_BY_LINK = {PERSON: gettext("You"), FRIEND: gettext("A friend"), **LEVELS}


def set_up(
    page: Page, play: BlokusPlay, players: Players | None = None, *, by_link: bool = False
) -> None:
    setup, present = play.session.setup.get(), players or play.players.get()
    variant, linked = Writable(setup.variant), Writable(False)
    fixed = Writable(setup.variant != DUO and not setup.free_corners)
    last = present[-1] if present[-1] != EXACT else seats.FIRST_OPPONENT
    seated = Writable(tuple(present[at] if at < len(present) - 1 else last for at in FOUR.seats))

    def link(on: bool) -> None:
        seated.set(seats.by_link if on else seats.at_one_device)
        linked.put(on)

    def choose(seat: Seat, player: Player) -> None:
        players = list(seated.get())
        if linked.get() and player == PERSON and PERSON in players:  # You change places.
            players[players.index(PERSON)] = players[seat]
        players[seat] = player
        seated.put(tuple(players))

    def seat_row(now: Variant, options: Mapping[Player, str], seat: Seat) -> Child:
        name, player = words.seat_name(now, seat), seated.map(lambda each: each[seat])
        select = _player_select(name, options, player, partial(choose, seat))
        return el("div.seat", el("b", list(map(swatch, now.colours_of(seat))), name), select)

    def seat_rows(now: Variant, on: bool) -> Child:
        return [seat_row(now, PLAYERS_BY_LINK if on else PLAYERS, seat) for seat in now.seats]

    async def start_by_link(chosen: Setup, players: Players) -> None:
        from games.blokus.by_link.shared import new_game
        from games.blokus.ui import by_link

        record = new_game(chosen, players, own_name.get())
        dialog.close()
        await by_link.start(page, record)

    def start() -> None:
        chosen = Setup(variant.get(), not fixed.get())
        players = seated.get()[: len(chosen.variant.seats)]
        if linked.get():
            page.scope.call(start_by_link, chosen, players)  # It outlives the dialog.
        else:
            dialog.close()
            play.start(chosen, players)

    link(by_link or bool(play.variant))
    places = {False: gettext("On this device"), True: gettext("By link")}
    corners = partial(checkbox, gettext("Each colour starts in a fixed corner"), fixed)
    dialog: Dialog = page.dialog(
        gettext("Set up a game"),
        # Translators: Whether a game is played on this device or by link.
        None if play.variant else choice(gettext("Where"), places, linked, link),
        choice(
            gettext("Players"),
            {each: text[0] for each, text in VARIANTS.items()},
            variant,
            variant.put,
        ),
        el("p.soft", variant.map(lambda now: VARIANTS[now][1])),
        Derived(seat_rows, variant, linked),
        when(linked, partial(name_field, own_name)),
        when(variant.map(lambda now: now != DUO), corners),
        kind="set-up",
        buttons=button(Action(gettext("Start"), [], start, "play"), "primary"),
    )


def show_players(page: Page, play: BlokusPlay) -> None:
    """Everyone's pieces, and who plays them."""
    state = play.session.state
    fixed = play.variant or play.occasion in (Occasion.REPLAY, Occasion.DAILY)
    can_change = not (fixed or play.session.outcome.get())

    over = play.session.outcome.map(bool)

    def section(colour: Colour) -> Component:
        name, seat = COLOUR_NAMES[colour], state.get().variant.owners[colour]
        who: Child = el("span.soft", gettext("Played in turn, and not scored"))
        if seat is not None:
            player = play.players.map(lambda now: now[seat])
            who = el("span.soft", words.player_name(seat, play.players.get(), play.names.get()))
            if can_change and player.get() != EXACT:
                who = _player_select(name, PLAYERS, player, partial(play.change_player, seat), over)
        return el(
            "section.player",
            el("div.seat", el("b", swatch(colour), name), who),
            rack(colour, state.map(lambda now: now.sides[colour].left), width=33),
            el("small.soft", Derived(partial(words.standing, colour), state, settings.relaxed)),
        )

    note = gettext("A game in which a seat changes hands counts as played with help.")
    page.dialog(
        gettext("Players and pieces"),
        for_each_colour(state, section),
        el("small.soft", note) if can_change and play.session.record.get().moves else None,
    )


def resign(page: Page, play: BlokusPlay) -> None:
    colours = seats.colours_of_people(play.session.state.get(), play.players.get())
    game = play.game_id.get()
    if not colours:
        raise InputError(gettext("No person has a colour that is still in the game."))

    def give_up(colour: Colour) -> None:
        dialog.close()
        if play.game_id.get() == game:
            play.move(Resign(colour))

    buttons = [
        button(
            Action(
                gettext("Resign {colour}", colour=COLOUR_NAMES[colour]),
                [],
                partial(give_up, colour),
            ),
            "danger",
        )
        for colour in colours
    ]
    cancel = button(Action(gettext("Cancel"), [], lambda: dialog.close()), autofocus=True)
    question = gettext(
        "A colour that resigns takes no more turns. Its pieces stay, it is scored as usual, and "
        "the others play on."
    )
    dialog: Dialog = page.dialog(gettext("Resign?"), el("p", question), buttons=[cancel, buttons])


async def show_results(page: Page) -> None:
    games = saved_games(page.route.game)

    async def clear() -> None:
        question = gettext("Every win, tie and loss against the computer will be forgotten.")
        if await confirm(page.scope, gettext("Delete your results?"), question, gettext("Delete")):
            await games.clear_statistics()
            dialog.close()

    statistics = await games.settle()
    counts = {
        name: [
            statistics.of(f"level{level}").results.get(end, 0) for end in ("won", "tied", "lost")
        ]
        for level, name in COMPUTERS.items()
    }
    rows = [
        el("tr", el("th", name, scope="row"), [el("td", count) for count in row])
        for name, row in counts.items()
    ]
    note = gettext(
        "A game counts if you played it alone against the computer, without a hint. Against "
        "several levels, it counts for the weakest."
    )
    delete = button(Action(gettext("Delete results"), [], clear), "quiet")
    dialog: Dialog = page.dialog(
        gettext("Results against the computer"),
        table(
            [
                pgettext("the computer’s strength", "Level"),
                pgettext("number of games", "Won"),
                pgettext("number of games", "Tied"),
                pgettext("number of games", "Lost"),
            ],
            rows,
            gettext("Results"),
        ),
        el("small.soft", note),
        el("div.row.end", delete) if any(map(any, counts.values())) else None,
    )


def _player_select(
    name: str,
    options: Mapping[Player, str],
    player: Observable[Player],
    choose: Callable[[Player], object],
    disabled: Observable[bool] | None = None,
) -> Component:
    return el(
        "select",
        [el("option", text, value=value) for value, text in options.items()],
        value=player,
        disabled=disabled,
        aria_label=gettext("Who plays {colours}", colours=name),
        on_change=lambda event: choose(str(event.target.value)),
    )
