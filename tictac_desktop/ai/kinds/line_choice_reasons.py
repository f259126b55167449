"""The reasons that only Line choice has. The comments are as in `core/reasons.py`."""

from enum import auto

from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyMotif, AnyReason


class LineReason(AnyReason):
    ONLY_SAFE_LINE = auto()  # Every other line hands `player` a win.
    SAFE_LINE = auto()  # Some other lines hand `player` a win.
    NO_SAFE_LINE = auto()  # Every line hands `player` a win.
    LEAVES_NO_SAFE_LINE = auto()  # `player` will have only losing lines to give.

    @property
    def telling(self) -> bool:
        return self is LineReason.LEAVES_NO_SAFE_LINE


class LineMotif(AnyMotif):
    NO_SAFE_LINE = auto()  # By leaving the rival only losing lines to give.


class LineLapse(AnyLapse):
    """`counts` are the safe lines of whoever gives `lines`."""

    GAVE_WINNING_LINE = auto()  # The player finishes on the squares.
    GAVE_DOUBLE_THREAT = auto()  # The key makes the finishing squares, which bar the lines.
    GAVE_THREAT = auto()  # The same, with one square.
    GAVE_BLOCK = auto()  # The key is the giver's finishing square, and taking it frees the lines.
    MISSED_DOUBLE_THREAT = auto()  # The better mark makes the squares, which bar the lines.
    MISSED_THREAT = auto()  # The same, with one square.
    MISSED_WIDER_THREAT = auto()  # The same, where the mark played makes as many but bars less.
    LEFT_LINES_BARRED = auto()  # The better mark takes the player's square, and frees the lines.
    SPENT_SAFE_LINE = auto()  # The mark on the square fills the lines, which were safe.
    SPENT_LAST_SAFE_LINE = auto()  # The same, and none is left.
    MISCOUNTED = auto()  # Only the squares are left in the safe lines. `counts` such squares.
    NO_QUIET_LINE = auto()  # Every safe line allows a threat or a block, unlike the better's lines.
    NO_SAFE_LINE = auto()  # After the key, the right line leaves the rival no safe one to give.


class LineDeed(AnyDeed):
    GIVES_SAFE_LINE = auto()
    GIVES_ONLY_SAFE_LINE = auto()
    GIVES_WINNING_LINE = auto()  # The finishing squares in it. A safe line existed.
    HAS_NO_SAFE_LINE = auto()  # The finishing squares in the line that is given.

    @property
    def dull(self) -> bool:
        return self is LineDeed.GIVES_SAFE_LINE

    @property
    def routine(self) -> bool:
        return self.dull
