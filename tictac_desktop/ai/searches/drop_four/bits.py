"""Questions about whole sets of squares at once. `layout` says how they are held."""

from tictac_desktop.ai.searches.drop_four.layout import BOARD, BOTTOM


def playable(taken: int) -> int:
    """The squares on which a mark can land."""
    return (taken + BOTTOM) & BOARD


def above(squares: int) -> int:
    """All that is higher than one of `squares` in its column."""
    stops = squares | BOTTOM << 6
    return BOARD & ~(stops ^ (stops - BOTTOM))


def count(squares: int) -> int:
    """Quick for the few squares that it is given."""
    total = 0
    while squares:
        squares &= squares - 1
        total += 1
    return total


def has_four(marks: int) -> bool:
    return (_fours(marks, 1) | _fours(marks, 6) | _fours(marks, 7) | _fours(marks, 8)) != 0


def threats(marks: int, taken: int) -> int:
    """The empty squares that would give `marks` a four, within reach or not."""
    upright = marks << 1 & marks << 2 & marks << 3
    found = upright | finishing(marks, 6) | finishing(marks, 7) | finishing(marks, 8)
    return found & BOARD & ~taken


def finishing(marks: int, step: int) -> int:
    """The bits that complete a four in one direction, be they taken or off the board."""
    before = marks << step & marks << 2 * step
    after = marks >> step & marks >> 2 * step
    found = before & (marks << 3 * step | marks >> step)
    return (found | after & (marks >> 3 * step | marks << step)) & BOARD


def pairs(marks: int, rival: int) -> int:
    """How many runs hold two or more of `marks` and none of `rival`. Columns do not count."""
    total = 0
    for step in range(6, 9):
        both, either = marks & marks >> step, marks | marks >> step
        two = both | both >> 2 * step | either & either >> 2 * step
        total += count(two & _fours(BOARD & ~rival, step))
    return total


def _fours(marks: int, step: int) -> int:
    """Where a four begins."""
    two = marks & marks >> step
    return two & two >> 2 * step
