"""Best play by brute force, which trusts nothing but `legal_moves`, `play` and `outcome`."""

import itertools
import random
from functools import cache

from tictac_desktop.engine import Position


def random_game(rules, seed):
    """Every position of one, from the empty board to the end."""
    rng, positions = random.Random(seed), [Position(rules)]
    while positions[-1].outcome is None:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves())))
    return positions


def is_over_within(position, marks):
    """Whether every way of playing on ends with at most that many more marks."""
    if position.outcome is not None or marks == 0:
        return position.outcome is not None
    replies = map(position.play, position.legal_moves())
    return all(is_over_within(each, marks - each.placed + position.placed) for each in replies)


@cache
def endings(rules, count, most_to_go=6):
    """Unfinished positions with few marks to go however they are played, from as many games."""
    found, seed = [], 0
    while len(found) < count:
        seed += 1
        *late, _ = _late_game(rules, seed)[-2 * most_to_go - 1 :]
        if late := [each for each in late if is_over_within(each, most_to_go)]:
            found.append(late[min(seed % 3, len(late) - 1)])
    return found


def _late_game(rules, seed):
    """A random game whose players put off the end if they can, so that the board fills."""
    rng, positions = random.Random(seed), [Position(rules)]
    while positions[-1].outcome is None:
        moves = positions[-1].legal_moves()
        tries = map(positions[-1].play, rng.sample(moves, len(moves)))
        first = next(tries)
        going = (each for each in itertools.chain([first], tries) if each.outcome is None)
        positions.append(next(going, first))
    return positions


def wins_within(position, player, marks):
    """Whether `player` can force a win within that many more marks, counting everyone's."""
    if position.outcome is not None or marks == 0:
        return position.outcome is not None and position.outcome.winner == player
    replies = map(position.play, position.legal_moves())
    ends = (wins_within(each, player, marks - each.placed + position.placed) for each in replies)
    return any(ends) if position.to_move == player else all(ends)


def short_wins(rules, count):
    """Positions that the player to move wins in the second round of marks, and no sooner."""
    found, seed = [], 0
    while len(found) < count:
        seed += 1
        late = (each for each in random_game(rules, seed)[-6:-1] if not each.choosing)
        slow = (each for each in late if not wins_within(each, each.to_move, 2))
        found += itertools.islice((at for at in slow if wins_within(at, at.to_move, 4)), 1)
    return found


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
