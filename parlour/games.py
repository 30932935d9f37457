"""The games as they are declared: by name in games/list.toml, and each in its own game.toml."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from parlour.errors import CommandError
from parlour.project import ROOT


class Game(NamedTuple):
    """All but the first field are the keys of a game.toml."""

    folder: Path
    title: str
    pitch: str
    picture: str
    cut: bool = False
    takes: Sequence[str] = ()
    alias: str = ""

    @property
    def name(self) -> str:
        return self.folder.name


def declared(examples: Sequence[str] = ()) -> list[Game]:
    """In the home screen's order, and then the named folders of examples/."""
    names = tomllib.loads((ROOT / "games/list.toml").read_text("utf-8"))["games"]
    if unlisted := {path.parent.name for path in ROOT.glob("games/*/game.toml")} - {*names}:
        raise CommandError(f"games/list.toml does not list {', '.join(sorted(unlisted))}.")
    folders = [ROOT / "games" / name for name in names]
    return [read(folder) for folder in folders + [ROOT / "examples" / name for name in examples]]


def read(folder: Path) -> Game:
    try:
        game = Game(folder, **tomllib.loads((folder / "game.toml").read_text("utf-8")))
        for needed in game.picture, "screen.py":
            (folder / needed).stat()
    except (OSError, ValueError, TypeError) as error:
        raise CommandError(f"{folder / 'game.toml'} does not declare a game: {error}") from error
    return game
