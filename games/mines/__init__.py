"""Emoji Minesweeper."""
