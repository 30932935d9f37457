"""The estimated lead over a whole game, drawn behind the replay's scrubber."""

from collections.abc import Sequence
from contextlib import suppress
from math import asinh

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Writable
from core.web.dom.components import Child, Component, el
from games.blokus import words
from games.blokus.play import BlokusPlay
from games.blokus.variants import Variant

Leads = Sequence[Sequence[float]]
"""For each position, each seat's lead over its best rival."""

LEAST_SCALE = 10  # points, so that a close game looks close


def lead_chart(play: BlokusPlay) -> Component:
    record, variant = play.session.record, play.session.setup.get().variant
    leads: Writable[Leads] = Writable([])

    async def estimate() -> None:
        with suppress(InputError, OutOfTimeError):  # The review fails too, and says why.
            game = record.get().setup, list(record.get().moves)
            leads.put(await play.device.run("games.blokus.jobs:leads", *game))

    def caption(rows: Leads, cursor: int, over: object) -> str:
        return words.lead(variant, rows[cursor], final=bool(over)) if rows else ""

    cursor = record.map(lambda now: now.cursor)
    return el(
        "figure.lead-chart.scored",
        leads.map(lambda rows: _drawing(rows, variant) if len(rows) > 1 else None),
        el("figcaption", Derived(caption, leads, cursor, play.session.outcome)),
        aria_label=gettext("Estimated lead"),
        # The newest job goes first. Behind the review, this short one would run out of time.
        mounted=lambda figure: figure.scope.spawn(estimate()),
    )


def _drawing(rows: Leads, variant: Variant) -> Child:
    """Of two seats, each has its side of the middle. Of more, each has a line.

    Large leads are squeezed, so that one resignation does not flatten the rest of the game.
    """
    rows = [[round(LEAST_SCALE * asinh(lead / LEAST_SCALE), 1) for lead in row] for row in rows]
    high = max(LEAST_SCALE, *(max(row) for row in rows))
    low = min(-LEAST_SCALE, *(min(row) for row in rows))
    last = len(rows) - 1

    def line(values: Sequence[float]) -> str:
        return "L".join(f"{at} {-value}" for at, value in enumerate(values))

    if len(variant.seats) == 2:
        sides = [max(row[0], 0) for row in rows], [min(row[0], 0) for row in rows]
        paths = [
            el("path.area", d=f"M0 0L{line(side)}V0z", data_colour=seat)
            for seat, side in enumerate(sides)
        ]
    else:
        paths = [
            el("path", d="M" + line([row[seat] for row in rows]), data_colour=seat)
            for seat in variant.seats
        ]
    box = f"0 {-high} {last} {high - low}"
    level = el("path.level", d=f"M0 0H{last}")
    return el("svg", level, paths, viewBox=box, preserveAspectRatio="none", aria_hidden=True)
