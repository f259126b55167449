"""Tables about a set of cells of a 3×3 board, which is a mask of nine bits.

They serve the big board too, whose cells are the small boards.
"""

import random
from array import array

from tictac_desktop.engine.kinds.ultimate import ROWS_OF_THREE

_MASKS = range(512)
_ROWS = [sum(1 << cell for cell in row) for row in ROWS_OF_THREE]


def _finishes(mask: int) -> int:
    return sum({row & ~mask for row in _ROWS if (row & mask).bit_count() == 2})


# The cells that would complete a row.
FINISHES = array("i", map(_finishes, _MASKS))
# The rows that it has a cell of, as a mask of eight bits.
TOUCHED = array("i", (sum(1 << i for i in range(8) if _ROWS[i] & mask) for mask in _MASKS))
LOWEST = array("i", ((mask & -mask).bit_length() - 1 for mask in _MASKS))
COUNT = array("i", (mask.bit_count() for mask in _MASKS))
# Its bits read in base three, so that two masks make one index below 3 ** 9.
TERNARY = array("i", (int(f"{mask:b}", 3) for mask in _MASKS))
ROW_CELLS = array("i", (cell for row in ROWS_OF_THREE for cell in row))
# For hashing: 512 for each player in each small board, then for the boards in play on each turn.
KEYS = array("q", random.Random(0).randbytes(8 * 512 * 20))
