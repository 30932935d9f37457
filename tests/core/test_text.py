import subprocess
import sys

from core.text import decode
from parlour import dependencies, games
from parlour.build import licences
from parlour.project import ROOT


def test_a_letter_far_into_a_file_counts():
    text = "#####\n" * 50_000 + "Café"
    assert decode(text.encode()) == text


def test_the_command_and_the_api_need_no_dependency():
    modules = [f"games.{path.parent.name}.api" for path in ROOT.glob("games/*/api.py")]
    assert 0 < len(modules) <= len(games.declared())
    code = f"import parlour.cli, {', '.join(modules)}"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT).returncode == 0


def test_each_dependency_ships_with_its_terms():
    for title, terms in dependencies.licences().items():
        assert "permission" in terms.lower()
        assert title in licences.text().decode()
