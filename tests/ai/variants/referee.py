"""Answers that use the engine's rules alone, and positions in which the variants matter."""

import random

from tictac_desktop.ai.core.proofs import Solution
from tictac_desktop.engine import Position, Rules, Square
from tictac_desktop.engine.bitboard import Bitboard, gaps
from tictac_desktop.engine.rules import DIRECTIONS
from tictac_desktop.engine.threats import finishing_squares

VARIANTS = "exact", "renju"


def five(variant, columns=15, rows=15):
    return Rules(columns, rows, 5, variant=variant)


def set_up(rules, crosses, noughts, to_move=0):
    marks = dict.fromkeys(crosses.split(), 0) | dict.fromkeys(noughts.split(), 1)
    return Position.from_setup(rules, marks, to_move)


OVERLINE = set_up(five("freestyle"), "a1 b1 c1 e1 f1", "k11 m14 o9")  # X would make six on d1.
# O makes a four on g9, whose block on h8 would give X two threes.
TRAP = set_up(five("renju"), "i8 j8 h6 h7 c13", "f10 e11 d12", to_move=1)


def under(variant, position, swapped=False):
    """The set-up of `position` under another variant, and if `swapped` with X and O exchanged."""
    marks = {square: player ^ swapped for square, player in position.setup.marks}
    return Position.from_setup(five(variant), marks, position.to_move ^ swapped)


def tangle(rules, rng: random.Random, holes, strokes, filled):
    """A set-up in which nobody has won, or could with one mark, but overlines and fouls are near.

    `holes` squares close together stay empty, and `strokes` lines through them are each given to
    one player. If `filled`, so is every other square that can be.
    """
    left, bottom = (rng.randrange(max(1, side - 3)) for side in (rules.columns, rules.rows))
    patch = [at for at in rules.squares() if 0 <= at.column - left < 5 and 0 <= at.row - bottom < 4]
    kept, wishes = rng.sample(patch, min(holes, len(patch))), {}
    if rng.random() < 0.4:  # Or X would never have room for a straight four.
        row = [Square(left + step, bottom) for step in range(-1, 5)]
        kept = [at for at in (row[0], rng.choice(row[1:5]), row[5]) if rules.on_board(at)] + kept
        kept, wishes = list(dict.fromkeys(kept))[:holes], dict.fromkeys(row, 0)
    for _ in range(strokes):
        at, (across, up), player = rng.choice(kept), rng.choice(DIRECTIONS), int(rng.random() < 0.4)
        for step in rng.sample(range(-4, 5), 8 if filled else 3):
            wishes.setdefault(Square(at.column + step * across, at.row + step * up), player)
    for at in rules.squares() if filled else []:
        wishes.setdefault(at, rng.randrange(2))

    board, bits, marks = Bitboard(rules), [0, 0], {}
    empty = sum(board.bit(at) for at in rules.squares() if at in kept or at not in wishes)
    for at, wish in wishes.items():
        for player in (wish, 1 - wish) if rules.on_board(at) and at not in kept else ():
            bit, exact = board.bit(at), rules.needs_exact_run(player)
            wins = board.gaps(bits[player], bit, 1, exact)
            if not wins and not board.gaps(bits[player] | bit, empty, 1, exact):
                bits[player], marks[at] = bits[player] | bit, player
                break
    return Position.from_setup(rules, marks, rng.randrange(2))


def late(rules, empty, rng):
    """An unfinished game with `empty` squares left."""
    while True:
        position = tangle(rules, rng, empty, strokes=16, filled=True)
        if position.outcome is None and len(position.empty_squares()) == empty:
            return position


def skirmish(rules, rng):
    """A crowd of marks on a board that is otherwise empty."""
    return tangle(rules, rng, holes=5, strokes=rng.randint(4, 10), filled=False)


def minimax(position, known=None):
    """The solution by trying every legal move. A draw has no length."""
    known = {} if known is None else known
    if position.outcome is not None:
        winner = position.outcome.winner
        return Solution(winner, None if winner is None else position.marks)

    def merit(solution):
        if solution.winner is None:
            return 0
        return (1000 - solution.marks) * (1 if solution.winner == position.to_move else -1)

    if position.cells not in known:
        ends = (minimax(position.play(move), known) for move in position.legal_moves())
        known[position.cells] = max(ends, key=merit)
    return known[position.cells]


def forces_win(position, player, moves):
    """Whether `player` can force a win with at most `moves` more marks."""
    if position.outcome is not None:
        return position.outcome.winner == player
    needed = gaps(position, player, moves) if moves else []
    if not needed:
        return False
    if position.to_move == player and moves <= 2:  # There is no time for any other square.
        squares = needed
    else:
        urgent = finishing_squares(position, player) + gaps(position, player, 2)
        squares = dict.fromkeys(urgent + position.empty_squares())
    following = (position.play(at) for at in squares if position.refusal(at) is None)
    if position.to_move == player:
        return any(forces_win(each, player, moves - 1) for each in following)
    return all(forces_win(each, player, moves) for each in following)
