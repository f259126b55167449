"""Review games of Line choice between levels 2 to 4, and measure what the coach says of them.

python -m tools.line_choice_moments --games 40
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import mean

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.coach.results import Review
from tictac_desktop.ai.coach.review import review
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import PRESETS, Position

RULES = PRESETS["line-choice"]


def played(seed: int) -> Position:
    levels, position = random.Random(seed).choices((2, 3, 4), k=2), Position(RULES)
    while position.outcome is None:
        position = position.play(choose_move(position, levels[position.to_move], seed=seed))
    return position


def reviewed(game: Position, seconds: float) -> Review:
    *_, result = review(game, seconds=seconds)
    assert isinstance(result, Review)
    return result


def graph(name: str, curves: Sequence[Sequence[float]]) -> str:
    """Each curve is X's share after each move, and ends with the result."""
    error = mean((share - curve[-1]) ** 2 for curve in curves for share in curve[:-1])
    swings = mean(sum(abs(a - b) > 0.5 for a, b in pairwise(curve)) for curve in curves)
    return f"{name}: mean squared error {error:.3f}, {swings:.1f} jumps of over a half in a game"


def foresight(games: Sequence[Position], reviews: Sequence[Review]) -> str:
    """How often whoever has more safe lines goes on to win, and is proved to with best play."""
    won, proved = [], []
    for game, result in zip(games, reviews, strict=True):
        positions = accumulate(game.moves[:-1], Position.play, initial=game.start)
        for position, value in zip(positions, result.standing, strict=False):
            if lead := ai_of(RULES).lead(position, 0):
                won.append(lead * result.standing[-1].score > 0)
                proved += [lead * value.score > 0] if value.proved else []
    return f"More safe lines: wins {mean(won):.0%}, and {mean(proved):.0%} with best play"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=10.0, help="for each review")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    arguments = parser.parse_args()
    games = [played(arguments.seed + number) for number in range(arguments.games)]
    reviews = [reviewed(game, arguments.seconds) for game in games]
    moments = [moment for result in reviews for moment in result.moments]
    print("Games by their moments:", sorted(Counter(len(r.moments) for r in reviews).items()))
    print("Moments by fault:", Counter(moment.kind.name for moment in moments).most_common())
    reasons = Counter(moment.reason.name for moment in moments)
    for name, count in reasons.most_common():
        print(f"{count:4} {count / len(moments):4.0%}  {name}")
    print(foresight(games, reviews))
    print(graph("Chances", [[x for x, _ in r.chances] for r in reviews]))
    print(graph("Best play", [[(1 + v.score) / 2 for v in r.standing] for r in reviews]))
    return int(2 * max(reasons.values()) > len(moments))


if __name__ == "__main__":
    sys.exit(main())
