"""What the network sees of an empty square: each player's pattern, and four views.

A *view* is the four squares each way along one line, as one player sees them: their own marks,
the opponent's, and the edge. Each view and each pattern is a *feature*, and has a number. The
weights of a view with no mark in it are 0, and so are those of a pattern below a two.
"""

from itertools import product

from tictac_desktop.ai.core.buffers import blank, zeros
from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import EMPTY

_CRAMPED = 144  # Squares. With no more than these, most games of five in a row are drawn.

FREE, OWN, OTHER, EDGE = range(4)
# The ways that one side of a view can look, the nearest square first.
SIDES = [
    (*squares, *[EDGE] * (4 - room))
    for room in range(4, -1, -1)
    for squares in product((FREE, OWN, OTHER), repeat=room)
]


def view_number(side: int, other_side: int) -> int:
    """The same whichever way the line is read."""
    higher = max(side, other_side)
    return higher * (higher + 1) // 2 + min(side, other_side)


def context_of(board: Board) -> int:
    """What no square shows: 1 and 2 are renju with X and O to move, 3 a cramped board, 0 else."""
    if board.has_fouls:
        return 1 + board.turn
    return 3 if board.size <= _CRAMPED else 0


class Features:
    """Reads the squares of `board`."""

    def __init__(self, board: Board) -> None:
        self._board = board
        # By `Board.sight`. It stays 0, the empty view, if the square in the middle is taken.
        self.views = zeros("H", 1 << 18)
        self._number_views()
        self.numbers = blank(sizes.A_SQUARE)

    def _number_views(self) -> None:
        ahead = [_bits(side, 1) for side in SIDES]
        for first, side in enumerate(SIDES):
            behind = _bits(side, -1)
            for second, bits in enumerate(ahead):
                self.views[behind | bits] = view_number(first, second)

    def read(self, cell: int, player: int) -> None:
        """Fill `numbers` with the square's features, as `player` sees them."""
        for direction in range(4):
            self.numbers[direction] = self.views[self._board.sight(cell, player, direction)]
        for role in range(2):
            pattern = self._board.patterns[cell * 2 + (player ^ role)]
            self.numbers[4 + role] = sizes.VIEWS + role * sizes.PATTERNS + pattern

    def write_all(self, rows: memoryview) -> int:
        """For fitting: write each square that a mark can matter to, and return how many.

        A row is the cell, and its features as the player to move sees them.
        """
        end = 0
        for index in range(self._board.open_count):
            cell = self._board.open_cells[index]
            if self._board.cells[cell] == EMPTY:
                self.read(cell, self._board.turn)
                rows[end] = cell
                for feature in range(sizes.A_SQUARE):
                    rows[end + 1 + feature] = self.numbers[feature]
                end += (1 + sizes.A_SQUARE) * self._has_mark_in_sight(cell)
        return end // (1 + sizes.A_SQUARE)

    def _has_mark_in_sight(self, cell: int) -> bool:
        for direction in range(4):
            sight = self._board.sight(cell, self._board.turn, direction)
            if sight >> 9 != sight & 511:  # The edge has both players' bits.
                return True
        return False


def _bits(side: tuple[int, ...], way: int) -> int:
    """The side's part of `Board.sight`."""
    bits = 0
    for distance, square in enumerate(side, 1):
        bits |= ((square & OWN) << 9 | square >> 1) << (4 + way * distance)
    return bits
