"""A set of squares is one number. A column has seven bits, from the bottom up, the last unused.

So a shift by 1 is a step up, by 7 a step to the right, and by 6 or 8 a diagonal one. The unused
row keeps a run from going over the top. Rows are odd or even as players count them, from 1.
"""

from itertools import product

from tictac_desktop.engine import Position, Square

COLUMNS, ROWS, SQUARES = 7, 6, 42
BOTTOM = sum(1 << 7 * column for column in range(COLUMNS))
BOARD, ODD, EVEN = BOTTOM * 0b111111, BOTTOM * 0b010101, BOTTOM * 0b101010

WIN = 1000  # A win scores this, less the marks then on the board.
MOST_ESTIMATED = 900
UNKNOWN = 1024  # Beyond every score.


def square_of(bit: int) -> Square:
    return Square(*divmod(bit.bit_length() - 1, 7))


def each_of(squares: int) -> list[int]:
    return [1 << index for index in range(squares.bit_length()) if squares >> index & 1]


def sides(position: Position) -> tuple[int, int]:
    """The marks of the player to move, and those of the rival."""
    marks = [0, 0, 0]
    for index, cell in enumerate(position.cells):
        marks[cell] |= 1 << 7 * (index % COLUMNS) + index // COLUMNS
    return marks[1 + position.to_move], marks[2 - position.to_move]


def mirrored(squares: int) -> int:
    return sum((squares >> 7 * column & 127) << 7 * (6 - column) for column in range(COLUMNS))


def runs_by_remainder() -> list[int]:
    """How many runs pass through each square, by its bit modulo 53, which no two squares share."""
    runs = [0] * 53
    for start, step in product(each_of(BOARD), (1, 6, 7, 8)):
        run = [start << step * place for place in range(4)]
        if all(bit & BOARD for bit in run):
            for bit in run:
                runs[bit % 53] += 1
    return runs
