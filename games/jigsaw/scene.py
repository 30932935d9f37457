"""What lies on the table and what waits in the strip, and what a change of that makes dirty."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from games.jigsaw.geometry import Box, Point, is_inside
from games.jigsaw.puzzle import Pieces, Puzzle, each
from games.jigsaw.table import Group, Table

LARGE = 30  # pieces; it pays to paint only the change of a group this size


class Scene(NamedTuple):
    puzzle: Puzzle
    lying: Mapping[Group, Box]  # from the bottom up
    waiting: Sequence[Group]

    def piece_at(self, point: Point, slop: float = 0) -> int | None:
        """The top piece at a point of the table, or else the nearest within `slop` of its cell."""
        puzzle, near = self.puzzle, Box.between(point, point).grown(slop + 1)
        gaps: dict[int, float] = {}
        for group in reversed(self.meeting(near)):
            spot = group.to_picture(point)
            for piece in each(group.pieces & puzzle.within(Box.between(spot, spot).grown(slop))):
                if is_inside(spot, puzzle.cut.polygon(piece)):
                    return piece
                gaps[piece] = abs(puzzle.box(1 << piece).nearest(spot) - spot)
        return min(
            (piece for piece in gaps if gaps[piece] <= slop), key=gaps.__getitem__, default=None
        )

    def meeting(self, area: Box) -> list[Group]:
        left, top, right, bottom = area
        return [
            group
            for group, box in self.lying.items()
            if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
        ]

    def without(self, pieces: Pieces) -> "Scene":
        """As it is while these are lifted. They keep their places in the strip."""
        lying = {group: box for group, box in self.lying.items() if not group.pieces & pieces}
        return self._replace(lying=lying)


def scene_of(
    table: Table, hidden: Pieces, lanes: int, first: Pieces = 0, last: Scene | None = None
) -> Scene:
    """Smaller groups lie on larger ones, so none is buried. `first` go to the front of the strip.

    With no `lanes` there is no strip. `hidden` applies to loose pieces. `last` only saves work.
    """
    puzzle = table.puzzle
    known = last.lying if last and last.puzzle == puzzle else {}
    groups = [group for group in table.groups() if not (group.pieces & hidden and group.is_loose)]
    waiting = [group for group in groups if lanes and group.queue]
    waiting.sort(key=lambda group: (not group.pieces & first, group.queue, -group.moved))
    lying = [group for group in groups if not (lanes and group.queue)]
    lying.sort(key=lambda group: (-group.pieces.bit_count(), group.moved))
    boxes = {group: known.get(group) or group.box(puzzle) for group in lying}
    return Scene(puzzle, boxes, _in_lanes(waiting, lanes))


def _in_lanes(waiting: list[Group], lanes: int) -> list[Group]:
    """A piece keeps to its lane, so that taking one out does not shuffle all that follow."""
    rows = [
        [group for group in waiting if (group.queue - 1) % lanes == lane] for lane in range(lanes)
    ]
    return [group for step in zip_longest(*rows) for group in step if group]


def dirty_boxes(old: Scene, new: Scene, marked: Pieces = 0) -> list[Box]:
    """Where the table looks different. `marked` are the pieces whose highlight has changed."""
    boxes: list[Box] = []
    large: dict[tuple[Point, int], Group] = {}
    for group in old.lying.keys() ^ new.lying.keys():
        if group.pieces.bit_count() < LARGE or group.pieces & marked:
            boxes.append(old.lying.get(group) or new.lying[group])
        else:
            twin = large.get((group.origin, group.turn))
            pieces = group.pieces ^ (twin.pieces if twin else 0)
            large[group.origin, group.turn] = group._replace(pieces=pieces)
    boxes += [group.box(new.puzzle) for group in large.values() if group.pieces]
    return boxes + [box for group, box in new.lying.items() if group.pieces & marked]
