"""What stands round every game's board, and how a game is opened."""
