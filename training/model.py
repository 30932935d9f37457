"""The computer's network in floating point, and how it is fitted. See solver/network.py."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.blokus.pieces import PIECES
from games.blokus.solver.features import features
from games.blokus.solver.network import UNITS
from games.blokus.solver.position import Position
from games.blokus.variants import Variant

Floats = NDArray[np.float32]

BATCH = 256  # positions
EPOCHS = 32
FEWEST_STEPS = 1_000
LEARNING_RATE = 0.007
WARM_UP = 30  # steps
LARGEST_ERROR = 2.5  # squares; a larger one pulls no harder
_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)


def inputs(variant: Variant, positions: Sequence[Position]) -> Floats:
    """By position, colour and input. A colour that is out has only zeros, and so gains nothing."""
    batch, found = features(variant, positions)
    colours = len(variant.colours)
    words = np.frombuffer(b"".join(map(batch.as_bytes, found)), np.uint64)
    ones = np.bitwise_count(words).reshape(len(found), colours, len(positions), -1)
    sizes = (ones.astype(np.float32) @ np.ones(ones.shape[-1], np.float32)).T
    hands = np.array([position.hands for position in positions])[..., None]
    waits = (np.arange(colours) - [[position.turn] for position in positions])[..., None] % colours
    held = hands >> np.arange(len(PIECES)) & 1
    parts = [np.sqrt(sizes), held, waits / (colours - 1), np.ones_like(waits)]
    every: Floats = np.concatenate(parts, axis=-1, dtype=np.float32)
    every *= sizes[..., :1] > 0
    return every


def gains(weights: Floats, given: Floats) -> Floats:
    """What each colour has yet to gain, by position."""
    hidden = np.maximum(given.reshape(-1, len(weights)) @ weights, 0)
    answers: Floats = (hidden @ _SIGNS).reshape(given.shape[:-1])
    return answers


def errors(weights: Floats, given: Floats, wanted: Floats) -> Floats:
    """Only leads matter, so what all colours have in common is no error."""
    off = gains(weights, given) - wanted
    centred: Floats = off - off.mean(axis=1, keepdims=True)
    return centred


def fit(given: Floats, wanted: Floats, chance: np.random.Generator) -> Floats:
    """Adam, on inputs that are made uncorrelated: the features overlap far too much without.

    It starts afresh each time, because units die off when old weights are fitted again and again.
    """
    sample = given[chance.integers(len(given), size=10_000)].reshape(-1, given.shape[-1])
    variances, axes = np.linalg.eigh(sample.T.astype(float) @ sample / len(sample))
    whiten = (axes / np.sqrt(variances + 0.02)).astype(np.float32)
    weights: Floats = whiten @ chance.normal(0, 0.4, (len(whiten), UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    steps = max(FEWEST_STEPS, EPOCHS * len(given) // BATCH)
    for step in range(1, steps + 1):
        chosen = chance.integers(len(given), size=BATCH)
        batch = given[chosen]
        pull = np.clip(errors(weights, batch, wanted[chosen]), -LARGEST_ERROR, LARGEST_ERROR)
        rows = batch.reshape(-1, len(weights))
        slope = whiten.T @ (rows.T @ ((rows @ weights > 0) * pull.reshape(-1, 1))) * _SIGNS
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope * slope - square)
        rate = LEARNING_RATE * min(1, step / WARM_UP) * (1 - step / steps)
        weights -= whiten @ (rate * mean / np.sqrt(square / (1 - 0.99**step) + 1e-9))
    return weights
