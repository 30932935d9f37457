"""Blokparty: a year of dailies, each solved again and then played out by the rules.

python3 -m parlour bench blokus_daily [DAYS]
"""

import time
from datetime import date, timedelta
from statistics import median

from bench.tools.table import print_table
from core.jobs import finish
from games.blokus import jobs, rules
from games.blokus.daily import MOST_WINNING_MOVES
from games.blokus.scoring import winners
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame
from parlour.errors import CommandError

QUICK = False
FIRST_DAY = date(2027, 1, 1)


def measure(day: str) -> dict[str, float]:
    began = time.process_time()
    setup = finish(jobs.daily(day))
    made = time.process_time()
    start = state = rules.start(rules.read_setup(setup))
    while state.turn is not None:
        state = rules.apply(state, finish(bot.solve(state)))
    played = time.process_time()
    endgame = Endgame(start)
    winning = sum(finish(endgame.secures(play, 1)) for play in endgame.plays)
    if winners(state) != [0] or not 1 <= winning <= MOST_WINNING_MOVES:
        raise CommandError(f"The daily of {day} is not a forced win with few first moves.")
    return {
        "CPU seconds to make": made - began,
        "CPU seconds to play out exactly": played - made,
        "First moves": len(endgame.plays),
        "First moves that win": winning,
        "Pieces that Red places": len(state.sides[0].placed) - len(start.sides[0].placed),
    }


def main(args: list[str]) -> None:
    count = int(args[0]) if args else 365
    days = [measure((FIRST_DAY + timedelta(number)).isoformat()) for number in range(count)]
    columns = {name: [day[name] for day in days] for name in days[0]}
    rows = [(name, min(values), median(values), max(values)) for name, values in columns.items()]
    print_table([f"{count} dailies, all checked", "Least", "Median", "Most"], rows)
