"""The reasons that only Drop four has. The comments are as in `core/reasons.py`.

A *threat* is a finishing square, within reach or not. A *lasting* one is out of reach, and on a row
that its owner gets when the board fills: an odd one for X, and an even one for O.
"""

from enum import auto

from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyMotif, AnyReason


class DropReason(AnyReason):
    STACKS = auto()  # It makes a threat that must be blocked, with another above: the `squares`.
    ONLY_SAFE_COLUMN = auto()  # In every other, `player` would win on top.
    STOPS_TRAP = auto()  # `player` could make two threats at once, and after it cannot.
    LASTING_THREAT = auto()  # It makes the lasting `squares`.
    LATER_THREAT = auto()  # It makes the `squares`, which are out of reach.
    TAKES_THEIR_SQUARE = auto()  # There `player` would make the threats on the `squares`.
    KEEPS_THREAT = auto()  # Another move would let `player` block one of the `squares`.
    SAFE_COLUMN = auto()  # Another move would let `player` win on one of the `squares`.
    GIVES_NO_STEP = auto()  # On top of another move, on the `squares`, `player` makes a threat.
    MOST_ROOM = auto()  # No other move lies in more runs that can still be completed.
    BUILDS = auto()  # It joins the `squares` in a run that can still be completed.
    CROWDS = auto()  # It spoils a run that `player` has begun on the `squares`.


class DropLapse(AnyLapse):
    DROPPED_UNDER = auto()  # The player, a rival, wins on the square, right above the move.
    STACK = auto()  # The key makes a threat that must be blocked, with another above: the squares.
    SPOILED = auto()  # The move was right below the player's own threat, which is the square.
    SQUEEZE = auto()  # The square is a threat already. In best play the loser must drop under it.
    LASTING_THREAT = auto()  # The key makes the lasting squares.
    GAVE_STEP = auto()  # The key is right above the move, and makes the rival the squares.
    THREAT = auto()  # The key makes the squares.
    HASTY_THREAT = auto()  # The move made only the square, which the rival blocks at once.
    LIFTED = auto()  # The key is right above the move. `counts` the runs above each move.


class DropDeed(AnyDeed):
    STACKS = auto()  # The threat that must be blocked, and the one above it.
    LAYS_THREAT = auto()  # Those that it makes, all out of reach.
    MUST_DROP_UNDER = auto()  # The rival's threat above it. No column was safe.


class DropMotif(AnyMotif):
    STACK = auto()  # By one threat right above another.
    NO_SAFE_COLUMN = auto()  # By leaving the rival only squares under a threat.
