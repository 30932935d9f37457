"""Lessons and drills: positions in which to find a safe square."""
