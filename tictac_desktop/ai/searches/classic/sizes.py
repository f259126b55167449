"""The sizes and scales of the network.

c_sizes.pxd repeats them, so that in compiled code `sizes.UNITS` is a constant, and the C compiler
can turn the loops that it bounds into vector instructions.
"""

UNITS = 16  # The numbers that a feature adds to its block, for each player's point of view.
PAIRS = UNITS // 2  # The first half of a region's units is multiplied by the second.
BOTH = 2 * UNITS  # Those of both points of view.
SUMMARY = 2 * (UNITS + PAIRS)  # What the hidden units are told of the whole board.
HIDDEN = 64
CONTEXTS = 4  # See `features.context_of`.
OUTPUTS = 4  # The score, tension, risk and hope: see `Evaluation`.

VIEWS = 7381  # See `features`.
PATTERNS = 1367
FEATURES = VIEWS + 2 * PATTERNS
A_SQUARE = 6  # The features of one square: a view in each direction, and each player's pattern.

BLOCK = 3  # The side of a block, in squares.
MOST_BLOCKS = 111  # Those of the largest board, and the empty ones round it.

VALUE_BITS = 8  # A unit's value of 1.0 is 2 to this power.
WEIGHT_BITS = 10  # The same for a weight that a value is multiplied by.
RATING_BITS = 6  # The same for the log-odds of a move.
SUM_BITS = 4  # A total over the regions is divided by 2 to this power, to be of a unit's size.
PRODUCT_BITS = 5  # The same for a total of products.
LARGEST = 8191  # No value is larger, so that no sum of products leaves 32 bits.
