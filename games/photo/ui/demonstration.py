"""Paints the demonstration."""

from functools import partial

from games.photo.demonstration import DEMONSTRATION
from games.tiles.ui.demonstration import load_tile_paint

load_paint = partial(load_tile_paint, setup=DEMONSTRATION.setup)
