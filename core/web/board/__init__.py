"""The canvas on which a game is played."""
