"""What lessons say of Vanishing. The ages of the marks are read from the moves."""

from itertools import combinations

from tictac_desktop.engine import parse_move

LINES = [
    set(map(parse_move, line.split()))
    for line in (
        *("a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 b2 c3"),
        *("a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a3 b2 c1"),
    )
]


def latest(position, mark, count):
    return position.moves[mark::2][-count:]


def thirds(pair):
    return [at for line in LINES if line > set(pair) for at in line - set(pair)]


def oldest(position, mark):
    own = latest(position, mark, 3)
    return own[:1] if len(own) == 3 else []


def false_threats(position, mark):
    pairs = combinations(latest(position, mark, 3), 2)
    ends = (at for pair in pairs if oldest(position, mark)[0] in pair for at in thirds(pair))
    return [at for at in ends if position.mark_at(at) is None]


def threats(position, mark):
    """On an empty square, or on one that the rival is about to leave."""
    leaving = oldest(position, 1 - mark) if position.to_move != mark else []
    ends = thirds(latest(position, mark, 2))
    return [at for at in ends if position.mark_at(at) is None or at in leaving]


FACTS = {
    "oldest": oldest,
    "newest": lambda position, mark: latest(position, mark, 2),
    "very newest": lambda position, mark: latest(position, mark, 1),
    "threats": threats,
    "false threats": false_threats,
}
GOALS = {}
