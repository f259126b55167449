"""Checks that level 6, as X, wins 6×6 against every defence, and how long it takes over a move."""

import argparse
import random
import time

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.searches import classic
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.threats import finishing_squares


def wins_against_every_defence(
    start: Position, seconds: float, rng: random.Random, times: list[float] | None = None
) -> int | None:
    """The most marks at which the player to move wins; None if some defence escapes.

    The time of each move is added to `times`.
    """
    waiting, seen, longest = [start], set(), 0
    while waiting:
        position = waiting.pop()
        if position.outcome is not None:
            return None
        began = time.perf_counter()
        position = position.play(classic.choose(position, MASTER, Budget(seconds), rng))
        if times is not None:
            times.append(time.perf_counter() - began)
        if position.outcome is not None:
            if position.outcome.winner is None:
                return None
            longest = max(longest, position.marks)
        elif position.cells not in seen:
            seen.add(position.cells)
            waiting += _defences(position)
    return longest


def _defences(position: Position) -> list[Position]:
    """Every reply, though one stands for all those that leave a finishing square open."""
    moves = position.empty_squares()
    if finishes := finishing_squares(position, 1 - position.to_move):
        urgent = finishes + finishing_squares(position, position.to_move)
        moves = urgent + [move for move in moves if move not in urgent][:1]
    return [position.play(move) for move in moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2.0, help="time a move")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    times: list[float] = []
    start, rng = Position(PRESETS["6x6"]), random.Random(arguments.seed)
    marks = wins_against_every_defence(start, arguments.seconds, rng, times)
    if marks is None:
        raise SystemExit("A defence escaped.")
    print(f"X always won, within {marks} marks. {len(times)} moves, at most {max(times):.3f} s.")


if __name__ == "__main__":
    main()
