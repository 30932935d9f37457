"""What to draw: a character for each square, which `paint` turns into a picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from core.board.scene import Scene
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from core.words import place_name
from games.mines.grid import nibbles
from games.mines.layout import Layout
from games.mines.rules import State, outcome
from games.mines.visible import Hint
from games.mines.words import percent

# An open square is its digit. These are hexadecimal digits too, so that whole sets can be added up.
COVERED, FLAGGED, MINE, DETONATED, WRONG_FLAG, START = "9abcde"
WON, LOST, RECORD = "WLR"  # an empty square at the end
PRESSED, SAFE, PROVEN_MINE, GUESS = "_+!?"
STRIPED, STRIPED_FLAG, PROVEN_FLAG = "/%&"
# These are code points, to which a number is added.
RISK, FLAGGED_RISK, X_RAY, UNDERLINED = 0x100, 0x200, 0x300, 0x400
X_RAY_MINE = 9

Risks = list[list[float | None]]
NAMES = {
    COVERED: gettext("covered"),
    FLAGGED: gettext("flagged"),
    MINE: gettext("mine"),
    DETONATED: gettext("detonated mine"),
    WRONG_FLAG: gettext("wrong flag"),
    START: gettext("safe start"),
    "0": gettext("empty"),
}


class Extras(NamedTuple):
    """What is shown beyond the state."""

    pressed: tuple[Cell, ...] = ()
    hint: Hint | None = None
    risks: Risks | None = None
    x_ray: Layout | None = None  # shown through the covered squares
    is_record: bool = False


def scene(state: State, extras: Extras) -> Scene:
    grid, text, ending = state.grid, faces(state), outcome(state)
    if ending:
        face = LOST if ending == "lost" else RECORD if extras.is_record else WON
        return Scene(grid.rows(text.replace("0", face)))
    rows = grid.rows(text)
    if extras.x_ray and extras.x_ray != state.layout:  # A draft: the rest is about other mines.
        extras = Extras(extras.pressed, x_ray=extras.x_ray)
    if extras.risks:
        # A proof counts the ticks and the mines that are drawn, so it alone draws them.
        with_risk = partial(_with_risk, certainties=not extras.hint or bool(extras.hint["guess"]))
        rows = ["".join(map(with_risk, *both)) for both in zip(rows, extras.risks, strict=True)]
    elif extras.x_ray:
        rows = _x_rayed(rows, extras.x_ray)
    looks = _hinted(extras.hint, lambda cell: text[grid.index(cell)]) if extras.hint else {}
    return Scene(_patched(rows, looks | dict.fromkeys(extras.pressed, PRESSED)))


def faces(state: State) -> str:
    """The look of every square, laid out like `Grid.digits`."""
    grid, layout, flags = state.grid, state.layout, state.flags
    plain = grid.all ^ (state.opened | flags)
    sets = {FLAGGED: flags}
    if layout and state.detonated:
        sets[FLAGGED], sets[WRONG_FLAG] = flags & layout.mines, flags & layout.safe
        sets[MINE], sets[DETONATED] = plain & layout.mines ^ state.detonated, state.detonated
        plain &= layout.safe
    elif state.start:
        sets[START] = plain & grid.square(state.start)
        plain ^= sets[START]
    sets[COVERED] = plain
    numbers = layout.counts & 15 * nibbles(state.opened) if layout else 0
    return grid.digits(numbers + sum(int(look, 16) * nibbles(sets[look]) for look in sets))


def describe_move(before: State, after: State, cell: Cell) -> str:
    face, left = faces(after)[after.grid.index(cell)], after.mines_left
    square = gettext("{contents}, {place}.", contents=NAMES.get(face, face), place=place_name(cell))
    if opened := (after.opened ^ before.opened).bit_count():
        return ngettext(
            "{square} {count} square opened.",
            "{square} {count} squares opened.",
            opened,
            square=square,
        )
    return ngettext(
        "{square} {count} mine left.", "{square} {count} mines left.", left, square=square
    )


def _hinted(hint: Hint, face: Callable[[Cell], str]) -> dict[Cell, str]:
    looks = dict.fromkeys(hint["guess"], GUESS)
    looks |= {cell: chr(UNDERLINED + int(face(cell))) for cell in hint["support"]}
    for cells, plain, flagged in (
        (hint["shared"], STRIPED, STRIPED_FLAG),
        (hint["mines"], PROVEN_MINE, PROVEN_FLAG),
        (hint["safe"], SAFE, WRONG_FLAG),
    ):
        looks |= {cell: flagged if face(cell) == FLAGGED else plain for cell in cells}
    return looks


def _with_risk(look: str, risk: float | None, *, certainties: bool) -> str:
    if risk is None or (look == FLAGGED and risk == 1) or (risk in (0, 1) and not certainties):
        return look
    return chr((FLAGGED_RISK if look == FLAGGED else RISK) + percent(risk))


def _x_rayed(rows: list[str], layout: Layout) -> list[str]:
    def beneath(look: str, number: str, mine: str) -> str:
        if look not in (COVERED, START):
            return look
        return chr(X_RAY + (X_RAY_MINE if mine == "*" else int(number)))

    layers = zip(rows, layout.grid.rows(layout.numbers), layout.rows(), strict=True)
    return ["".join(map(beneath, *layer)) for layer in layers]


def _patched(rows: list[str], looks: Mapping[Cell, str]) -> list[str]:
    for (x, y), look in looks.items():
        rows[y] = rows[y][:x] + look + rows[y][x + 1 :]
    return rows
