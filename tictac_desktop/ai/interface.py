"""The public questions, checked and put to the computer for that kind of game."""

from tictac_desktop.ai.arguments import checked_budget, seeded
from tictac_desktop.ai.core.limits import Stop
from tictac_desktop.ai.core.proofs import Solution
from tictac_desktop.ai.deals import from_table
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.ratings import MAX_STARS, rung_of
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.engine.players import MAX_LEVEL

_PREPARING_SECONDS = 0.005


def choose_move(
    position: Position,
    level: int = 6,
    seconds: float = 1.0,
    seed: int | None = None,
    stop: Stop | None = None,
    *,
    stars: int = MAX_STARS,
) -> Move:
    """A move for `position.to_move`, found within `seconds`.

    `level` and `stars` name a rung of the game's `ladder`. Play varies from call to call. With a
    `seed`, every rung but the top one repeats its move as long as it has the time to finish. `stop`
    is polled, and once it returns True the best move so far is returned. Raises ValueError for a
    finished game, or a level, stars or time out of range.
    """
    budget = checked_budget(seconds, stop)
    rung = rung_of(position.rules, level, stars)
    _require_unfinished(position)
    search = ai_of(position.rules).search(position.rules)
    return search.choose(position, rung.skill, budget, seeded(seed, position))


def solve(position: Position, seconds: float = 5.0, stop: Stop | None = None) -> Solution | None:
    """How a two-player game ends under best play, or None if that is not proved in `seconds`.

    A finished game is its own solution. What one call proves speeds up the next on a related
    position. Raises ValueError for three players, or a time out of range.
    """
    budget = checked_budget(seconds, stop)
    _require_two_players(position, "solve")
    if position.outcome is not None:
        return Solution(position.outcome.winner, position.placed)
    kind = ai_of(position.rules)
    proof = kind.for_two().prove(position, budget)
    return None if proof is None else kind.solution(position.rules, proof)


def assess(position: Position, seconds: float, stop: Stop | None = None) -> tuple[Move, float]:
    """The best move found in a two-player game, and the prospects of `position.to_move`.

    The estimate runs from -1 (lost) to 1 (won), and is no proof. Raises ValueError for three
    players, a finished game, or a time out of range.
    """
    budget = checked_budget(seconds, stop)
    _require_two_players(position, "assess")
    _require_unfinished(position)
    estimate = ai_of(position.rules).for_two().assess(position, budget)
    return estimate.move, estimate.score


def even_start(rules: Rules, seed: int = 1) -> Position:
    """A position after a few whole turns, from which equal players score about equally.

    The same `seed` gives the same deal, and consecutive seeds go through all of a game's deals
    before one comes again. Raises ValueError if `seed` is not a whole number, or the kind of game
    has no even start.
    """
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return from_table(rules, seed) or ai_of(rules).deal(rules, seed)


def prepare(rules: Rules, stop: Stop | None = None) -> None:
    """Load the search for `rules` and its tables, which the first move would have to wait for."""
    position = Position(rules)
    for _ in range(2):  # The first call may have no time left for its tables.
        choose_move(position, MAX_LEVEL, _PREPARING_SECONDS, stop=stop)


def _require_unfinished(position: Position) -> None:
    if position.outcome is not None:
        raise ValueError("the game is over, so there is no move to find")


def _require_two_players(position: Position, name: str) -> None:
    if position.rules.players != 2:
        raise ValueError(f"{name} needs a two-player game: with three, best play is not defined")
