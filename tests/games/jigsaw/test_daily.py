"""The pinned dailies, cut and deal, on which saved games depend. They run under Pyodide too."""

from zlib import crc32

from games.jigsaw import rules
from games.jigsaw.jobs import daily

PINNED = [
    "barcelona-courtyard,10x6,1111,871549276,0",
    "otters,10x6,938,316735588,0",
    "mountain-lake,10x6,1042,325902259,0",
    "crab,10x6,938,714379684,0",
    "old-world-map,12x5,1200,30325148,0",
    "green-heron,7x9,1037,416622059,0",
    "tea-gardens,10x6,1111,933297725,0",
]


def checksum(points):
    return crc32(" ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points).encode())


def test_past_dailies_never_change():
    assert [daily(f"2026-12-{day}") for day in range(25, 32)] == PINNED


def test_the_cut_of_a_saved_game_never_changes():
    cut = rules.read_setup("cat,12x8,975,123456789,0").cut
    assert checksum(point for edge in cut.across + cut.down for point in edge) == 2045633388


def test_the_pieces_of_a_saved_game_start_where_they_did():
    setups = "cat,12x8,975,123456789,0", "cat,5x7,1210,42,1"
    tables = [rules.start(rules.read_setup(setup)) for setup in setups]
    groups = [group for table in tables for group in table.groups()]
    assert checksum(group.to_table(1) + group.queue for group in groups) == 3456493625
