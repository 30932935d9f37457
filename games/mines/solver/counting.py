"""Count the ways to fill one group of overlapping clues, without listing them.

Squares that lie under the same clues form a box. Boxes are filled one after another, and
fillings that leave every clue with the same need are merged, so the work grows with the breadth
of the group, not its length. Counts are kept apart by their number of mines, as the digits of
one big integer: adding a mine is then a shift, and joining two halves a multiplication.
"""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from core.errors import InputError
from core.i18n import gettext
from core.jobs import Job
from games.mines.grid import Squares
from games.mines.solver.position import Clue

MOST_STATES = 400_000  # bounds the memory
STATES_PER_YIELD = 500
CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]

Needs = int
"""What the clues in progress still need, four bits a clue."""
Layer = dict[Needs, list[tuple[int, int, Needs]]]
"""From each state, the choices for one box: its mines, the ways to lay them, the next state."""


class TooHardError(InputError):
    def __init__(self) -> None:
        super().__init__(gettext("This position has too many possibilities to count exactly."))


class Tally(NamedTuple):
    """Lists are indexed by the group's number of mines, counted from `fewest`."""

    fewest: int
    ways: list[int]  # empty if the clues contradict each other
    boxes: list[tuple[Squares, list[int]]]  # with the mines in the box, summed over those ways


def groups(clues: Iterable[Clue]) -> list[tuple[Clue, ...]]:
    """Split clues into groups that share no square."""
    found: dict[Squares, tuple[Clue, ...]] = {}
    seen = 0
    for clue in clues:
        squares, members = clue[0], tuple[Clue, ...]((clue,))
        if squares & seen:
            for other in [other for other in found if other & squares]:
                squares, members = squares | other, found.pop(other) + members
        found[squares] = members
        seen |= squares
    return list(found.values())


def tally(clues: tuple[Clue, ...]) -> Job[Tally]:
    boxes = yield from _boxes(clues)
    layers, total = yield from _explore(clues, boxes)
    if not total:
        return Tally(0, [], [])
    digit = total.bit_length() + 3  # a box holds at most 8 mines
    endings = [{0: 1}]
    for layer in reversed(layers):
        later, ending = endings[-1], {}
        for count, (state, choices) in enumerate(layer.items(), 1):
            ways = 0
            for mines, choose, after in choices:
                if after in later:
                    ways += later[after] * choose << digit * mines
            if ways:
                ending[state] = ways
            if not count % STATES_PER_YIELD:
                yield None
        endings.append(ending)

    whole = endings.pop()[0]
    fewest = ((whole & -whole).bit_length() - 1) // digit
    places, mask = range(fewest * digit, whole.bit_length(), digit), (1 << digit) - 1
    beginnings, filled = {0: 1}, []
    for (box, _), layer in zip(boxes, layers, strict=True):
        later, reached, held = endings.pop(), dict[Needs, int](), 0
        for count, (state, before) in enumerate(beginnings.items(), 1):
            onward = 0
            for mines, choose, after in layer[state]:
                if after in later:
                    reached[after] = reached.get(after, 0) + (before * choose << digit * mines)
                    if mines:
                        onward += later[after] * (choose * mines) << digit * mines
            held += before * onward
            if not count % STATES_PER_YIELD:
                yield None
        beginnings = reached
        filled.append((box, [held >> place & mask for place in places]))
    return Tally(fewest, [whole >> place & mask for place in places], filled)


def _boxes(clues: tuple[Clue, ...]) -> Job[list[tuple[Squares, list[int]]]]:
    """Each box with the indices of its clues, in an order that keeps few clues in progress."""
    under: dict[int, list[int]] = {}
    for index, (squares, _) in enumerate(clues):
        while squares:
            place = squares.bit_length() - 1
            under.setdefault(place, []).append(index)
            squares ^= 1 << place
    boxes: dict[tuple[int, ...], Squares] = {}
    for place, indices in under.items():
        key = tuple(indices)
        boxes[key] = boxes.get(key, 0) | 1 << place
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for key in boxes:
        for index in key:
            waiting[index].append(key)

    def clues_started_by(index: int) -> int:
        return len({other for key in waiting[index] for other in key} - started)

    order, started = [], {0}
    while started:
        finishing = min(started, key=clues_started_by) if len(started) > 1 else min(started)
        for key in waiting[finishing][:]:
            order.append((boxes[key], list(key)))
            for index in key:
                waiting[index].remove(key)
                (started.add if waiting[index] else started.discard)(index)
        if len(started) > 8:
            yield None
    return order


def _explore(
    clues: tuple[Clue, ...], boxes: list[tuple[Squares, list[int]]]
) -> Job[tuple[list[Layer], int]]:
    """Every state that filling the boxes in turn can reach, and the number of full fillings."""
    room = [squares.bit_count() for squares, _ in clues]
    slots: dict[int, int] = {}
    spare: list[int] = []
    layers, states, explored = [], {0: 1}, 0
    for box, indices in boxes:
        size, fresh, one_each, limits = box.bit_count(), 0, 0, []
        for index in indices:
            if index not in slots:
                slots[index] = spare.pop() if spare else 4 * len(slots)
                fresh += clues[index][1] << slots[index]
            room[index] -= size
            one_each += 1 << slots[index]
            limits.append((slots[index], room[index]))
        spare += [slots.pop(index) for index in indices if not room[index]]
        layer: Layer = {}
        reached: dict[Needs, int] = {}
        for state, ways in states.items():
            needs, least, most = state + fresh, 0, size
            for slot, left in limits:
                need = needs >> slot & 15
                if need < most:
                    most = need
                if need - left > least:
                    least = need - left
            choices = layer[state] = []
            for mines in range(least, most + 1):
                choose, after = CHOOSE[size][mines], needs - mines * one_each
                choices.append((mines, choose, after))
                reached[after] = reached.get(after, 0) + ways * choose
            explored += 1
            if not explored % STATES_PER_YIELD:
                if explored > MOST_STATES:
                    raise TooHardError
                yield None
        layers.append(layer)
        states = reached
    return layers, states.get(0, 0)
