"""The computer's part in the Swap2 opening: placing marks evenly, and choosing a side."""

import random

from tictac_desktop.ai.arguments import checked_budget, seeded
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.core.meter import UNLIMITED
from tictac_desktop.ai.core.proofs import Estimate
from tictac_desktop.ai.core.skill import MASTER, progress
from tictac_desktop.ai.ratings import MAX_STARS, rung_of
from tictac_desktop.ai.searches.classic import assess
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.swap2 import Choice, Duty, suits

_EVEN = 0.08  # With an estimate nearer to 0 than this, there is nothing to choose between sides.
_NEAR = 3  # A mark is placed within this many squares of another.
_RIM = (2, 3, 4)  # How far from the edge the first mark goes. In the centre it is too strong.
_FINALISTS = 3


def swap2_step(
    position: Position,
    duty: Duty,
    level: int,
    seconds: float,
    stop: Stop | None = None,
    seed: int | None = None,
    *,
    stars: int = MAX_STARS,
) -> Square | Choice:
    """The square for the next mark if `duty` is to place, and otherwise one of its choices.

    The other arguments are as for `choose_move`. Raises ValueError if one is out of range,
    or there is nothing to do.
    """
    budget = checked_budget(seconds, stop)
    rung = rung_of(position.rules, level, stars)
    if not suits(position.rules) or position.outcome is not None:
        raise ValueError("Swap2 needs an unfinished game of five in a row")
    judge = _Judge(rung.skill, seeded(seed, position))
    if duty.to_place:
        return judge.evenest_square(position, budget)
    if not duty.choices:
        raise ValueError("the duty is neither to place nor to choose")
    return judge.choice(position, duty.choices, budget)


class _Judge:
    def __init__(self, skill: float, rng: random.Random) -> None:
        self._nodes = UNLIMITED if skill >= MASTER else round(3000 ** progress(skill, 0.3, MASTER))
        self._error = 0.8 * (MASTER - skill) ** 2  # The spread of what is added to an estimate.
        self._squares = round(3 + 17 * skill)  # How many are weighed for a mark.
        self._rng = rng

    def choice(self, position: Position, choices: tuple[Choice, ...], budget: Budget) -> Choice:
        score = self._estimate(position, budget).score
        if abs(score) < _EVEN and Choice.MORE in choices:
            return Choice.MORE
        favoured = position.to_move if score >= 0 else 1 - position.to_move
        return (Choice.X, Choice.O)[favoured]

    def evenest_square(self, position: Position, budget: Budget) -> Square:
        """The opponent takes the better side, so the best mark is the one that leaves none."""
        if not position.marks:
            return self._first_square(position)
        # Where the mover's side is behind, only its strongest move may restore the balance.
        strongest = self._estimate(position, budget.share(0.1)).move
        assert isinstance(strongest, Square)
        squares = list(dict.fromkeys([strongest, *self._nearby_squares(position)]))
        finalists = self._by_evenness(position, squares, budget.share(0.6))[:_FINALISTS]
        return self._by_evenness(position, finalists, budget)[0]

    def _first_square(self, position: Position) -> Square:
        rules = position.rules

        def inset(at: Square) -> int:
            return min(at.column, at.row, rules.columns - 1 - at.column, rules.rows - 1 - at.row)

        squares = rules.squares()
        return self._rng.choice([at for at in squares if inset(at) in _RIM] or squares)

    def _nearby_squares(self, position: Position) -> list[Square]:
        marked = [at for at in position.rules.squares() if position.mark_at(at) is not None]
        reach = range(-_NEAR, _NEAR + 1)
        near = {Square(at.column + x, at.row + y) for at in marked for x in reach for y in reach}
        legal = [at for at in sorted(near) if position.refusal(at) is None]
        return self._rng.sample(legal, min(len(legal), self._squares))

    def _by_evenness(
        self, position: Position, squares: list[Square], budget: Budget
    ) -> list[Square]:
        """`squares`, the most even first. Those that there was no time for come last."""
        leads = dict.fromkeys(squares, 1.0)
        for done, square in enumerate(squares):
            if budget.expired():
                break
            if (after := position.play(square)).outcome is None:
                allowed = budget.share(1 / (len(squares) - done))
                leads[square] = abs(self._estimate(after, allowed).score)
        return sorted(squares, key=leads.__getitem__)

    def _estimate(self, position: Position, budget: Budget) -> Estimate:
        found = assess(position, budget, self._nodes)
        return found._replace(score=found.score + self._rng.gauss(0, self._error))
