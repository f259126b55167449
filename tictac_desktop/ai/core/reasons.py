"""Why a move is good or bad, as data. A kind of game gives those that are true of it."""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.engine import Line, Move, Square


class Reason(Enum):
    """Why a hinted move is good. The comments name the fields of `Hint` that each one fills."""

    WINS_NOW = auto()
    BLOCKS = auto()  # `player` would complete a run on this square.
    DOUBLE_THREAT = auto()  # It makes the finishing `squares`, two or more.
    FORCES_WIN = auto()  # Proved, in `moves`; None if only the result is proved.
    ONLY_SAFE_LINE = auto()  # Every other line hands `player` a win.
    SAFE_LINE = auto()  # Some other lines hand `player` a win.
    NO_SAFE_LINE = auto()  # Every line hands `player` a win.
    LEAVES_NO_SAFE_LINE = auto()  # `player` will have only losing lines to give.
    THREATENS = auto()  # It makes the finishing `squares`.
    STOPS_DOUBLE_THREAT = auto()  # `player` could make two threats on this square.
    ONLY_MOVE = auto()  # No other move is legal.
    HOLDS_DRAW = auto()  # Proved, and nothing does better.
    SETS_TRAP = auto()  # Best play loses, but some replies by `player` are proved not to win.
    PLAYS_ON = auto()  # Best play loses, no trap was found, and this is the stubbornest move.
    BEST_GUESS = auto()  # The search's choice; nothing is claimed.


@dataclass(frozen=True, slots=True)
class Hint:
    """In the order of showing: the idea (`reason`), the `move`, and the `line` that it starts."""

    move: Move
    reason: Reason
    player: int | None = None
    squares: tuple[Square, ...] = ()
    moves: int | None = None
    line: tuple[Move, ...] = ()


class Motif(Enum):
    """How the win in a puzzle goes."""

    FINISH = auto()  # With one mark.
    FORK = auto()  # By two finishing squares at once.
    FOURS = auto()  # By threatening to finish with every move.
    THREATS = auto()  # By a longer attack.
    NO_SAFE_LINE = auto()  # By leaving the rival only losing lines to give.


class Lapse(Enum):
    """Why a move was a fault. The comments say what the fields of an `Idea` hold.

    The `player` is whoever has the shape or makes the mark: the one at fault, who missed it, or
    a rival, who was allowed it.
    """

    MISSED_WIN = auto()  # The player could finish on the squares.
    MISSED_BLOCK = auto()  # The player, a rival, could finish on the squares.
    QUICK_WIN = auto()  # The player forces a win within three marks, starting on the square.
    WEAK_SQUARE = auto()  # The square has room for fewer runs than the better one. `counts` runs.
    UNSEEN = auto()  # Only the search sees why.

    # Where lines are given. `counts` are the safe lines of whoever gives `lines`.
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

    # Where a threat must be blocked. The squares are the shape's marks, unless it says otherwise.
    FORK = auto()  # The key makes the finishing squares, two or more.
    OPEN_THREE = auto()  # It stands, and the key makes it a four with both ends free.
    NEW_THREE = auto()  # The key makes an open three.
    DOUBLE_THREE = auto()  # The key makes two.
    FOUR_THREE = auto()  # The key makes a four and an open three.
    RUN_OF_FOURS = auto()  # The squares are played in order, and each threatens to finish.
    RUN_OF_THREATS = auto()  # The same, where the target is not five.
    WRONG_END = auto()  # The open three was blocked, but the better move blocks it too.
    FAR_AWAY = auto()  # The square played is far from every mark.


@dataclass(frozen=True, slots=True)
class Idea:
    """What to draw for a `reason`. `counts` are after the move played and after the better one.

    `key` is the mark that shows it: the better move, or a rival's reply to the move played.
    """

    reason: Lapse
    player: int
    squares: tuple[Square, ...] = ()
    lines: tuple[Line, ...] = ()
    counts: tuple[int, int] | None = None
    key: Square | None = None


class Deed(Enum):
    """What one move of a replay does. The comments say what the `squares` of a `Step` are."""

    WINS = auto()  # The run.
    FORKS = auto()  # The finishing squares that it makes, two or more.
    BLOCKS = auto()  # A rival would have finished there.
    THREATENS = auto()  # The finishing square that it makes.
    MAKES_THREE = auto()  # The marks of the open threes that it makes.
    PLACES = auto()  # Nothing is claimed.
    GIVES_SAFE_LINE = auto()
    GIVES_ONLY_SAFE_LINE = auto()
    GIVES_WINNING_LINE = auto()  # The finishing squares in it. A safe line existed.
    HAS_NO_SAFE_LINE = auto()  # The finishing squares in the line that is given.


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    player: int
    reason: Deed
    squares: tuple[Square, ...] = ()
