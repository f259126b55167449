"""Why a game ended as it did, as far as its last round shows."""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.engine.moves import Line, Move, Square


class AnyCause(Enum):
    """A kind's own causes are in an enum of its own, which derives from this."""

    @property
    def avoidable(self) -> bool:
        """Whether the move that is meant was a slip, so that a summary should show it first."""
        return False


class Cause(AnyCause):
    """The comments say what the `player`, `squares` and `instead` of a `Why` are."""

    MISSED_BLOCK = auto()  # The player left the squares open. `instead`: the blocks.
    FORK = auto()  # The squares were too many to block. The player moved last before the win.
    LET_IN = auto()  # The player's move allowed a win on the squares. The moves `instead` did not.
    NO_DEFENCE = auto()  # Every move of the player allowed a win.
    RUN = auto()  # Somebody won, and no rival's move came before it.
    DRAW = auto()

    @property
    def avoidable(self) -> bool:
        return self in (Cause.MISSED_BLOCK, Cause.LET_IN)


@dataclass(frozen=True, slots=True)
class Why:
    """`index` counts the moves before the one that is meant: `player`'s, or else the fork.

    The finished board marks the `squares`, ticks the lines among `instead`, lights the `line`, and
    outlines the block of squares that is the `band`. `barred` has lines that `player` could not
    give, each with a square on which the winner would finish. With no band, dots tie the two.
    """

    cause: AnyCause
    player: int | None = None
    index: int | None = None
    squares: tuple[Square, ...] = ()
    instead: tuple[Move, ...] = ()
    line: Line | None = None
    barred: tuple[tuple[Line, Square], ...] = ()
    band: tuple[Square, ...] = ()
