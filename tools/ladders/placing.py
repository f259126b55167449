"""How well 40 games against My level rate a player of known strength. No game is played.

python -m tools.ladders.placing
"""

import random

from tictac_desktop.ai.ratings import even_rung, ladder, rung_of
from tictac_desktop.controller.ratings import FIRST_FORM_TRUST
from tictac_desktop.engine import PRESETS, Player, Rules
from tictac_desktop.storage.history.ratings import Point, Ratings
from tictac_desktop.storage.history.statistics import Played, Who
from tools.ladders.fitting import expected

GAMES, NEAR = 40, 100
SEEDS = range(1000, 1500)  # The tests have lower ones.
_WHO = Who(Player.named("anyone"))


def placed(rules: Rules, strength: int, seed: int) -> list[Point]:
    """Their rating after each game. There are no draws, and no advantage for starting."""
    ratings, rng, lowest = Ratings(rung_of), random.Random(seed), ladder(rules)[0].rating
    form = Ratings(rung_of, start=lowest, trust=FIRST_FORM_TRUST)
    for _ in range(GAMES):
        rung = even_rung(rules, form.of(_WHO).get(rules, lowest))
        if rung.unbeatable:  # My level never picks it.
            rung = ladder(rules)[-2]
        won = rng.random() < expected(strength - rung.rating, 2)
        robot = Who(Player(level=rung.level))
        for each in ratings, form:
            each.add(Played(0, rules, (_WHO, robot), (1 - won,), True, (3, rung.stars)))
    return ratings.curves[rules][_WHO]


def main() -> None:
    # 3x3 has a start of its own. Of the other ladders, one is short and one is long.
    for name in ("3x3", "6x6", "15x15"):
        rules, rungs = PRESETS[name], ladder(PRESETS[name])
        for rung in rungs[0], rungs[len(rungs) // 2], rungs[-1]:
            found = (placed(rules, rung.rating, seed)[-1].rating for seed in SEEDS)
            near = sum(abs(rating - rung.rating) <= NEAR for rating in found)
            print(f"{name}, {rung.rating}: {near / len(SEEDS):.1%} within {NEAR} points")


if __name__ == "__main__":
    main()
