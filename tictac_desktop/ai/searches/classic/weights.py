"""The fitted numbers behind the evaluation and the move order, and the file that holds them."""

import math
import sys
import zlib
from array import array
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.assets import resource

WEIGHTS_FILE = resource("ai", "classic-weights.bin")
_HEADER = b"TicTac Classic weights 3\n"

NEAR = 5  # A recent mark draws moves to the squares that are fewer steps than this away.

# Each table's indices, and the power of two that stands for 1.0 in it. A *role* is 0 for the player
# to move and 1 for the other. *Pressed* is 1 if the player to move faces a fork.
TABLES = {
    # A feature's units as its player sees it, and then as the opponent does.
    "inputs": ((sizes.FEATURES, sizes.BOTH), sizes.VALUE_BITS),
    "hidden": ((sizes.HIDDEN, sizes.SUMMARY), sizes.WEIGHT_BITS),
    "biases": ((sizes.CONTEXTS, sizes.HIDDEN), sizes.VALUE_BITS),
    "outputs": ((sizes.OUTPUTS, sizes.HIDDEN), sizes.WEIGHT_BITS),
    "interests": ((sizes.BOTH, sizes.HIDDEN), sizes.WEIGHT_BITS),
    "interest_biases": ((sizes.BOTH,), sizes.VALUE_BITS),
    # By pressed, role and pattern.
    "patterns": ((2, 2, sizes.PATTERNS), sizes.RATING_BITS),
    # By pressed, the mover's threat and the other's.
    "threats": ((2, 16, 16), sizes.RATING_BITS),
    # By role, the longer distance from their last mark, and the shorter.
    "nearness": ((2, NEAR, NEAR), sizes.RATING_BITS),
}


@dataclass(frozen=True)
class Weights:
    """The `TABLES`, as 16-bit numbers, each flattened in the order of its indices."""

    inputs: "array[int]"
    hidden: "array[int]"
    biases: "array[int]"
    outputs: "array[int]"
    interests: "array[int]"
    interest_biases: "array[int]"
    patterns: "array[int]"
    threats: "array[int]"
    nearness: "array[int]"

    def save(self, path: Path) -> None:
        numbers = array("h")
        for name in TABLES:
            numbers += getattr(self, name)
        if sys.byteorder == "big":
            numbers.byteswap()
        path.write_bytes(_HEADER + zlib.compress(numbers.tobytes(), 9))


@cache
def load_weights(path: Path = WEIGHTS_FILE) -> Weights:
    """Raises ValueError if the file is not one that `Weights.save` wrote."""
    data = path.read_bytes()
    try:
        numbers = array("h", zlib.decompress(data.removeprefix(_HEADER)))
    except zlib.error:
        numbers = array("h")
    lengths = {name: math.prod(shape) for name, (shape, _) in TABLES.items()}
    # The compiled search checks no index, so the sizes must be right.
    if len(numbers) != sum(lengths.values()):
        raise ValueError(f"{path} does not hold the weights of this version")
    if sys.byteorder == "big":
        numbers.byteswap()
    tables, start = {}, 0
    for name, length in lengths.items():
        tables[name] = numbers[start : start + length]
        start += length
    return Weights(**tables)
