"""What the tests of every game need to steer Jigsaw."""

from e2e.games.jigsaw.moves import carry

dialog_keys = ["O", "E"]


def perform(player, table, move):
    (place,) = move
    carry(player, table, place.piece, complex(place.x, place.y))
