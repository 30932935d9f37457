"""Blokparty: the corner-to-corner board game, for one to four players."""
