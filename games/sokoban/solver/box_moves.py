"""Everywhere that one box can be taken while the others stay put."""

from typing import NamedTuple

from games.sokoban.bitboards import Maze, Position, Square, Squares


class BoxMoves(NamedTuple):
    clear: Squares
    """Ends where the hero can still walk all round the box."""
    blocking: list[Position]
    """Ends where the box cuts the floor in two, each with the part that the hero is left in."""
    area: Squares
    """The floor that would hang together if the box were lifted off the map."""

    @property
    def ends(self) -> Squares:
        return self.clear | sum({end for end, _ in self.blocking})


def narrows(free: Squares, row: int) -> Squares:
    """The squares that the hero cannot get round by their eight neighbours, such as doorways."""
    w, n, e, s = free << 1, free << row, free >> 1, free >> row
    # Going clockwise, these are the neighbours at which a run of free squares breaks off.
    a, b = w & ~(n & n << 1), n & ~(e & e << row)
    c, d = e & ~(s & s >> 1), s & ~(w & w >> row)
    return free & (a & b | c & d | (a | b) & (c | d))


def box_moves(
    maze: Maze, position: Position, box: Square, allowed: Squares, *, pulling: bool
) -> BoxMoves:
    """The ends of all journeys of a box over the allowed squares.

    Four bitboards hold the squares that the box can be on with the hero to its west, north, east
    and south. All of them advance at once, and the hero turns corners where the corner is free.
    Only where that fails does it take a flood to see whether he can go the long way round.
    """
    row = maze.row
    boxes, reach = position
    area = maze.flood(reach | box, maze.floor ^ boxes ^ box)
    allowed = allowed & area | box
    has_w, has_n = allowed & area << 1, allowed & area << row
    has_e, has_s = allowed & area >> 1, allowed & area >> row
    nw, ne = has_n & has_w & area << row + 1, has_n & has_e & area << row - 1
    sw, se = has_s & has_w & area >> row - 1, has_s & has_e & area >> row + 1
    narrow = narrows(area, row)

    w, n, e, s = box & reach << 1, box & reach << row, box & reach >> 1, box & reach >> row
    seen_w, seen_n, seen_e, seen_s = w, n, e, s
    blocked = box
    blocking: list[Position] = []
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
        unseen = narrow & (w ^ seen_w | n ^ seen_n | e ^ seen_e | s ^ seen_s)
        if not unseen:
            return BoxMoves((w | n | e | s) & ~blocked, blocking, area)
        while unseen:
            end = unseen & -unseen
            unseen ^= end
            heroes = (
                (end & w & ~seen_w) >> 1
                or (end & n & ~seen_n) >> row
                or (end & e & ~seen_e) << 1
                or (end & s & ~seen_s) << row
            )
            free = area ^ end
            side = maze.flood(heroes, free)
            seen_w |= end & side << 1
            seen_n |= end & side << row
            seen_e |= end & side >> 1
            seen_s |= end & side >> row
            if side != free:
                blocked |= end
                blocking.append((end, side))
        w, n, e, s = w | seen_w, n | seen_n, e | seen_e, s | seen_s
