"""Random rooms for the generator. Past dailies depend on every choice made here."""

from core.dice import Dice
from games.sokoban.bitboards import Maze, Square, Squares, each

SIDE = 7
ROW = SIDE + 3
INSIDE = sum(1 << (y + 2) * ROW + x + 1 for y in range(SIDE) for x in range(SIDE))
BLANK = Maze(ROW, INSIDE, 0, 0, 0)
BRUSHES = ((2, 2), (2, 2), (3, 2), (2, 3), (3, 1), (1, 3), (4, 1), (1, 4))


def draw_room(dice: Dice, size: int, portals: int) -> Maze:
    """A finished map with no hero: small blocks of floor that touch, and boxes on portals."""
    floor = 0
    while floor.bit_count() < size:
        width, height = dice.choice(BRUSHES)
        corner = (dice.below(SIDE - height + 1) + 2) * ROW + dice.below(SIDE - width + 1) + 1
        block = sum((1 << width) - 1 << corner + y * ROW for y in range(height))
        if not floor or block & BLANK.beside(floor):
            floor |= block
    return _room(floor, sum(dice.shuffled(each(BLANK.pushed(floor, floor)))[:portals]))


def alter_room(dice: Dice, room: Maze) -> Maze:
    """The room with one portal moved, or with one square changed between wall and floor."""
    floor, goals = room.floor, room.goals
    if dice.below(2):
        goals ^= pick(dice, goals) | pick(dice, floor ^ goals or floor)
    else:
        floor ^= pick(dice, BLANK.beside(floor) & INSIDE & ~goals)
    whole = BLANK.flood(goals & -goals, floor) == floor
    return _room(floor, goals) if whole and goals.bit_count() == room.goals.bit_count() else room


def pick(dice: Dice, squares: Squares) -> Square:
    return dice.choice(list(each(squares)))


def _room(floor: Squares, goals: Squares) -> Maze:
    """Dead ends are walled up, unless they lead to a portal."""
    while True:
        west, north, east, south = floor << 1, floor << ROW, floor >> 1, floor >> ROW
        through = west & east | north & south | (west | east) & (north | south)
        if not floor & ~through & ~goals:
            return Maze(ROW, floor, goals, goals, 0)
        floor &= through | goals


def write_board(maze: Maze) -> str:
    """The map as XSB, with a wall drawn round its floor."""
    layers: dict[str, Squares] = {
        "#": maze.around(maze.floor) ^ maze.floor,
        ".": maze.goals,
        "$": maze.boxes,
        "*": maze.boxes & maze.goals,
        "@": maze.hero,
        "+": maze.hero & maze.goals,
    }
    marks = {cell: mark for mark, squares in layers.items() for cell in maze.cells(squares)}
    columns, rows = (range(min(values), max(values) + 1) for values in zip(*marks, strict=True))
    return "\n".join("".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
