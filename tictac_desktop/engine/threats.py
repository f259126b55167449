"""What can be read off a position without a search."""

from functools import lru_cache

from tictac_desktop.engine.bitboard import Bitboard
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.moves import Line, Square
from tictac_desktop.engine.position import Position
from tictac_desktop.engine.rules import DIRECTIONS, Rules, kind_of

_FEW_SQUARES = 7


def rivals(position: Position) -> list[int]:
    """The marks other than the one to move, in the order in which they place."""
    players = position.rules.players
    return [(position.to_move + wait) % players for wait in range(1, players)]


def finishing_squares(position: Position, mark: int) -> list[Square]:
    """The empty squares on which `mark` would win, as far as the kind can tell."""
    return kind_of(position.rules).finishing_squares(position, mark)


def winning_squares(position: Position) -> list[Square]:
    """The legal moves that win at once."""
    if position.choosing:
        return []
    return [s for s in finishing_squares(position, position.to_move) if position.refusal(s) is None]


def threats_made(position: Position, square: Square, mark: int) -> tuple[Square, ...]:
    """The finishing squares that `mark` would gain by a move on `square` that does not win.

    It is for kinds in which the first run wins. A forbidden square makes none.
    """
    if position.foul(square, mark):
        return ()
    board, exact = Bitboard(position.rules), position.rules.needs_exact_run(mark)
    marks, empty, added = board.marks(position, mark), board.empty(position), board.bit(square)
    before = board.gaps(marks, empty, 1, exact)
    gained = board.gaps(marks | added, empty & ~added, 1, exact) & ~before
    return tuple(board.squares(gained))


def losing_lines(position: Position) -> list[Line]:
    """The lines that, if chosen or played in now, let the next player win there at once."""
    return kind_of(position.rules).losing_lines(position) if position.outcome is None else []


def safe_lines(position: Position, giver: int) -> list[Line]:
    """The lines with room in which the player after `giver` has no finishing square."""
    return kind_of(position.rules).safe_lines(position, giver) or []


def safe_line_counts(position: Position) -> tuple[int, ...]:
    """How many safe lines each mark has to give. Empty for a kind in which none are given."""
    kind = kind_of(position.rules)
    each = (kind.safe_lines(position, mark) for mark in range(position.rules.players))
    return tuple(len(lines) for lines in each if lines is not None)


def why_ended(position: Position) -> Why | None:
    """What the last round shows of why the board was won. None while the game goes on."""
    if position.outcome is None:
        return None
    winner, before = position.outcome.winner, position.previous
    if winner is None:
        return Why(Cause.DRAW)
    if before is None or before.previous is None:
        return Why(Cause.RUN)
    if before.to_move != winner:  # Under some rules a player's own move can lose.
        return Why(Cause.LET_IN, before.to_move, len(before.moves))
    return kind_of(position.rules).why_won(before, winner)


def anyone_can_win(position: Position) -> bool:
    """False for a game that is drawn, or sure to be however it is played."""
    return any(_has_room(position, mark) for mark in range(position.rules.players))


def can_win(position: Position, mark: int) -> bool:
    """Whether some series of legal moves, however poor the others' are, lets `mark` win.

    Room is enough until the board is nearly full. Then the others may have no way to keep out of
    it, or to avoid winning first, so the moves are tried.
    """
    if len(position.cells) - position.marks > _FEW_SQUARES:
        return _has_room(position, mark)
    waiting, seen = [position], set()
    while waiting:
        position = waiting.pop()
        state = kind_of(position.rules).state(position)
        if state not in seen and _has_room(position, mark):
            if position.outcome is not None:
                return True
            seen.add(state)
            waiting += map(position.play, position.legal_moves())
    return False


def _has_room(position: Position, mark: int) -> bool:
    if position.outcome is not None:
        return position.outcome.winner == mark
    return kind_of(position.rules).has_room(position, mark)


@lru_cache(maxsize=4)
def runs_by_square(rules: Rules) -> tuple[int, ...]:
    """How many stretches of the target's length pass through each of `Rules.squares()`."""
    counts, reach = [0] * (rules.columns * rules.rows), rules.target - 1
    for first in range(len(counts)):
        row, column = divmod(first, rules.columns)
        for across, up in DIRECTIONS:
            if column + reach * across < rules.columns and 0 <= row + reach * up < rules.rows:
                for step in range(rules.target):
                    counts[first + step * (up * rules.columns + across)] += 1
    return tuple(counts)
