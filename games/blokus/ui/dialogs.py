"""Setting up a game, changing its players, resigning, and the results against the computer."""

from collections.abc import Callable
from functools import partial

from core.errors import InputError
from core.i18n import gettext
from core.observable import Observable, Writable
from core.play.occasion import Occasion
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog, confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, checkbox, choice, table
from core.web.storage.games import saved_games
from games.blokus import seats, words
from games.blokus.play import BlokusPlay
from games.blokus.seats import COMPUTERS, EXACT, PERSON, Player, Players
from games.blokus.state import Resign, Setup
from games.blokus.ui.piece_images import rack, swatch
from games.blokus.ui.scoreboard import for_each_colour
from games.blokus.variants import COLOUR_NAMES, DUO, FOUR, THREE, TWO, Colour, Variant

VARIANTS = {
    FOUR: (
        gettext("Four"),
        gettext("The classic game: four players with a colour each, on 20×20."),
    ),
    THREE: (
        gettext("Three"),
        gettext("Three players, who take turns to play Blue. Blue is not scored."),
    ),
    TWO: (gettext("Two"), gettext("Two players with two colours each, on 20×20.")),
    DUO: (gettext("Duo"), gettext("The short game: two players with a colour each, on 14×14.")),
}
PLAYERS = {PERSON: gettext("Person")} | {
    level: gettext("Computer: {level}", level=name) for level, name in COMPUTERS.items()
}


def set_up(page: Page, play: BlokusPlay, players: Players | None = None) -> None:
    setup, present = play.session.setup.get(), players or play.players.get()
    variant = Writable(setup.variant)
    fixed = Writable(setup.variant != DUO and not setup.free_corners)
    last = present[-1] if present[-1] in PLAYERS else seats.FIRST_OPPONENT
    seated = [Writable(present[seat] if seat < len(present) - 1 else last) for seat in FOUR.seats]

    def seat_rows(now: Variant) -> Child:
        return [
            el(
                "div.seat",
                el("b", list(map(swatch, now.colours_of(seat))), words.seat_name(now, seat)),
                _player_select(words.seat_name(now, seat), seated[seat], seated[seat].put),
            )
            for seat in now.seats
        ]

    def start() -> None:
        dialog.close()
        chosen = variant.get()
        play.start(Setup(chosen, not fixed.get()), [seated[seat].get() for seat in chosen.seats])

    corners = partial(checkbox, gettext("Each colour starts in a fixed corner"), fixed)
    dialog: Dialog = page.dialog(
        gettext("Set up a game"),
        choice(
            gettext("Players"),
            {each: text[0] for each, text in VARIANTS.items()},
            variant,
            variant.put,
        ),
        el("p.soft", variant.map(lambda now: VARIANTS[now][1])),
        variant.map(seat_rows),
        when(variant.map(lambda now: now != DUO), corners),
        button(Action(gettext("Start"), [], start, "play"), "primary"),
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
                who = _player_select(name, player, partial(play.change_player, seat), over)
        return el(
            "section.player",
            el("div.seat", el("b", swatch(colour), name), who),
            rack(colour, state.map(lambda now: now.sides[colour].left), width=33),
            el("small.soft", state.map(partial(words.standing, colour))),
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
    dialog: Dialog = page.dialog(
        gettext("Resign?"), el("p", question), el("div.row.end", cancel, buttons)
    )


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
            [gettext("Level"), gettext("Won"), gettext("Tied"), gettext("Lost")],
            rows,
            gettext("Results"),
        ),
        el("small.soft", note),
        el("div.row.end", delete) if any(map(any, counts.values())) else None,
    )


def _player_select(
    name: str,
    player: Observable[Player],
    choose: Callable[[Player], object],
    disabled: Observable[bool] | None = None,
) -> Component:
    return el(
        "select",
        [el("option", text, value=value) for value, text in PLAYERS.items()],
        value=player,
        disabled=disabled,
        aria_label=gettext("Who plays {colours}", colours=name),
        on_change=lambda event: choose(str(event.target.value)),
    )
