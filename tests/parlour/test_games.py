"""Declaring a game, and what follows from that."""

import pytest

from parlour import games, pyodide_tests
from parlour.build import cards
from parlour.errors import CommandError
from parlour.project import ROOT

DECLARATION = 'title = "Fox & <Geese>"\npitch = "Hem it in."\npicture = "card.svg"\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The only game of another project."""
    monkeypatch.setattr(games, "ROOT", tmp_path)
    folder = tmp_path / "games" / "fox"
    folder.mkdir(parents=True)
    (folder.parent / "list.toml").write_text('games = ["fox"]')
    for name, text in {"game.toml": DECLARATION, "card.svg": "<svg/>", "screen.py": ""}.items():
        (folder / name).write_text(text)
    return folder


def home_screen(declared):
    static = {f"build/cards/{name}": content for name, content in cards.files(declared).items()}
    return cards.written_into((ROOT / "index.html").read_bytes(), static).decode()


def test_every_game_has_a_card_and_a_daily_on_the_home_screen():
    declared = games.declared()
    page = home_screen(declared)
    assert page.count("data-game=") == len(declared)
    for mark in 'data-game="{}"', 'href="#/daily/{}"':
        places = [page.index(mark.format(game.name)) for game in declared]
        assert places == sorted(places)


def test_a_card_says_what_its_game_declares(folder):
    (folder / "game.toml").write_text(DECLARATION + 'takes = [".a", ".b"]\nalias = "geese"')
    (folder / "card.css").write_text('a { background: url("card.svg") }')
    page = home_screen(declared := games.declared())
    assert 'href="#/fox" data-game="fox" data-alias="geese" data-takes=".a .b"' in page
    assert "<h2>Fox &amp; &lt;Geese&gt;</h2>" in page
    assert 'src="static/build/cards/fox/card.svg"' in page
    assert cards.files(declared)["fox/card.svg"] == b"<svg/>"
    assert b'url("../cards/fox/card.svg")' in cards.style(declared)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECLARATION + "colour = 1", "colour"),
        (DECLARATION.replace("pitch", "# pitch"), "pitch"),
        (DECLARATION.replace("card", "lost"), "lost.svg"),
        (DECLARATION + "cut = yes", "line 4"),
    ],
)
def test_a_faulty_declaration_is_refused_with_its_cause(folder, text, cause):
    (folder / "game.toml").write_text(text)
    with pytest.raises(CommandError, match=f"fox.game.toml.*{cause}"):
        games.declared()


def test_a_game_that_is_left_off_the_list_is_named(folder):
    (folder.parent / "list.toml").write_text("games = []")
    with pytest.raises(CommandError, match="does not list fox"):
        games.declared()


def test_the_dice_and_every_games_dailies_run_under_pyodide():
    dailies = {f"tests/games/{game.name}/test_daily.py" for game in games.declared()}
    assert {"tests/core/test_dice.py", *dailies} <= set(pyodide_tests.selection())


def test_a_game_without_pinned_dailies_fails_the_run_under_pyodide(folder):
    with pytest.raises(CommandError, match="Nothing matches tests/games/fox/test_daily"):
        pyodide_tests.selection()
