"""Undo and redo that go by a person's turns, and step over the computer's moves."""

from core.play.session import Session
from games.blokus.seats import PERSON, read_players, to_move
from games.blokus.state import Move, Setup, State

Game = Session[Setup, State, Move]


def can_undo(game: Game) -> bool:
    return _last_turn(game) is not None or game.replaced_a_game


def undo(game: Game) -> None:
    """Back to the last turn of a person; before the first, to the game that this one replaced."""
    game.catch_up()
    if (cursor := _last_turn(game)) is None:
        game.undo_game()
    else:
        game.seek(cursor)


def redo(game: Game) -> None:
    """A person's move comes back with the answers that the computer gave."""
    game.catch_up()
    record = game.record.get()
    if record.cursor == len(record.moves):
        game.redo()
    else:
        turn = _first_turn_in(game, range(record.cursor + 1, len(record.moves)))
        game.seek(len(record.moves) if turn is None else turn)


def _last_turn(game: Game) -> int | None:
    return _first_turn_in(game, range(game.record.get().cursor)[::-1])


def _first_turn_in(game: Game, cursors: range) -> int | None:
    players = read_players(game.record.get().notes, game.setup.get())
    return next((at for at in cursors if to_move(game.state_at(at), players) == PERSON), None)
