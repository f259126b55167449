"""Fits the Classic weights to the games that `selfplay` saved.

The evaluation learns each position's value and tension, and the size of its own error. The move
order learns the best move.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tictac_desktop.ai.searches.classic.sizes import BLOCK
from tictac_desktop.ai.searches.classic.weights import WEIGHTS_FILE
from tools.classic.model import Loss, Model
from tools.classic.positions import Positions, read_positions

BATCH = 512
RATE = 0.004
PACES = (1.5, 1, 1, 1, 1, 3, 10)  # How much faster each of the parameters learns.
DECAY = 0.1
HELD_OUT = 50  # One position in so many, from the last games, shows how the fit carries over.


def fit(data: Positions, epochs: int) -> Model:
    """Adam with weight decay, at a rate that falls to 0."""
    model, rng = Model(), np.random.default_rng(0)
    count = len(data.chance)
    used = count - count // HELD_OUT - 1
    batches = max(1, used // BATCH)
    means = [np.zeros_like(parameter) for parameter in model.parameters]
    squares = [np.zeros_like(parameter) for parameter in model.parameters]
    step = 0
    for epoch in range(epochs):
        losses = []
        for batch in np.array_split(rng.permutation(used), batches):
            loss, slopes = model.slopes(data, batch, rng.integers(BLOCK**2, size=len(batch)))
            losses.append(loss)
            step += 1
            rate = RATE * min(step / 100, 1 - step / (epochs * batches))
            for parameter, slope, mean, square, pace in zip(
                model.parameters, slopes, means, squares, PACES, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += max(0.005, 1 / step) * (slope * slope - square)
                parameter -= rate * (pace * mean / (np.sqrt(square) + 0.01) + DECAY * parameter)
        unseen = np.array_split(np.arange(used, count), max(1, (count - used) // BATCH))
        held = np.mean(
            [model.slopes(data, batch, np.zeros_like(batch))[0] for batch in unseen], axis=0
        )
        print(f"{epoch + 1}: loss {np.mean(losses, axis=0).round(4)}, held out {held.round(4)}")
    return model


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files from selfplay")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args(arguments)
    data = read_positions(options.games)
    print(f"{len(data.chance)} positions. The losses: {', '.join(Loss._fields)}.")
    fit(data, options.epochs).weights().save(options.output)


if __name__ == "__main__":
    main()
