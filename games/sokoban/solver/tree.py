"""The positions that a search has reached, and how it got to each."""

from games.sokoban.maze import Position, Square, Squares


class Node:
    __slots__ = ("boxes", "parent", "reach", "twin")

    def __init__(
        self, boxes: Squares, reach: Squares, parent: "Node | None", twin: "Node | None"
    ) -> None:
        self.boxes = boxes
        self.reach = reach
        self.parent = parent
        self.twin = twin  # the same boxes, with the hero shut in somewhere else

    def history(self) -> list[Position]:
        """The positions from the root to this one."""
        positions = []
        node: Node | None = self
        while node:
            positions.append((node.boxes, node.reach))
            node = node.parent
        return positions[::-1]


class Tree:
    def __init__(self) -> None:
        self._nodes: dict[Squares, Node] = {}
        self.size = 0

    def find(self, boxes: Squares, hero: Square) -> Node | None:
        node = self._nodes.get(boxes)
        while node and not node.reach & hero:
            node = node.twin
        return node

    def add(self, boxes: Squares, reach: Squares, parent: Node | None) -> Node:
        node = self._nodes[boxes] = Node(boxes, reach, parent, self._nodes.get(boxes))
        self.size += 1
        return node
