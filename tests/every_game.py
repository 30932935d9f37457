"""Every declared game behind one face, for the tests that each must pass."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from core.play.play import play_class_in
from core.play.record import Record
from parlour.games import declared
from parlour.project import ROOT


class Game(NamedTuple):
    """What tests/games/<name>/contract.py defines."""

    name: str
    rules: ModuleType
    results: ModuleType
    setup: Callable  # dice -> a setup
    any_move: Callable  # state, dice -> a move that may or may not be legal
    good_move: Callable  # state, dice -> a legal move that leads on to the end
    daily: Callable  # day -> a written setup

    @property
    def play_class(self):
        return play_class_in(self._module("play"), self._package.rpartition(".")[2])

    @property
    def demonstration(self):
        return self._module("demonstration").DEMONSTRATION

    def optional(self, module, name, default=None):
        with suppress(ModuleNotFoundError):
            return getattr(self._module(module), name)
        return default

    @property
    def _package(self):
        return self.rules.__package__ if self.name not in BY_NAME else f"games.{self.name}"

    def _module(self, name):
        return import_module(f"{self._package}.{name}")

    def played(self, setup, dice, length=10_000):
        """A record of good moves, a second apart: to the end, or up to a length."""
        record = Record(self.name, self.rules.write_setup(setup), started=True)
        state = self.rules.start(setup)
        while not self.rules.outcome(state) and record.cursor < length:
            move = self.good_move(state, dice)
            state = self.rules.apply(state, move)
            record = record.with_move(self.rules.write_move(move), record.elapsed + 1000)
        return record


def read_as(kind, path, **known):
    """The named tuple whose other fields are defined in one of a game's files."""
    found = vars(import_module(path[:-3].replace("/", "."))) if (ROOT / path).exists() else {}
    fields = kind._field_defaults | found | known
    if missing := [name for name in kind._fields if name not in fields]:
        raise LookupError(f"{path} must define {', '.join(missing)}. See {kind.__module__}.")
    return kind(*(fields[name] for name in kind._fields))


BY_NAME = {
    game.name: read_as(Game, f"tests/games/{game.name}/contract.py", name=game.name)
    for game in declared()
}
GAMES = list(BY_NAME.values())
