"""What lessons say of Classic.

Threats are found by trying each square, and so owe nothing to the engine's bitboards.
"""

from functools import lru_cache

from tests.courses.claims.general import named
from tictac_desktop.engine import Position


def threats(position, mark):
    squares = position.empty_squares()
    return [at for at in squares if position.runs_through(at, mark) and not position.foul(at, mark)]


def with_turn(position, mark):
    """The same marks, with `mark` to place anywhere."""
    squares = position.rules.squares()
    marks = {at: position.mark_at(at) for at in squares if position.mark_at(at) is not None}
    return Position.from_setup(position.rules, marks, mark)


@lru_cache(maxsize=8)
def made(position, mark):
    """The new threats that `mark` would have from each empty square."""
    start, had = with_turn(position, mark), set(threats(position, mark))
    return {at: set(threats(start.play(at), mark)) - had for at in position.empty_squares()}


def forks(position, mark):
    return [at for at, new in made(position, mark).items() if len(new) > 1]


@lru_cache(maxsize=8)
def winning_fours(position, depth=3):
    """The fours with which the player to move wins by making nothing but fours."""
    mark = position.to_move
    if threats(position, 1 - mark):
        return []
    return [
        at
        for at, new in made(position, mark).items()
        if len(new) > 1
        or (new and depth > 1 and winning_fours(position.play(at).play(*new), depth - 1))
    ]


def wins_by_fours(position):
    """The player who has just moved, if they have made a four that wins."""
    mark = 1 - position.to_move
    fours = threats(position, mark)
    if not fours or threats(position, 1 - mark):
        return None
    return mark if len(fours) > 1 or winning_fours(position.play(fours[0])) else None


def blocks(position, move):
    mark = position.to_move
    assert not set(threats(position, mark)) & set(position.legal_moves())
    others = set(range(position.rules.players)) - {mark}
    return any(move in threats(position, other) for other in others)


def makes_fork(position, move):
    after, mark = position.play(move), position.to_move
    return len(threats(after, mark)) > 1 and not threats(after, 1 - mark)


def stops_fork(position, move):
    after, rival = position.play(move), 1 - position.to_move
    if forced := threats(after, position.to_move):
        return len(threats(after.play(forced[0]), rival)) < 2
    left = (after.play(at) for at in forks(position, rival) if at != move)
    return all(len(threats(each, rival)) < 2 for each in left)


def four_three(position, move):
    fours = threats(after := position.play(move), position.to_move)
    return len(fours) == 1 and bool(forks(after.play(fours[0]), position.to_move))


FACTS = {
    "threats": threats,
    "forks": forks,
    "wins by fours": lambda position: named(wins_by_fours(position)),
    "forbidden": Position.forbidden,
}
GOALS = {
    "block": blocks,
    "fork": makes_fork,
    "stop fork": stops_fork,
    "four-three": four_three,
    "fours": lambda position, move: move in winning_fours(position),
}
