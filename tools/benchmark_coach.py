"""Time the coach on seeded games between computer players, or count what its reviews find.

python -m tools.benchmark_coach --game 11x11 --moves 40 --games 3
python -m tools.benchmark_coach --game 11x11 --losses 3 4 --games 10
"""

import argparse
import itertools
import sys
import time
from collections.abc import Iterator

from tictac_desktop.ai import choose_move, review_game
from tictac_desktop.ai.coach.analysis import rank_moves
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.results import Review
from tictac_desktop.ai.coach.review import review
from tictac_desktop.engine import PRESETS, Position, Rules

GAMES = PRESETS | {"15x15": Rules(15, 15, 5)}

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


def won_games(rules: Rules, levels: list[int]) -> Iterator[Position]:
    """Games that somebody won, with `levels` taking turns to start."""
    for seed in range(_SEEDS):
        position = Position(rules)
        while position.outcome is None:
            level = levels[(position.to_move + seed) % len(levels)]
            position = position.play(choose_move(position, level, seed=seed))
        if position.outcome.winner is not None:
            yield position


def count_findings(lost: list[Position]) -> str:
    blamed = decided = 0
    for game in lost:
        assert game.outcome
        findings = [each for each in review_game(game) if each.player != game.outcome.winner]
        blamed += bool(findings)
        decided += any(each.decisive for each in findings)
    return f"Of {len(lost)} losses, {blamed} have a loser's fault, and {decided} a decisive one"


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
        next(rank_moves(middle))
        report += f", first analysis {time.perf_counter() - start:.2f} s"
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="11x11")
    parser.add_argument("--moves", type=int, default=40)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--losses", type=int, nargs="+", metavar="LEVEL", help="between these")
    arguments = parser.parse_args()
    if arguments.losses:
        lost = won_games(GAMES[arguments.game], arguments.losses)
        print(count_findings(list(itertools.islice(lost, arguments.games))))
        return 0
    chosen = list(itertools.islice(games(GAMES[arguments.game], arguments.moves), arguments.games))
    if not chosen:
        parser.error(f"no game lasted {arguments.moves} moves")
    for game in chosen:
        print(measure(game), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
