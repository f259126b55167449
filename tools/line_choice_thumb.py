"""Measure the rules of thumb that the course in Line choice teaches.

python -m tools.line_choice_thumb --games 1000
"""

import argparse
import random
import sys
from collections.abc import Callable, Sequence

from tictac_desktop.engine import PRESETS, Line, Move, Position, Square
from tictac_desktop.engine.threats import (
    finishing_squares,
    safe_lines,
    threats_made,
    winning_squares,
)

# A rule says how well it likes a move. A later rule only chooses among those that are left.
Rule = Callable[[Position, Move], int]


def keep_a_safe_line(position: Position, move: Move) -> int:
    """Place so that you still have a safe line to give."""
    return bool(safe_lines(position.play(move), position.to_move))


def make_threats(position: Position, move: Move) -> int:
    """Place where you make the most new threats."""
    return len(threats_made(position, move, position.to_move)) if isinstance(move, Square) else 0


def block(position: Position, move: Move) -> int:
    """Place on a square where the next player could win."""
    return move in finishing_squares(position, _next(position))


def keep_to_the_middle(position: Position, move: Move) -> int:
    """Place as near the middle as you can."""
    if isinstance(move, Line):
        return 0
    rules = position.rules
    return -abs(2 * move.column + 1 - rules.columns) - abs(2 * move.row + 1 - rules.rows)


def give_no_threat(position: Position, move: Move) -> int:
    """Give a line in which the next player cannot make a new threat."""
    squares = position.empty_squares(move) if isinstance(move, Line) else []
    return not any(threats_made(position, square, _next(position)) for square in squares)


def guard_your_threats(position: Position, move: Move) -> int:
    """Give a line with no square on which you could win."""
    own = finishing_squares(position, position.to_move)
    return not (isinstance(move, Line) and any(square in move for square in own))


COURSE: tuple[Rule, ...] = (
    keep_a_safe_line,
    make_threats,
    block,
    keep_to_the_middle,
    guard_your_threats,
    give_no_threat,
)


def choose(position: Position, rules: Sequence[Rule], rng: random.Random) -> Move:
    """With no rules, a player who takes a win, gives a safe line, and otherwise guesses."""
    plain = (
        safe_lines(position, position.to_move) if position.choosing else winning_squares(position)
    )
    moves: Sequence[Move] = plain or position.legal_moves()
    for rule in rules:
        liking = {move: rule(position, move) for move in moves}
        moves = [move for move in moves if liking[move] == max(liking.values())]
    return rng.choice(moves)


def wins(rules: Sequence[Rule], games: int, game: str = "line-choice", seed: int = 0) -> int:
    """How many games a player of `rules` wins against players of none, in each seat in turn."""
    won = 0
    for number in range(games):
        position, rng = Position(PRESETS[game]), random.Random(f"{seed} {number}")
        seat = number % position.rules.players
        while position.outcome is None:
            position = position.play(
                choose(position, rules if position.to_move == seat else (), rng)
            )
        won += position.outcome.winner == seat
    return won


def _next(position: Position) -> int:
    return (position.to_move + 1) % position.rules.players


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--game", choices=("line-choice", "line-choice-3"), default="line-choice")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for count in range(len(COURSE) + 1):
        won = wins(COURSE[:count], arguments.games, arguments.game, arguments.seed)
        added = COURSE[count - 1].__doc__ if count else "No rules."
        print(f"{won / arguments.games:6.1%}  {added}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
