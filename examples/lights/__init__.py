"""Lights Out, the example of docs/adding-a-game.md.

Its modules import each other relatively, so that the folder can be copied under any name.
"""
