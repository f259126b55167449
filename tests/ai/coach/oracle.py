"""Slow and plain answers to check the coach against. They use the engine and nothing else."""

import random
from functools import cache, lru_cache

from tictac_desktop.engine import ImpossibleSetup, Position, Rules, Square

SMALL_GAMES = [
    Rules(3, 3, 3),
    Rules(4, 3, 3),
    Rules(4, 4, 3),
    Rules(4, 4, 4),
    Rules(3, 3, 3, line_choice=True),
    Rules(4, 3, 3, line_choice=True),
    Rules(4, 4, 3, line_choice=True),
]

_ends = {}


def play(rules, moves):
    return Position.after(rules, moves.split())


def best_end(position):
    """The winner and the number of marks at the end of best play."""
    if position.outcome is not None:
        return position.outcome.winner, position.marks
    key = position.rules, position.cells, position.to_place, position.line, position.choosing
    if key not in _ends:

        def liking(end):
            winner, marks = end
            return 0 if winner is None else (1000 - marks) * (winner == position.to_move or -1)

        ends = (best_end(position.play(move)) for move in position.legal_moves())
        _ends[key] = max(ends, key=liking)
    return _ends[key]


def worth(position, player, start=None):
    """The true score for `player`, and the winner's placements from `start` to the end."""
    winner, marks = best_end(position)
    if winner is None:
        return 0, None
    start = start or position
    moves = sum((start.to_place + ahead) % 2 == winner for ahead in range(marks - start.marks))
    return 1 if winner == player else -1, moves


def wins_at_once(position):
    """The legal moves that end the game with a win."""
    ends = ((move, position.play(move).outcome) for move in position.legal_moves())
    return [move for move, outcome in ends if outcome and outcome.winner is not None]


@cache
def runs(rules):
    """Each set of squares that wins."""
    steps, board = range(rules.target), set(rules.squares())
    found = (
        frozenset(Square(first.column + i * across, first.row + i * up) for i in steps)
        for first in board
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return [run for run in found if run <= board]


@lru_cache(maxsize=64)
def squares_of(position, mark):
    return frozenset(at for at in position.rules.squares() if position.mark_at(at) == mark)


def finishing(position, player, extra=None):
    """Where `player` would complete a run, given a mark on `extra` too."""
    own, empty = squares_of(position, player) | {extra}, squares_of(position, None) - {extra}
    lacking = (run - own for run in runs(position.rules))
    return {square for lacks in lacking if len(lacks) == 1 for square in lacks & empty}


def random_game(rules, seed, careful=0.0, start=None):
    """The end of a random game. With the chance `careful`, a move avoids completing a run."""
    rng = random.Random(f"{rules} {seed}")
    position = start or Position(rules)
    while position.outcome is None:
        moves = position.legal_moves()
        if rng.random() < careful:
            wins = wins_at_once(position)
            moves = [move for move in moves if move not in wins] or moves
        position = position.play(rng.choice(moves))
    return position


def history(position):
    """Every position of the game, from its start on."""
    positions = [position]
    while positions[-1].previous is not None:
        positions.append(positions[-1].previous)
    return positions[::-1]


def endings(rules, games, most_empty=7):
    """Unfinished positions of random games, small enough for `best_end`."""
    return [
        position
        for seed in range(games)
        for position in history(random_game(rules, seed, careful=0.8))[:-1]
        if len(position.cells) - position.marks <= most_empty
    ]


def setups(rules, boards, empty=7):
    """Lopsided boards with each player to move, and the positions one and two moves later."""
    rng, found = random.Random(f"set-ups of {rules}"), []
    while boards:
        squares = rng.sample(rules.squares(), rules.columns * rules.rows - empty)
        marks = {square: rng.randrange(rules.players) for square in squares}
        try:
            starts = [Position.from_setup(rules, marks, mover) for mover in range(rules.players)]
        except ImpossibleSetup:
            continue
        boards -= starts[0].outcome is None
        for position in starts:
            for _ in range(3):
                if position.outcome is None:
                    found.append(position)
                    position = position.play(rng.choice(position.legal_moves()))
    return found


def continued(position, line):
    for move in line:
        position = position.play(move)
    return position


def end_of(position, line):
    """The winner and the number of marks after `line`, which must end the game."""
    end = continued(position, line)
    return end.outcome.winner, end.marks
