# The constants of sizes.py, which explains them.
cdef enum:
    UNITS = 16
    PAIRS = 8
    BOTH = 32
    SUMMARY = 48
    HIDDEN = 64
    CONTEXTS = 4
    OUTPUTS = 4
    VIEWS = 7381
    PATTERNS = 1367
    FEATURES = 10115
    A_SQUARE = 6
    BLOCK = 3
    MOST_BLOCKS = 111
    VALUE_BITS = 8
    WEIGHT_BITS = 10
    RATING_BITS = 6
    SUM_BITS = 4
    PRODUCT_BITS = 5
    LARGEST = 8191
