"""Why a move is good or bad, as data.

The members here can be true in many kinds of game. A kind's own are in enums of its own, which
derive from the `Any…` classes.
"""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.engine import Line, Move, Square


class AnyReason(Enum):
    @property
    def telling(self) -> bool:
        """Whether the idea says more than the task of a puzzle does."""
        return True


class AnyLapse(Enum):
    pass


class AnyMotif(Enum):
    pass


class AnyDeed(Enum):
    @property
    def dull(self) -> bool:
        """Whether it is too slight for a replay to end on."""
        return False

    @property
    def routine(self) -> bool:
        """Whether it goes unsaid where the words for a frame would be too many."""
        return False


class Reason(AnyReason):
    """Why a hinted move is good. The comments name the fields of `Hint` that each one fills."""

    WINS_NOW = auto()
    BLOCKS = auto()  # `player` would complete a run on this square.
    DOUBLE_THREAT = auto()  # It makes the finishing `squares`, two or more.
    FORCES_WIN = auto()  # Proved, in `moves`; None if only the result is proved.
    THREATENS = auto()  # It makes the finishing `squares`.
    STOPS_DOUBLE_THREAT = auto()  # `player` could make two threats on this square.
    ONLY_MOVE = auto()  # No other move is legal.
    HOLDS_DRAW = auto()  # Proved, and nothing does better.
    SETS_TRAP = auto()  # Best play loses, but some replies by `player` are proved not to win.
    PLAYS_ON = auto()  # Best play loses, no trap was found, and this is the stubbornest move.
    BEST_GUESS = auto()  # The search's choice; nothing is claimed.

    @property
    def telling(self) -> bool:
        return self in (Reason.DOUBLE_THREAT, Reason.THREATENS, Reason.STOPS_DOUBLE_THREAT)


@dataclass(frozen=True, slots=True)
class Hint:
    """In the order of showing: the idea (`reason`), the `move`, and the `line` that it starts."""

    move: Move
    reason: AnyReason
    player: int | None = None
    squares: tuple[Square, ...] = ()
    moves: int | None = None
    line: tuple[Move, ...] = ()


class Motif(AnyMotif):
    """How the win in a puzzle goes."""

    FINISH = auto()  # With one mark.
    FORK = auto()  # By two finishing squares at once.
    FOURS = auto()  # By threatening to finish with every move.
    THREATS = auto()  # By a longer attack.


class Lapse(AnyLapse):
    """Why a move was a fault. The comments say what the fields of an `Idea` hold.

    The `player` is whoever has the shape or makes the mark: the one at fault, who missed it, or
    a rival, who was allowed it.
    """

    MISSED_WIN = auto()  # The player could finish on the squares.
    MISSED_BLOCK = auto()  # The player, a rival, could finish on the squares.
    QUICK_WIN = auto()  # The player forces a win within three marks, starting on the square.
    WEAK_SQUARE = auto()  # The square has room for fewer runs than the better one. `counts` runs.
    FORK = auto()  # The key makes the finishing squares, two or more.
    RUN_OF_THREATS = auto()  # The squares are played in order, and each threatens to finish.
    UNSEEN = auto()  # Only the search sees why.


@dataclass(frozen=True, slots=True)
class Idea:
    """What to draw for a `reason`. `counts` are after the move played and after the better one.

    `key` is the mark that shows it: the better move, or a rival's reply to the move played.
    The `squares` and `lines` are ringed, and a rival's key is shown as a ghost.
    """

    reason: AnyLapse
    player: int
    squares: tuple[Square, ...] = ()
    lines: tuple[Line, ...] = ()
    counts: tuple[int, int] | None = None
    key: Square | None = None


class Deed(AnyDeed):
    """What one move of a replay does. The comments say what the `squares` of a `Step` are."""

    WINS = auto()  # The run.
    FORKS = auto()  # The finishing squares that it makes, two or more.
    BLOCKS = auto()  # A rival would have finished there.
    THREATENS = auto()  # The finishing square that it makes.
    PLACES = auto()  # Nothing is claimed.

    @property
    def dull(self) -> bool:
        return self in (Deed.PLACES, Deed.BLOCKS)


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    player: int
    reason: AnyDeed
    squares: tuple[Square, ...] = ()
