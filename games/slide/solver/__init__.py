"""Solving a sliding puzzle: at once by the method, and then ever shorter while there is time."""
