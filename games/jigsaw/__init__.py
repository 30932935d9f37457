"""Jigsaw: interlocking pieces, cut from any picture."""
