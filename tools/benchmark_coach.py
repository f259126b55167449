"""Time the coach on seeded games between computer players.

python -m tools.benchmark_coach --game 11x11 --moves 40 --games 3
"""

import argparse
import itertools
import sys
import time
from collections.abc import Iterator

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.coach.analysis import analyse
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.results import Review
from tictac_desktop.ai.coach.review import review
from tictac_desktop.engine import PRESETS, Position, Rules

_LEVEL = 3
_SEEDS = 2000


def games(rules: Rules, moves: int) -> Iterator[Position]:
    """Games that last at least `moves` moves, cut off there."""
    for seed in range(_SEEDS):
        position = Position(rules)
        for _ in range(moves):
            if position.outcome is not None:
                break
            position = position.play(choose_move(position, _LEVEL, seed=seed))
        else:
            yield position


def measure(game: Position) -> str:
    middle = Position.after(game.rules, game.moves[: len(game.moves) // 2])
    start = time.perf_counter()
    *_, result = review(game)
    assert isinstance(result, Review)
    proved = sum(value.proved for value in result.standing)
    report = (
        f"review {time.perf_counter() - start:.1f} s"
        f" ({proved} positions proved, {len(result.findings)} findings)"
    )
    start = time.perf_counter()
    hint(middle)
    report += f", hint {time.perf_counter() - start:.2f} s"
    if game.rules.players == 2:
        start = time.perf_counter()
        next(analyse(middle))
        report += f", first analysis {time.perf_counter() - start:.2f} s"
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=PRESETS, default="11x11")
    parser.add_argument("--moves", type=int, default=40)
    parser.add_argument("--games", type=int, default=3)
    arguments = parser.parse_args()
    chosen = list(
        itertools.islice(games(PRESETS[arguments.game], arguments.moves), arguments.games)
    )
    if not chosen:
        parser.error(f"no game lasted {arguments.moves} moves")
    for game in chosen:
        print(measure(game), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
