"""Swap Puzzle: a gallery picture against the clock, and against par."""
