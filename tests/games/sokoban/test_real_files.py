"""Other people's files, as they are found."""

import json

from games.sokoban.api import read_levels, replay


def test_every_file_gives_the_counts_of_an_independent_parser(shared_levels):
    for name, expected in json.loads((shared_levels / "expected.json").read_text()).items():
        levels = read_levels((shared_levels / name).read_bytes())
        boards = [level["board"].split("\n") for level in levels]
        oddities = expected.pop("oddities", {})
        assert expected == {
            "levels": len(levels),
            "max_width": max(len(row) for board in boards for row in board),
            "max_height": max(map(len, boards)),
            "boxes_total": sum(row.count(box) for rows in boards for row in rows for box in "$*"),
        }, name
        broken = [number for number, level in enumerate(levels, 1) if level["problem"]]
        assert broken == oddities.get("players!=1", []) + oddities.get("row_edge_not_wall", [])


def test_files_from_russian_and_japanese_windows_keep_their_titles(shared_levels):
    folder = shared_levels / "saved"
    for name, titles in json.loads((folder / "expected.json").read_bytes()).items():
        levels = read_levels((folder / name).read_bytes())
        assert [(each["title"], each["problem"]) for each in levels] == [(t, None) for t in titles]


def test_awkward_layouts_are_read_by_the_format(shared_levels):
    def read(name):
        return read_levels((shared_levels / "sok" / f"jsoko_{name}.sok").read_bytes())

    titles = [level["title"] for level in read("title_test")]
    assert titles == ["Title 1", "Title 2", "Title 3", "#50 (3)"]
    (quoted,) = read("email_quotes")
    assert (quoted["problem"], len(quoted["solutions"])) == (None, 2)
    levels = {level["title"]: level for level in read("Parsing")}
    assert [title for title, level in levels.items() if level["problem"]] == ["Invalid"]
    original = levels["Original 1"]
    (solution,) = original["solutions"]
    assert replay(original["board"], solution) == {"solved": True, "moves": 230, "pushes": 97}


def test_every_cavepacker_solution_replays_to_a_win(cavepacker_maps):
    wins = [
        replay(path.with_suffix(".sok").read_text("latin-1"), path.read_text())["solved"]
        for path in cavepacker_maps.glob("*.sol")
    ]
    assert wins == [True] * 1011
