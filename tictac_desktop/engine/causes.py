"""Why a game ended as it did, as far as its last round shows."""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.engine.moves import Line, Move, Square


class Cause(Enum):
    """The comments say what the `player`, `squares` and `instead` of a `Why` are."""

    GAVE_LINE = auto()  # The player gave a line with the squares in it. `instead`: the safe lines.
    NO_SAFE_LINE = auto()  # The squares barred every line. `instead`: marks that kept one safe.
    MISSED_BLOCK = auto()  # The player left the squares open. `instead`: the blocks.
    FORK = auto()  # The squares were too many to block. The player moved last before the win.
    FORBIDDEN_BLOCK = auto()  # The player was not allowed to block the square.
    LET_IN = auto()  # The player's move allowed a win on the squares. The moves `instead` did not.
    NO_DEFENCE = auto()  # Every move of the player allowed a win.
    RUN = auto()  # Somebody won, and no rival's move came before it.
    DRAW = auto()


@dataclass(frozen=True, slots=True)
class Why:
    """`index` counts the moves before the one that is meant: `player`'s, or else the fork.

    `line` is the line that was given last. `barred` ties each line that `player` could not give
    to a square in it on which the winner would finish.
    """

    cause: Cause
    player: int | None = None
    index: int | None = None
    squares: tuple[Square, ...] = ()
    instead: tuple[Move, ...] = ()
    line: Line | None = None
    barred: tuple[tuple[Line, Square], ...] = ()
