"""What the worker runs. Arguments and results are plain data."""

from core.jobs import Job
from core.play.review import Moment
from games.slide import daily as dailies
from games.slide import review as reviews
from games.slide import rules
from games.slide.notation import read_position
from games.slide.solver import portfolio

HINT_SECONDS, REVIEW_SECONDS = 0.5, 4


def daily(day: str) -> str:
    return rules.write_setup(dailies.daily(day))


def solve(position: str) -> Job[tuple[list[int], bool]]:
    best = yield from portfolio.solve(read_position(position), HINT_SECONDS)
    return best.moves, best.proven


def review(setup: str, moves: list[str]) -> Job[list[Moment]]:
    start, slides = rules.start(rules.read_setup(setup)), list(map(rules.read_move, moves))
    return reviews.review(start, slides, REVIEW_SECONDS)
