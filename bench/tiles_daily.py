"""A year of dailies for the two picture puzzles, each solved by following the hints."""

from datetime import date, timedelta
from statistics import mean

from bench.tools.table import print_table
from core.pictures.gallery import read_gallery
from games.tiles import rules
from games.tiles.daily import CUTS, daily
from games.tiles.rules import Puzzle
from games.tiles.shuffle import good_swap
from parlour.project import ROOT

QUICK = True


def swaps_to_solve(puzzle: Puzzle) -> int:
    tiles, swaps = rules.start(puzzle), 0
    while not rules.outcome(tiles):
        tiles, swaps = rules.apply(tiles, good_swap(tiles)), swaps + 1
    return swaps


def main(args: list[str]) -> None:
    gallery = read_gallery((ROOT / "static/gallery/gallery.json").read_bytes())
    days = [(date.today() + timedelta(ahead)).isoformat() for ahead in range(365)]
    rows = []
    for game in CUTS:
        puzzles = {daily(game, day, gallery) for day in days}
        swaps = [swaps_to_solve(puzzle) for puzzle in puzzles]
        rows.append((game, len(puzzles), min(swaps), mean(swaps), max(swaps)))
    print_table(["Game", "Different and solved", "Fewest swaps", "Mean", "Most"], rows)
