"""What is true of a move without a search, for any rules.

A review asks these of every position of a game, so they work on bitboards.
"""

from functools import lru_cache

from tictac_desktop.engine import Line, Move, Position, Rules, Square
from tictac_desktop.engine.bitboard import Bitboard
from tictac_desktop.engine.threats import finishing_squares, gaps

_TELLING_GAPS = 4  # A run that lacks more marks than this says little about a square.


def rivals(position: Position) -> list[int]:
    """The players other than the one to move, in the order in which they place."""
    players = position.rules.players
    return [(position.to_move + wait) % players for wait in range(1, players)]


def distance(square: Square, other: Square) -> int:
    """In steps, a diagonal one counting as one."""
    return max(abs(square.column - other.column), abs(square.row - other.row))


def winning_squares(position: Position) -> list[Square]:
    """The legal moves that win at once."""
    if position.choosing:
        return []
    return [s for s in finishing_squares(position, position.to_move) if position.refusal(s) is None]


def safe_lines(position: Position) -> list[Line]:
    """The lines with room in which the next player to place cannot win at once."""
    board = Bitboard(position.rules)
    empty = board.empty(position)
    danger = board.gaps(board.marks(position, position.to_place), empty, 1)
    return [line for line, bits in _lines(position.rules) if bits & empty and not bits & danger]


@lru_cache(maxsize=4)
def _lines(rules: Rules) -> list[tuple[Line, int]]:
    board = Bitboard(rules)
    return [(line, sum(map(board.bit, rules.squares(line)))) for line in rules.lines()]


def saving_moves(position: Position) -> list[Move]:
    """The moves that stop a rival from winning with their next mark, if others do not.

    The list is empty if there is no danger, no remedy, or a win at once for the player to move.
    """
    following, *others = rivals(position)
    danger = finishing_squares(position, following)
    if winning_squares(position):
        return []
    if position.choosing:
        return list(safe_lines(position)) if danger else []
    if position.rules.line_choice:
        return _blocks_that_leave_a_line(position, danger)
    if danger:
        return list(danger) if len(danger) == 1 and position.refusal(danger[0]) is None else []
    # The following player can be left one threat of the third to block, but not two.
    danger = finishing_squares(position, others[0]) if others else []
    return list(danger) if len(danger) == 2 else []


def _blocks_that_leave_a_line(position: Position, danger: list[Square]) -> list[Move]:
    def saves(move: Move) -> bool:
        after = position.play(move)
        return after.outcome is not None or bool(safe_lines(after))

    if not danger:
        return []
    legal = position.legal_moves()
    if all(saves(move) for move in legal):
        return []
    return [move for move in legal if saves(move)]


def leaves_no_safe_line(position: Position, move: Move) -> bool:
    """Whether the opponent, wherever they place next, must then give a line that loses.

    After a placement this takes the right line too. It is never so with three players, where
    the line would be given to somebody else.
    """
    if not position.rules.line_choice or position.rules.players != 2:
        return False
    after = position.play(move)
    if after.choosing:
        return any(leaves_no_safe_line(after, line) for line in safe_lines(after))
    replies = (after.play(square) for square in after.legal_moves())
    return after.outcome is None and all(r.choosing and not safe_lines(r) for r in replies)


def likeliest_first(position: Position) -> list[Move]:
    """Every legal move, in the order in which a search should try them."""
    if position.choosing:
        safe = safe_lines(position)
        return sorted(position.legal_moves(), key=lambda line: line not in safe)
    rules = position.rules
    urgency: dict[Square, int] = {}
    for most in range(1, min(rules.target - 1, _TELLING_GAPS) + 1):
        for player in position.to_move, *rivals(position):
            for square in gaps(position, player, most):
                urgency[square] = urgency.get(square, 0) + 1
    last = position.last_move
    focus = last if isinstance(last, Square) else Square(rules.columns // 2, rules.rows // 2)

    def rank(square: Square) -> tuple[int, int]:
        return -urgency.get(square, 0), distance(square, focus)

    return [*sorted((at for at in position.legal_moves() if isinstance(at, Square)), key=rank)]
