"""Laying the loose pieces out afresh: as they are, or by colour."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from math import dist, isqrt

from games.jigsaw.layout import bearing, spots
from games.jigsaw.rules import Move, Place
from games.jigsaw.table import Group, Table

Colour = tuple[float, float, float]
MOST_HEAPS, PIECES_A_HEAP, ROUNDS = 7, 8, 5


def tidied(table: Table) -> Move:
    """Each stays on its side of the frame, so the player's own sorting survives."""
    middle = table.puzzle.frame.middle
    loose = sorted(_loose(table), key=lambda group: bearing(table.middle(group.root) - middle))
    return _laid_out(table, [loose])


def by_colour(table: Table, colours: Sequence[Colour]) -> Move:
    """`colours` has each piece's mean red, green and blue, up to 255."""
    loose = {group: _opponent(colours[group.root]) for group in _loose(table)}
    heaps = _clusters(loose, min(MOST_HEAPS, 1 + len(loose) // PIECES_A_HEAP)) if loose else []
    heaps.sort(key=lambda heap: rgb_to_hsv(*mean([colours[group.root] for group in heap])))
    return _laid_out(table, [sorted(heap, key=loose.__getitem__) for heap in heaps])


def put_back(table: Table, groups: Sequence[Group], queue: int) -> Move:
    """Into the strip. They get free spots too, for a screen that has no strip."""
    taken = [other.box(table.puzzle).grown(-1) for other in table.groups()]
    free = spots(table.puzzle, len(groups), taken)
    return tuple(_at(table, *pair, queue) for pair in zip(groups, free, strict=True))


def _loose(table: Table) -> list[Group]:
    """A piece that has been put in its place in the frame is left there."""
    return [group for group in table.groups() if group.is_loose and not group.is_home]


def _laid_out(table: Table, heaps: Sequence[Sequence[Group]]) -> Move:
    gap = isqrt(sum(map(len, heaps))) // 2 if len(heaps) > 1 else 0
    row = [group for heap in heaps for group in (*heap, *[None] * gap)]
    taken = [group.box(table.puzzle) for group in table.groups() if not group.is_loose]
    free = spots(table.puzzle, len(row), taken)
    return tuple(
        _at(table, group, spot, queue)
        for queue, (group, spot) in enumerate(zip(row, free, strict=True), 1)
        if group
    )


def _at(table: Table, group: Group, spot: complex, queue: int) -> Place:
    return Place.of(group.shifted(spot - group.to_table(table.puzzle.middle(group.root))), queue)


def _opponent(colour: Colour) -> Colour:
    """Lightness, red against green, and yellow against blue. Hue counts for more than shade."""
    red, green, blue = colour
    return (red + green + blue) / 4, red - green, (red + green) / 2 - blue


def _clusters(colours: dict[Group, Colour], count: int) -> list[list[Group]]:
    """k-means, started from colours that are far apart."""
    centres = [mean(list(colours.values()))]
    gaps = {colour: dist(colour, centres[0]) for colour in colours.values()}
    while len(centres) < count:
        centres.append(max(gaps, key=gaps.__getitem__))
        gaps = {colour: min(gap, dist(colour, centres[-1])) for colour, gap in gaps.items()}
    for _ in range(ROUNDS):
        heaps: dict[int, list[Group]] = {}
        for group, colour in colours.items():
            distances = [dist(colour, centre) for centre in centres]
            heaps.setdefault(distances.index(min(distances)), []).append(group)
        centres = [mean([colours[group] for group in heap]) for heap in heaps.values()]
    return list(heaps.values())


def mean(colours: Sequence[Colour]) -> Colour:
    first, second, third = (sum(each) / len(each) for each in zip(*colours, strict=True))
    return first, second, third
