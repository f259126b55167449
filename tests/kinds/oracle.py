"""Best play by brute force, which trusts nothing but `legal_moves`, `play` and `outcome`."""

import random

from tictac_desktop.engine import Position
from tictac_desktop.engine.rules import kind_of


def random_game(rules, seed):
    """Every position of one, from the empty board to the end."""
    rng, positions = random.Random(seed), [Position(rules)]
    while positions[-1].outcome is None:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves())))
    return positions


def endings(rules, count, most_to_go=6):
    """Unfinished positions with few marks to go, from as many games."""
    first, seed = kind_of(rules).most_placed(rules) - most_to_go, 0
    while count:
        late = [each for each in random_game(rules, seed)[:-1] if each.placed >= first]
        seed += 1
        if late:
            count -= 1
            yield late[min(seed % 3, len(late) - 1)]


def best_end(position):
    """The winner, and the marks placed by then; (None, None) for a draw."""
    if position.outcome is not None:
        winner = position.outcome.winner
        return winner, None if winner is None else position.placed
    ends = [best_end(position.play(move)) for move in position.legal_moves()]
    return max(ends, key=lambda end: merit(end, position.to_move))


def merit(end, player):
    winner, placed = end
    return 0 if winner is None else (1000 - placed) * (1 if winner == player else -1)


def score(position, player):
    return {None: 0, player: 1}.get(best_end(position)[0], -1)
