"""The live scores, the other colours' pieces, and the final scores."""

from collections.abc import Callable

from core.i18n import gettext, pgettext
from core.observable import Derived, Observable
from core.web.dom.components import Child, Component, el, when
from core.web.dom.widgets import table
from games.blokus.play import BlokusPlay
from games.blokus.scoring import live_score, ranking, score
from games.blokus.seats import Names, Players
from games.blokus.state import State
from games.blokus.ui.piece_images import rack, swatch
from games.blokus.variants import COLOUR_KEYS, COLOUR_NAMES, Colour
from games.blokus.words import player_name, signed


def for_each_colour(state: Observable[State], build: Callable[[Colour], Child]) -> Child:
    return state.map(lambda now: now.variant.colours).map(lambda each: list(map(build, each)))


def score_gauges(play: BlokusPlay, show_players: Callable[[], object]) -> Child:
    state, players = play.session.state, play.players

    def gauge(colour: Colour) -> Component:
        owner = state.map(lambda now: now.variant.owners[colour])
        out = state.map(lambda now: now.turn is not None and bool(now.sides[colour].out))
        thinking = Derived(lambda now, busy: busy and now.turn == colour, state, play.is_thinking)
        figure = Derived(
            lambda now, seat: "–" if seat is None else signed(live_score(now, colour)), state, owner
        )
        name, who = COLOUR_NAMES[colour], Derived(player_name, owner, players, play.names)
        return el(
            "div.gauge.score",
            el("dt", el("span.colour", f"{name} · "), who),
            el(
                "dd",
                swatch(colour),
                el("span", figure, data_gauge=COLOUR_KEYS[colour]),
                # Translators: This colour can make no more moves.
                when(out, lambda: el("small.out", gettext("Out"))),
            ),
            on_click=lambda _: show_players(),
            data_colour=colour,
            aria_current=state.map(lambda now: now.turn == colour),
            classes={"thinking": thinking, "unscored": owner.map(lambda seat: seat is None)},
        )

    return for_each_colour(state, gauge)


def other_racks(state: Observable[State], in_hand: Observable[Colour | None]) -> Component:
    def row(colour: Colour) -> Component:
        return el(
            "div.other-rack",
            el("h2", COLOUR_NAMES[colour]),
            rack(colour, state.map(lambda now: now.sides[colour].left), width=44),
            hidden=in_hand.map(lambda held: held == colour),
            classes={
                "dim": state.map(lambda now: bool(now.turn is not None and now.sides[colour].out))
            },
        )

    return el(
        "section.card.other-racks", for_each_colour(state, row), aria_label=gettext("Other pieces")
    )


def final_scores(state: State, players: Players, names: Names) -> Component:
    """Best first. A seat with two colours has a row for each, and one total."""
    rows = []
    for standing in ranking(state):
        for colour in standing.colours:
            placed, left, bonus = score(state.sides[colour])
            who = el("small.soft", player_name(standing.seat, players, names))
            total = el("td.total", signed(standing.total), rowspan=len(standing.colours))
            name = el("th", swatch(colour), f" {COLOUR_NAMES[colour]} ", who, scope="row")
            cells = [el("td", text) for text in (placed, signed(-left), bonus and f"+{bonus}")]
            rows.append(el("tr", name, cells, total if colour == standing.colours[0] else None))
    return table(
        [
            gettext("Colour"),
            pgettext("number of squares", "Placed"),
            pgettext("number of squares", "Left"),
            gettext("Bonus"),
            gettext("Score"),
        ],
        rows,
        gettext("Final scores"),
    )
