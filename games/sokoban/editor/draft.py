"""A map that is being drawn. Unlike a level, it may be wrong in any number of ways."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from core.play.record import digest
from core.play.rules import Cell
from games.sokoban import rules
from games.sokoban.level import (
    BOXES,
    FLOOR,
    HEROES,
    PORTALS,
    SYMBOLS,
    WALL,
    Level,
    Rows,
    find,
    hero_problem,
    portal_problem,
    region,
    symbol_for,
)

SIDES = range(3, 51)
Tool = Literal["wall", "box", "portal", "hero", "floor"]
DRAWS: dict[Tool, str] = {"wall": WALL, "box": BOXES, "portal": PORTALS, "hero": HEROES}


@dataclass(frozen=True)
class Draft:
    """Cells count from the corner of the outer wall, so the first to draw on is (1, 1)."""

    width: int = 8
    height: int = 6
    drawing: Rows = ()  # may reach past the size: growing again brings back what was cut off
    proof: str = ""  # the steps by which the author finished this very map
    last_proof: str = ""  # the key of the map last proven, and its steps, in case it comes back

    @property
    def rows(self) -> Rows:
        """The board, with its outer wall."""
        inside = (*self.drawing, *[""] * self.height)[: self.height]
        edge = WALL * (self.width + 2)
        return edge, *(WALL + row[: self.width].ljust(self.width) + WALL for row in inside), edge

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.width and 1 <= cell[1] <= self.height

    def has(self, tool: Tool, cell: Cell) -> bool:
        return self.holds(cell) and self.rows[cell[1]][cell[0]] in DRAWS.get(tool, "")

    def painted(self, tool: Tool, cells: Iterable[Cell], *, remove: bool = False) -> "Draft":
        """With the tool's thing put on these cells, or taken off them.

        >>> Draft(3, 3).painted("portal", [(1, 1), (2, 1)]).painted("box", [(2, 1)]).rows[1]
        '#.* #'
        """
        drawing = [*self.drawing, *[""] * (self.height - len(self.drawing))]
        cells = list(filter(self.holds, cells))
        if tool == "hero" and cells and not remove:  # There is one, so he leaves where he was.
            drawing = [row.replace("@", FLOOR).replace("+", ".") for row in drawing]
        for x, y in cells:
            row = drawing[y - 1].ljust(x)
            drawing[y - 1] = row[: x - 1] + _painted(row[x - 1], tool, remove) + row[x:]
        return self._edited(replace(self, drawing=tuple(drawing)))

    def resized(self, width: int, height: int) -> "Draft":
        width, height = (max(SIDES[0], min(side, SIDES[-1])) for side in (width, height))
        return self._edited(replace(self, width=width, height=height))

    def reverted(self, earlier: "Draft") -> "Draft":
        """As it was then, but with a proof that has been made since."""
        draft = self._edited(earlier)
        return replace(draft, proof=draft.proof or earlier.proof)

    def _edited(self, draft: "Draft") -> "Draft":
        if draft.rows == self.rows:
            return self
        last = f"{self._key} {self.proof}" if self.proof else self.last_proof
        key, _, steps = last.partition(" ")
        if key == draft._key:
            return replace(draft, proof=steps, last_proof="")
        return replace(draft, proof="", last_proof=last)

    @property
    def _key(self) -> str:
        return digest("|".join(self.rows))


def _painted(symbol: str, tool: Tool, remove: bool) -> str:
    if remove:
        if symbol not in DRAWS.get(tool, ""):
            return symbol
        return symbol_for(
            portal=symbol in PORTALS and tool != "portal",
            box=symbol in BOXES and tool != "box",
            hero=symbol in HEROES and tool != "hero",
        )
    if tool == "portal":
        return symbol_for(portal=True, box=symbol in BOXES, hero=symbol in HEROES)
    if tool in ("box", "hero"):
        return symbol_for(portal=symbol in PORTALS, box=tool == "box", hero=tool == "hero")
    return WALL if tool == "wall" else FLOOR


def problems(rows: Rows) -> list[str]:
    """Everything that still keeps a drawing from being played."""
    heroes, boxes, portals = (find(rows, symbols) for symbols in (HEROES, BOXES, PORTALS))
    found = []
    if len(heroes) != 1:
        found.append(hero_problem(len(heroes)))
    if not boxes:
        found.append(gettext("There is no box."))
    elif len(portals) < len(boxes):
        found.append(portal_problem(len(boxes), len(portals)))
    elif boxes <= portals:
        found.append(gettext("It is already solved: every box is on a portal."))
    if len(heroes) == 1 and not found:
        floor = region(min(heroes), find(rows, SYMBOLS - {WALL}))
        if boxes - portals - floor:
            found.append(gettext("A box is walled off from the hero."))
        elif len(portals & floor) < len(boxes & floor):
            found.append(gettext("A portal that is needed is walled off from the hero."))
    return found


def draft_of(level: Level) -> Draft:
    """A copy of a level to draw on, without its scenery."""
    xs, ys = zip(*level.floor, strict=True)
    rows = rules.write_position(rules.start(level)).split("\n")[min(ys) : max(ys) + 1]
    rows = [row[min(xs) : max(xs) + 1].ljust(SIDES[0], WALL) for row in rows]
    rows += [WALL * len(rows[0])] * (SIDES[0] - len(rows))
    if max(len(rows), len(rows[0])) not in SIDES:
        raise MalformedError(
            gettext("The editor takes maps of up to {side}×{side}.", side=SIDES[-1])
        )
    return Draft(len(rows[0]), len(rows), tuple(rows))


def read_draft(data: Any) -> Draft:
    drawing = tuple(expect(row, str) for row in expect(data["drawing"], list))
    width, height = expect(data["width"], int), expect(data["height"], int)
    if width not in SIDES or height not in SIDES or not SYMBOLS.issuperset("".join(drawing)):
        raise MalformedError(gettext("That is not a draft."))
    proofs = expect(data["proof"], str), expect(data.get("last_proof", ""), str)
    return Draft(width, height, drawing, *proofs)
