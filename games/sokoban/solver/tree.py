"""The positions that a search has reached, and how it got to each."""

from collections.abc import Iterator

from games.sokoban.bitboards import Square, Squares


class Node:
    __slots__ = ("boxes", "moved", "parent", "reach", "twin")

    def __init__(
        self, boxes: Squares, reach: Squares, moved: Square, parent: "Node | None"
    ) -> None:
        self.boxes = boxes
        self.reach = reach
        self.moved = moved  # the box that has just moved, where it is now
        self.parent = parent
        self.twin: Node | None = None  # the same boxes, with the hero shut in somewhere else

    def ancestry(self) -> Iterator[tuple["Node", Square, "Node"]]:
        """From here to the root: each node, where its box came from, and its parent."""
        node = self
        while node.parent:
            yield node, node.parent.boxes ^ node.boxes ^ node.moved, node.parent
            node = node.parent


class Tree:
    def __init__(self) -> None:
        self._nodes: dict[Squares, Node] = {}
        self.size = 0

    def find(self, boxes: Squares, hero: Squares) -> Node | None:
        node = self._nodes.get(boxes)
        while node and not node.reach & hero:
            node = node.twin
        return node

    def add(self, node: Node) -> Node:
        node.twin = self._nodes.get(node.boxes)
        self._nodes[node.boxes] = node
        self.size += 1
        return node
