"""The best square to open when none is certain.

In order: perfect play if few layouts are left; a 50/50 that can never be avoided, since it
may tell us something; else the square most likely to survive both this move and the next.
"""

from core.jobs import Job
from games.mines.grid import Grid, Squares, each, first, union
from games.mines.solver.endgame import perfect_guess
from games.mines.solver.fifty_fifty import fifty_fifties, unavoidable
from games.mines.solver.odds import Analysis, Memo, Odds, count
from games.mines.solver.position import Puzzle

ENDGAME_LAYOUTS = 1_500
SAFETY_MARGIN = 0.88  # squares are compared if they are at least this safe, relative to the safest
MOST_CANDIDATES = 20
OUTSIDE_CANDIDATES = 6
PROGRESS_BONUS = 0.05  # the worth of getting a certain move, beyond surviving it
RUNNER_UP_SHARE = 0.2  # how much the second-safest next move counts
FIFTY_FIFTY_BONUS = 0.45
NEGLIGIBLE = 0.004


def best_guess(analysis: Analysis) -> Job[Squares]:
    position, puzzle, odds = analysis
    grid = position.grid
    if odds.layouts <= ENDGAME_LAYOUTS and (square := (yield from perfect_guess(grid, puzzle))):
        return square
    memo: Memo = {}
    spots = yield from fifty_fifties(analysis, memo)
    if square := unavoidable(analysis, spots):
        return square

    # Layouts with a 50/50 are half lost already, so dying in them costs half as much.
    bonus: dict[Squares, float] = {}
    for spot in spots:
        for square in each(spot.these | spot.those | spot.walls):
            bonus[square] = max(bonus.get(square, 1), 1 + FIFTY_FIFTY_BONUS * spot.chance)
    safety = {square: 1 - odds.risk(square) for square in _candidates(analysis)}
    promise = {square: safety[square] * bonus.get(square, 1) for square in safety}
    ranked = sorted(promise, key=promise.__getitem__, reverse=True)
    best, choice, floor = 0.0, safest(analysis), 0.0
    for square in ranked[:MOST_CANDIDATES]:
        if promise[square] < floor:
            break
        factor = bonus.get(square, 1)
        score = yield from _outlook(analysis, square, best / factor, memo)
        if score * factor > best:
            best, choice = score * factor, square
            floor = floor or SAFETY_MARGIN * promise[square]
    return choice


def safest(analysis: Analysis) -> Squares:
    undecided = analysis.puzzle.undecided
    box, _ = min((b for b in analysis.odds.boxes if b[0] & undecided), key=lambda box: box[1])
    return first(box)


def _candidates(analysis: Analysis) -> list[Squares]:
    """The squares by the numbers, and of the others those that have the fewest unknowns around."""
    grid, puzzle = analysis.position.grid, analysis.puzzle
    frontier = union(squares for squares, _ in puzzle.clues)
    outside = puzzle.undecided & ~frontier
    rim = grid.spread(grid.all ^ outside) | grid.corners
    unlike: dict[tuple[int, int, Squares], Squares] = {}
    for square in each(outside & rim):
        near = grid.around(square)
        if near & puzzle.undecided:
            key = (near & outside).bit_count(), (near & frontier).bit_count(), near & frontier
            unlike.setdefault(key, square)
    likely = sorted(unlike, key=lambda key: 2 * key[0] + key[1])[:OUTSIDE_CANDIDATES]
    return [*(unlike[key] for key in likely), *each(frontier)]


def _outlook(analysis: Analysis, square: Squares, to_beat: float, memo: Memo) -> Job[float]:
    """The chance to survive this square and the next move, with a bonus for progress.

    It is 0 for a square whose number is known already, and once it cannot reach `to_beat`.
    """
    position, puzzle, odds = analysis
    clues, undecided, mines = puzzle.assuming(safe=square)
    near = position.grid.around(square) & undecided
    safety = unseen = 1 - odds.risk(square)
    score = 0.0
    for number in range(near.bit_count() + 1):
        if score + unseen * (1 + PROGRESS_BONUS) <= to_beat:
            return 0
        if unseen < NEGLIGIBLE * safety:
            return score + unseen * safety
        then = Puzzle([*clues, (near, number)], undecided, mines)
        next_odds = yield from count(then, memo)
        if chance := next_odds.layouts / odds.layouts:
            if chance > safety * (1 - 1e-9):
                return 0
            score += chance * _next_move(position.grid, then, next_odds)
            unseen -= chance
    return score


def _next_move(grid: Grid, puzzle: Puzzle, odds: Odds) -> float:
    """How good the two safest squares are, leaving out those that plainly could tell nothing."""
    unknown, known_sums = puzzle.undecided & ~odds.mines, {clue[0] for clue in puzzle.clues}
    safeties: list[float] = []
    for box, mined in sorted(odds.boxes, key=lambda box: box[1]):
        for square in each(box):
            near = grid.spread(square) & unknown
            if near != square and (near not in known_sums or not mined):
                safeties.append(1 - mined / odds.layouts)
            if len(safeties) == 2:
                best, runner_up = safeties
                progress = PROGRESS_BONUS if best == 1 else 0
                return best + RUNNER_UP_SHARE * (runner_up - best) + progress
    return max([0.5, *safeties])
