"""What Classic has in common with other kinds: marks stay, and the first run wins."""

from tictac_desktop.engine.bitboard import gap_bits, gaps
from tictac_desktop.engine.board import Board
from tictac_desktop.engine.kinds.base import EVERY_SYMMETRY, Feature, Kind
from tictac_desktop.engine.moves import Square


class InARow(Kind):
    """Threats can then be read off the board, for every player at once."""

    features = (
        Feature.ANY_BOARD
        | Feature.THREE_PLAYERS
        | Feature.SETUP
        | Feature.EVEN_START
        | Feature.PUZZLES
    )
    symmetries = EVERY_SYMMETRY

    def is_exhausted(self, board: Board) -> bool:
        return 0 not in board.cells

    def finishing_squares(self, board: Board, mark: int) -> list[Square]:
        return gaps(board, mark, 1)

    def has_room(self, board: Board, mark: int) -> bool:
        """Whether `mark` still has both the squares and the turns to complete a run."""
        rules, empty = board.rules, board.cells.count(0)
        turns = len(range((mark - board.to_place) % rules.players, empty, rules.players))
        return bool(gap_bits(board, mark, min(turns, rules.target)))
