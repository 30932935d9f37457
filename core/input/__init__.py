"""Pointer events become gestures, and key events become names, with no browser."""
