"""What a puzzle can be about in any kind of game."""

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import winning_squares


def wins_at_once(puzzle: Puzzle) -> bool:
    return puzzle.answer in winning_squares(puzzle.position)


def stops_a_win(puzzle: Puzzle) -> bool:
    return (puzzle.aim, puzzle.win_in) == (Aim.DEFEND, 1)


def wins_or_blocks(puzzle: Puzzle) -> bool:
    return wins_at_once(puzzle) or stops_a_win(puzzle)


def losing_moves(position: Position) -> list[Move]:
    """Those after which the rival wins at once."""
    return [move for move in position.legal_moves() if winning_squares(position.play(move))]
