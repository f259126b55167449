"""Why a move is good or bad, as data. A kind of game gives those that are true of it."""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.engine import Move, Square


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
    HOLDS_OUT = auto()  # The game is proved lost, and this is the longest defence.
    BEST_TRY = auto()  # The game is proved lost, and this is the search's choice.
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
    """The comments say what the `player` and the `squares` of an `Idea` are."""

    FINISH = auto()  # The player completes a run there.
    FORK = auto()  # The player makes two finishing squares there.
    FOURS = auto()  # The player wins by threatening to finish with every move, starting there.
    THREATS = auto()  # The player wins by a longer attack, starting there.
    NO_SAFE_LINE = auto()  # The player's marks there leave a rival only losing lines to give.
    WRONG_BLOCK = auto()  # The player's forks there were stopped, but on the wrong square.
    FAR_AWAY = auto()  # The player's mark there is far from all the others.
    GROUND = auto()  # The player loses ground, by estimate, and nothing sharper can be said.


@dataclass(frozen=True, slots=True)
class Idea:
    motif: Motif
    player: int
    squares: tuple[Square, ...] = ()
