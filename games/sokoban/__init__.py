"""Pixel Hero: Sokoban with an editor, links to friends and a solver."""
