"""Sets of squares as integers, for questions that are asked of a whole board at once."""

from collections.abc import Iterator

from tictac_desktop.engine.board import Board
from tictac_desktop.engine.moves import Square
from tictac_desktop.engine.shape import DIRECTIONS, Shape

# What `bytes.translate` needs to turn `Position.cells` into binary digits, by cell value.
_DIGITS = [bytes(b"01"[byte == cell] for byte in range(256)) for cell in range(4)]


class Bitboard:
    """One bit a square, row by row. A spare bit after each row keeps runs from wrapping round."""

    def __init__(self, rules: Shape) -> None:
        self._columns = rules.columns
        self._width = rules.columns + 1
        steps = [abs(across + up * self._width) for across, up in DIRECTIONS]
        self._shifts = [range(0, rules.target * step, step) for step in steps]

    def marks(self, position: Board, mark: int) -> int:
        return self._holding(position, mark + 1)

    def empty(self, position: Board) -> int:
        return self._holding(position, 0)

    def bit(self, square: Square) -> int:
        return 1 << square.row * self._width + square.column

    def squares(self, bits: int) -> list[Square]:
        """The squares of `bits`, row by row from a1."""
        places = (divmod(bit.bit_length() - 1, self._width) for bit in each_bit(bits))
        return [Square(column, row) for row, column in places]

    def gaps(self, marks: int, empty: int, most: int, exact: bool = False) -> int:
        """The empty squares of every run that `marks` can complete with at most `most` more.

        With `exact`, a run that one of `marks` would lengthen does not count.
        """
        found = 0
        counts = range(most, 0, -1)
        for shifts in self._shifts:
            # starts[n] holds the first square of each stretch that has at most n gaps so far.
            starts = [marks | empty] * (most + 1)
            for shift in shifts:
                marked, open_ = marks >> shift, empty >> shift
                for n in counts:
                    starts[n] = starts[n] & marked | starts[n - 1] & open_
                starts[0] &= marked
            runs = starts[most]
            if exact:
                runs &= ~(marks << shifts.step | marks >> shifts.stop)
            if runs:
                for shift in shifts:
                    found |= runs << shift
        return found & empty

    def _holding(self, position: Board, cell: int) -> int:
        digits = position.cells.translate(_DIGITS[cell])
        rows = (digits[i : i + self._columns] for i in range(0, len(digits), self._columns))
        return int(b"0".join(rows)[::-1], 2)


def gaps(position: Board, mark: int, most: int) -> list[Square]:
    """The empty squares of the runs that `mark` can complete with at most `most` marks.

    In renju they include squares that are forbidden for now, since a five overrides a foul.
    """
    return Bitboard(position.rules).squares(gap_bits(position, mark, most))


def gap_bits(position: Board, mark: int, most: int) -> int:
    """As `gaps`, for asking only whether there are any: listing hundreds is slow."""
    board, exact = Bitboard(position.rules), position.rules.needs_exact_run(mark)
    return board.gaps(board.marks(position, mark), board.empty(position), most, exact)


def each_bit(bits: int) -> Iterator[int]:
    """The set bits of `bits` one at a time, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
