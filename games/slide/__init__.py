"""Slide: the 15-puzzle, from 2×2 to 10×10, with numbers or a picture."""
