"""How the computer thinks. Only the worker and scripts import this."""
