"""Blokparty: the review's estimates against the final scores of finished games.

python3 -m parlour bench blokus_review FOLDER
"""

from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from statistics import linear_regression, mean

from bench.tools.table import print_table
from core.jobs import finish
from games.blokus import rules
from games.blokus.estimates import leads_over_time
from games.blokus.formats import blksgf
from games.blokus.scoring import seat_totals
from games.blokus.state import State
from parlour.errors import CommandError

QUICK = False
STAGES = 4


def leads_on_the_board(state: State) -> list[int]:
    totals = seat_totals(state)
    return [total - max(totals[:at] + totals[at + 1 :]) for at, total in enumerate(totals)]


def main(args: list[str]) -> None:
    games = [blksgf.read(path.read_text()) for each in args for path in Path(each).glob("*.blksgf")]
    if not (games := [game for game in games if game.state.turn is None]):
        raise CommandError("Name a folder that holds finished games as .blksgf files.")
    samples = defaultdict(list)
    for moves, end, _ in games:
        states = list(accumulate(moves, rules.apply, initial=rules.start(end.setup)))
        estimates, final = finish(leads_over_time(end.setup, moves)), leads_on_the_board(end)
        for at in range(len(moves)):
            row = estimates[at], leads_on_the_board(states[at]), final
            samples[end.variant.key, 1 + at * STAGES // len(moves)].append(row)
    rows = []
    for (variant, stage), positions in sorted(samples.items()):
        seats = [each for position in positions for each in zip(*position, strict=True)]
        estimated, _, real = zip(*seats, strict=True)
        rows.append(
            (
                f"{variant}, quarter {stage}",
                mean(abs(estimate - final) for estimate, _, final in seats),
                mean(abs(now - final) for _, now, final in seats),
                linear_regression(estimated, real).slope,
                100 * mean(final[each.index(max(each))] >= 0 for each, _, final in positions),
            )
        )
    headings = ["Mean error", "That of the live score", "Real points for one", "Winner named, %"]
    print_table([f"{len(games)} games", *headings], rows)
