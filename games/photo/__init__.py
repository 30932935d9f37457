"""Photo Puzzle: drag the tiles of your own photo back into place."""
