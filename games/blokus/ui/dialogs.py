"""Setting up a game, changing its players, resigning, and the results against the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from core.errors import InputError
from core.observable import Observable, Writable
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog, confirm
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, checkbox, choice, table
from core.words import counted
from games.blokus import seats, statistics, words
from games.blokus.seats import COMPUTERS, EXACT, PERSON, Player, Players
from games.blokus.state import Resign, Setup, State
from games.blokus.ui.piece_images import jewel, rack
from games.blokus.ui.scoreboard import for_each_colour, live_score
from games.blokus.variants import COLOUR_NAMES, DUO, FOUR, THREE, TWO, Colour, Variant

if TYPE_CHECKING:
    from games.blokus.screen import BlokusScreen

VARIANTS = {
    FOUR: ("Four", "The classic game: four players with a colour each, on 20×20."),
    THREE: ("Three", "Three players, who take turns to play Blue. Blue is not scored."),
    TWO: ("Two", "Two players with two colours each, on 20×20."),
    DUO: ("Duo", "The short game: two players with a colour each, on 14×14."),
}
PLAYERS = {PERSON: "Person"} | {level: f"Computer: {name}" for level, name in COMPUTERS.items()}


def set_up(screen: "BlokusScreen", players: Players | None = None) -> None:
    setup, present = screen.session.setup.get(), players or screen.players.get()
    variant = Writable(setup.variant)
    fixed = Writable(setup.variant != DUO and not setup.free_corners)
    last = present[-1] if present[-1] in PLAYERS else seats.FIRST_OPPONENT
    seated = [Writable(present[seat] if seat < len(present) - 1 else last) for seat in FOUR.seats]

    def seat_rows(now: Variant) -> Child:
        return [
            el(
                "div.seat",
                el("b", list(map(jewel, now.colours_of(seat))), words.seat_name(now, seat)),
                _player_select(words.seat_name(now, seat), seated[seat], seated[seat].put),
            )
            for seat in now.seats
        ]

    def start() -> None:
        dialog.close()
        chosen = variant.get()
        screen.start(Setup(chosen, not fixed.get()), [seated[seat].get() for seat in chosen.seats])

    corners = partial(checkbox, "Each colour starts in a fixed corner", fixed)
    dialog: Dialog = screen.page.dialog(
        "Set up a game",
        choice("Players", {each: text[0] for each, text in VARIANTS.items()}, variant, variant.put),
        el("p.soft", variant.map(lambda now: VARIANTS[now][1])),
        variant.map(seat_rows),
        when(variant.map(lambda now: now != DUO), corners),
        button(Action("Start", [], start, "play"), "primary"),
    )


def show_players(screen: "BlokusScreen") -> None:
    """Everyone's pieces, and who plays them."""
    state = screen.session.state
    can_change = screen.mode not in ("replay", "daily") and not screen.session.outcome.get()

    def section(colour: Colour) -> Component:
        name, seat = COLOUR_NAMES[colour], state.get().variant.owners[colour]
        who: Child = el("span.soft", "Played in turn, and not scored")
        if seat is not None:
            player = screen.players.map(lambda now: now[seat])
            who = el("span.soft", words.player_name(seat, screen.players.get()))
            if can_change and player.get() != EXACT:
                who = _player_select(name, player, partial(screen.reseat, seat))
        return el(
            "section.holding",
            el("div.seat", el("b", jewel(colour), name), who),
            rack(colour, state.map(lambda now: now.sides[colour].left), width=33),
            el("small.soft", state.map(partial(_standing, colour))),
        )

    note = "A game in which a seat changes hands counts as played with help."
    screen.page.dialog(
        "Players and pieces",
        for_each_colour(state, section),
        el("small.soft", note) if can_change and screen.session.record.get().moves else None,
    )


def resign(screen: "BlokusScreen") -> None:
    state, game = screen.session.state.get(), screen.session.record.get().id
    colours = [
        colour
        for seat in seats.people(screen.players.get())
        for colour in state.variant.colours_of(seat)
        if not state.sides[colour].out
    ]
    if not colours:
        raise InputError("No person has a colour that is still in the game.")

    def give_up(colour: Colour) -> None:
        dialog.close()
        if screen.session.record.get().id == game:
            screen.make_move(Resign(colour))

    buttons = [
        button(Action(f"Resign {COLOUR_NAMES[colour]}", [], partial(give_up, colour)), "danger")
        for colour in colours
    ]
    cancel = button(Action("Cancel", [], lambda: dialog.close()), autofocus=True)
    question = (
        "A colour that resigns takes no more turns. Its pieces stay, it is scored as usual, and "
        "the others play on."
    )
    dialog: Dialog = screen.page.dialog(
        "Resign?", el("p", question), el("div.row.end", cancel, buttons)
    )


def show_results(screen: "BlokusScreen") -> None:
    async def clear() -> None:
        question = "Every win, tie and loss against the computer will be forgotten."
        if await confirm(screen.scope, "Delete your results?", question, "Delete"):
            screen.records.clear()
            dialog.close()

    counts = {name: statistics.counts(screen.records, level) for level, name in COMPUTERS.items()}
    rows = [
        el("tr", el("th", name, scope="row"), [el("td", count) for count in row])
        for name, row in counts.items()
    ]
    note = (
        "A game counts if you played it alone against the computer, without a hint. Against "
        "several levels, it counts for the weakest."
    )
    delete = button(Action("Delete results", [], clear), "quiet")
    dialog: Dialog = screen.page.dialog(
        "Results against the computer",
        table(["Level", "Won", "Tied", "Lost"], rows, "Results"),
        el("small.soft", note),
        el("div.row.end", delete) if any(map(any, counts.values())) else None,
    )


def show_menu(screen: "BlokusScreen", actions: Sequence[Action]) -> None:
    def closing(action: Action) -> Action:
        def run() -> None:
            dialog.close()
            screen.scope.call(action.run)

        return action._replace(run=run)

    buttons = [button(closing(action)) for action in actions]
    dialog: Dialog = screen.page.dialog("Game", el("div.actions", buttons))


def _player_select(
    name: str, player: Observable[Player], choose: Callable[[Player], object]
) -> Component:
    return el(
        "select",
        [el("option", text, value=value) for value, text in PLAYERS.items()],
        value=player,
        aria_label=f"Who plays {name}",
        on_change=lambda event: choose(str(event.target.value)),
    )


def _standing(colour: Colour, state: State) -> str:
    left = counted(len(state.sides[colour].left), "piece")
    score = counted(live_score(state, colour), "point").replace("-", "−")
    return f"{score}, {left} left. {words.why_out(state, colour)}"
