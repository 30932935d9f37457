"""Where one box can be taken while the others stay put."""

from collections.abc import Iterator

from games.sokoban.bitboards import Maze, Position, Square, Squares, each


def move_number(source: Square, target: Square) -> int:
    """A small number that stands for a box's move from one square to another."""
    return source.bit_length() << 16 | target.bit_length()


def narrows(free: Squares, row: int) -> Squares:
    """The squares that the hero cannot get round by their eight neighbours, such as doorways."""
    w, n, e, s = free << 1, free << row, free >> 1, free >> row
    # Going clockwise, these are the neighbours at which a run of free squares breaks off.
    a, b = w & ~(n & n << 1), n & ~(e & e << row)
    c, d = e & ~(s & s >> 1), s & ~(w & w >> row)
    return free & (a & b | c & d | (a | b) & (c | d))


class Journeys:
    """Every single step of a box over the allowed squares, and nearly every longer journey.

    Four bitboards hold the squares that the box can be on with the hero to its west, north, east
    and south. All of them advance at once, and the hero turns corners where the corner is free.
    Going the long way round takes a flood, so that is tried only where it would reach a new square.
    """

    __slots__ = ("_box", "_heroes", "_maze", "_sides", "area", "clear", "ends", "floods")

    def __init__(
        self, maze: Maze, position: Position, box: Square, allowed: Squares, *, pulling: bool
    ) -> None:
        row = maze.row
        boxes, reach = position
        self._maze, self._box = maze, box
        self.area = area = maze.flood(reach | box, maze.floor ^ boxes ^ box)
        """The floor that would hang together if the box were lifted off the map."""
        allowed = allowed & area | box
        has_w, has_n = allowed & area << 1, allowed & area << row
        has_e, has_s = allowed & area >> 1, allowed & area >> row
        nw, ne = has_n & has_w & area << row + 1, has_n & has_e & area << row - 1
        sw, se = has_s & has_w & area >> row - 1, has_s & has_e & area >> row + 1
        narrow = narrows(area, row)
        untried = narrow & ~box
        self._sides: dict[Square, Squares] = {box: reach}
        self.floods = 0

        w, n, e, s = box & reach << 1, box & reach << row, box & reach >> 1, box & reach >> row
        while True:
            before = None
            while before != (before := (w, n, e, s)):
                if pulling:
                    w, e = w | w >> 1 & has_w, e | e << 1 & has_e
                    n, s = n | n >> row & has_n, s | s << row & has_s
                else:
                    w, e = w | w << 1 & allowed, e | e >> 1 & allowed
                    n, s = n | n << row & allowed, s | s >> row & allowed
                n |= w & nw | e & ne
                s |= w & sw | e & se
                w |= n & nw | s & sw
                e |= n & ne | s & se
            self._heroes = w, n, e, s
            ends = w | n | e | s
            if turnings := ends & untried:
                new = allowed ^ ends
                turnings &= maze.pushed(new, area) if pulling else maze.pulled(new, area)
            if not turnings:
                break
            untried ^= turnings
            for end in each(turnings):
                side = self._sides[end] = self._side(end, self._beside(end))
                w, e = w | end & side << 1, e | end & side >> 1
                n, s = n | end & side << row, s | end & side >> row
            if (w, n, e, s) == before:
                break
        self.ends = ends
        """Its own square is among them."""
        self.clear = ends & ~(narrow | box)
        """The ends where the hero can still get round the box at once."""

    def landings(self, squares: Squares) -> Iterator[Position]:
        """The box on each of these squares that it can get to, with the hero's reach then."""
        for end in each(squares & self.ends):
            if end & self.clear:
                yield end, self.area ^ end
                continue
            heroes = self._beside(end)
            if side := self._sides.get(end, 0):
                heroes &= ~side
                if end != self._box:
                    yield end, side
            while heroes:
                side = self._side(end, heroes)
                heroes &= ~side
                yield end, side

    def _beside(self, end: Square) -> Squares:
        """Where the hero can be when the box is on this square."""
        row, (w, n, e, s) = self._maze.row, self._heroes
        return (end & w) >> 1 | (end & n) >> row | (end & e) << 1 | (end & s) << row

    def _side(self, end: Square, heroes: Squares) -> Squares:
        """The reach of the first of the heroes. Once he is round the box, that is everywhere."""
        row, free, side = self._maze.row, self.area ^ end, heroes & -heroes
        beside = self._maze.beside(end) & free
        self.floods += 1
        while True:
            grown = ((free + side) ^ free | side | side >> 1) & free
            grown |= (grown << row | grown >> row) & free
            if grown == side:
                return side
            if grown & beside == beside:
                return free
            side = grown
