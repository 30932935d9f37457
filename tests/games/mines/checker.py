"""Reads a hint as a player would, and checks it against the board. It shares no code with it."""

import re
from collections import Counter
from functools import cache
from itertools import product
from math import comb


class Board:
    def __init__(self, width, height, mines):
        self.mines, self.covered = set(mines), set(product(range(width), range(height)))
        self.near = {
            (x, y): set(product(range(x - 1, x + 2), range(y - 1, y + 2))) - {(x, y)} & self.covered
            for x, y in self.covered
        }
        self.number = {cell: len(near & self.mines) for cell, near in self.near.items()}
        self.flags, self.width, self.height = set(), width, height
        self._rows = [["?"] * width for _ in range(height)]

    def open(self, cell):
        waiting = [cell]
        while waiting:
            if (cell := waiting.pop()) in self.covered:
                assert cell not in self.mines
                self.covered.remove(cell)
                self.flags.discard(cell)
                self._rows[cell[1]][cell[0]] = str(self.number[cell])
                waiting += [] if self.number[cell] else self.near[cell]

    def rows(self):
        return ["".join(row) for row in self._rows]

    def touched(self, *numbers):
        return set().union(*(self.near[number] for number in numbers)) & self.covered

    def fillings(self, numbers, mines=(), safe=()):
        """By how many mines they use, the ways to satisfy these numbers with some squares given."""
        needs = {cell: self.number[cell] - len(self.near[cell] & set(mines)) for cell in numbers}
        free = {cell: self.touched(cell) - {*mines, *safe} for cell in numbers}
        if any(needs[cell] for cell in numbers if not free[cell]):
            return Counter()
        ways, left = {(frozenset(), 0): 1}, set().union(*free.values())
        nearby = set()
        while left:  # Along the edge of the numbers, so that few are part done at any time.
            square = min(nearby & left or left)
            left.remove(square)
            its = [cell for cell in self.near[square] if cell in needs]
            for cell in its:
                free[cell].remove(square)
            nearby = min(filter(None, (free[cell] for cell in its)), key=len, default=set())
            after = Counter()
            for ((begun, used), count), mine in product(ways.items(), (0, 1)):
                still = dict(begun)
                still |= {cell: still.get(cell, needs[cell]) - mine for cell in its}
                if all(0 <= still[cell] <= len(free[cell]) for cell in its):
                    key = frozenset(pair for pair in still.items() if free[pair[0]])
                    after[key, used + mine] += count
            ways = after
        return Counter({used: count for (_, used), count in ways.items()})

    def layouts(self, numbers, mines=()):
        """How many layouts of all the board's mines satisfy these numbers."""
        elsewhere = len(self.covered - self.touched(*numbers) - set(mines))
        left = len(self.mines) - len(mines)
        ways = self.fillings(numbers, mines)
        return sum(n * comb(elsewhere, left - used) for used, n in ways.items() if used <= left)


def check(board, hint):
    """Returns the kinds of its sentences."""
    drawn = {name: set(map(tuple, cells)) for name, cells in hint.items() if name != "text"}
    assert drawn["mines"] <= board.mines
    assert drawn["safe"] | drawn["shared"] | drawn["guess"] <= board.covered
    assert not drawn["safe"] & board.mines
    assert not (drawn["numbers"] | drawn["support"]) & board.covered
    reader, kinds = _Reader(board, **drawn), []
    for sentence in re.findall(r"\S[^.]*\.", hint["text"]):
        kind, words = _understood(sentence)
        assert getattr(reader, kind)(*words), (sentence, hint, board.rows())
        kinds.append(kind)
    assert ("ticked" in kinds) == bool(drawn["safe"])
    assert ("wrong_flags" in kinds) == bool(drawn["safe"] & board.flags)
    return kinds


NAME = r"((?:left |right |upper |lower )?\d)"
SENTENCES = {
    "ticked": r"So the (\d+)? ?ticked squares? (?:is|are) safe",
    "one_number": r"The framed (\d) already touches (a|\d) certain mines?",
    "outside": rf"The {NAME} touches (\d) certain mines? outside the stripes",
    "allows": rf"The {NAME} allows only (\d) mines? in the striped squares",
    "needs": rf"The {NAME} needs (\d) more, so its other covered squares? (is a mine|are mines)",
    "satisfies": rf"The {NAME} must have (\d) mines? in the stripes, which satisfies the {NAME}",
    "framed_touch": r"The framed numbers touch (\d+) certain mines?",
    "no_way": r"No way of satisfying the (\d+) framed numbers? puts a mine on a tick",
    "certain": r"(\d+) mines? (?:is|are) certain",
    "all_certain": r"(?:All|The board’s) (\d+) mines? (?:is|are) certain",
    "to_find": r"With exactly (\d+) mines? still to find, no way of .* puts one on a tick",
    "underlined": r"Underlined numbers prove the certain mines",
    "wrong_flags": r"Your (flag|flags) there (?:is|are) wrong",
    "none_safe": r"No square is certainly safe",
    "chance": r"The best guess is marked: its chance of a mine is (under |over )?(\d+)%",
}


@cache
def _understood(sentence):
    ((kind, found),) = [
        (kind, found)
        for kind, pattern in SENTENCES.items()
        if (found := re.fullmatch(pattern + r"\.", sentence))
    ]
    return kind, found.groups()


class _Reader:
    """A method for each kind of sentence says whether it is true."""

    def __init__(self, board, **drawn):
        self.board = board
        vars(self).update(drawn)
        self.certain_mines = self.mines  # those that the argument starts from

    def named(self, name):
        """The framed number of that name, its covered squares outside the stripes, and its twin."""
        one, other = sorted(self.numbers, key=lambda cell: cell[::-1])
        assert self.shared == self.board.touched(one) & self.board.touched(other)
        if place := name[:-2]:
            assert (place in ("left", "right")) == (one[1] == other[1])
            one, other = (one, other) if place in ("left", "upper") else (other, one)
        else:
            assert self.board.number[one] != self.board.number[other]
            one, other = (one, other) if self.board.number[one] == int(name) else (other, one)
        assert self.board.number[one] == int(name[-1])
        return int(name[-1]), self.board.touched(one) - self.shared

    def in_stripes(self):
        return len(self.shared & self.board.mines)

    def ticked(self, count):
        return len(self.safe) == int(count or 1)

    def one_number(self, number, count):
        (cell,) = self.numbers
        counts = {int(number), int(count.replace("a", "1")), self.board.number[cell]}
        return counts == {len(self.mines)} and self.board.touched(cell) == self.mines | self.safe

    def outside(self, name, count):
        self.certain_mines = self.named(name)[1] & self.mines
        return len(self.certain_mines) == int(count)

    def allows(self, name, count):
        number, own = self.named(name)
        return number - len(own & self.mines) == int(count) == self.in_stripes()

    def needs(self, name, count, mines):
        number, own = self.named(name)
        agrees = (mines == "is a mine") == (count == "1") and own <= self.mines
        return agrees and number - self.in_stripes() == int(count) == len(own)

    def satisfies(self, name, count, other):
        (number, own), (other_number, others) = self.named(name), self.named(other)
        is_forced = number - len(own) == int(count) == self.in_stripes()
        is_full = int(count) + len(others & self.mines) == other_number
        return is_forced and is_full and others - self.mines == self.safe

    def framed_touch(self, count):
        return len(self.board.touched(*self.numbers) & self.mines) == int(count)

    def no_way(self, count):
        ways = self.board.fillings(self.numbers, self.mines)
        without = self.board.fillings(self.numbers, self.mines, self.safe)
        within = self.safe <= self.board.touched(*self.numbers)
        return len(self.numbers) == int(count) and within and ways == without

    def certain(self, count):
        return len(self.mines) == int(count)

    def all_certain(self, count):
        return self.mines == self.board.mines and self.certain(count)

    def to_find(self, count):
        spoilt = (self.board.layouts(self.numbers, self.mines | {cell}) for cell in self.safe)
        return len(self.board.mines - self.mines) == int(count) and not any(spoilt)

    def underlined(self):
        board = self.board
        full = [cell for cell in self.support if len(board.touched(cell)) == board.number[cell]]
        harder = self.certain_mines - board.touched(*full)
        spared = (board.fillings(self.support, safe=[cell]) for cell in harder)
        return self.certain_mines <= board.touched(*self.support) and not any(spared)

    def wrong_flags(self, flags):
        return (flags == "flag") == (len(self.safe & self.board.flags) == 1)

    def none_safe(self):
        return len(self.guess) == 1

    def chance(self, beyond, percent):
        board = self.board
        numbers = set().union(*(board.near[cell] for cell in board.covered)) - board.covered
        risk = 100 * board.layouts(numbers, self.guess) / board.layouts(numbers)
        if beyond:
            return 0 < risk < 1 if beyond == "under " else 99 < risk < 100
        return abs(risk - int(percent)) <= 0.5
