"""What the coach answers with. The window puts it into words.

A distance counts the winner's own placements from the position asked about, the winning one
included, or the loser's if it is their mark that ends the game. A line is every move, in order.
"""

from dataclasses import dataclass
from enum import Enum, auto

from tictac_desktop.ai.core.reasons import AnyLapse, AnyMotif
from tictac_desktop.ai.core.reasons import Deed as Deed
from tictac_desktop.ai.core.reasons import Hint as Hint
from tictac_desktop.ai.core.reasons import Idea as Idea
from tictac_desktop.ai.core.reasons import Lapse as Lapse
from tictac_desktop.ai.core.reasons import Motif as Motif
from tictac_desktop.ai.core.reasons import Reason as Reason
from tictac_desktop.ai.core.reasons import Step as Step
from tictac_desktop.engine import Move, Position

FORESEEN = 0.99  # The estimate of a search that sees a win, but has not proved it.
MOST_GHOSTS = 3  # Marks that might follow, of which a board shows no more at once.
USUAL_LEVEL = 3  # Stands for people, where no computer player shows how well they play.

_OUT_OF_SIGHT = 1000  # More than any distance.


@dataclass(frozen=True, slots=True)
class Value:
    """One player's prospects in a two-player game.

    A proved `score` is exactly 1, 0 or -1, and an estimate lies strictly between -1 and 1.
    `moves` is the distance of a proved win or loss, where that is known. Where it is not, `within`
    is the most that it can be or, for an estimate, what the search foresees.
    """

    proved: bool
    score: float
    moves: int | None = None
    within: int | None = None

    @property
    def side(self) -> int:
        """1 for a win that is proved or foreseen, -1 for such a loss, and otherwise 0."""
        return (self.score >= FORESEEN) - (self.score <= -FORESEEN)

    @property
    def distance(self) -> int | None:
        return self.within if self.moves is None else self.moves

    @property
    def merit(self) -> tuple[int, float, float]:
        """Greater for a better value: a sooner win, a higher estimate, or a later loss.

        A proved loss comes below one that is only foreseen, however long it takes.
        """
        distance = _OUT_OF_SIGHT if self.distance is None else self.distance
        if self.side < 0:
            return -1, self.score, distance
        return self.side, self.score, -distance


@dataclass(frozen=True, slots=True)
class RankedMove:
    """`line` starts with `move`."""

    move: Move
    value: Value
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    """The `best` few moves, the best first, and the `values` of all, for the player to move."""

    best: tuple[RankedMove, ...]
    values: dict[Move, Value]


@dataclass(frozen=True, slots=True)
class ReviewProgress:
    done: int
    total: int


class Fault(Enum):
    MISSED_WIN = auto()  # A win in one was there.
    MISSED_FORCED_WIN = auto()  # A proved win was there, and is gone or no longer in sight.
    MISSED_BLOCK = auto()
    GAVE_WINNING_LINE = auto()  # A safe line existed.
    LOSING_MOVE = auto()  # It is proved to lose, and the better move is not.
    SLOWER_WIN = auto()  # It still wins, but later.
    FASTER_LOSS = auto()  # The game was lost already, and it ends three or more marks sooner.
    SHORTER_DEFENCE = auto()  # The same, by only one or two.
    ALLOWED_WIN = auto()  # It allows a win within three marks, sooner than the better move does.
    SQUEEZED = auto()  # It gave ground in the count, near where that tipped. Only of a moment.
    DOUBTFUL = auto()  # An estimate only.


@dataclass(frozen=True, slots=True)
class Finding:
    """A faulty move. `index` counts the moves before it; `decisive` says it decided the game.

    `before` and `after` are what `better` and `played` were worth to `player`, with distances from
    before the move; among three, only a doubtful move has them. Unless `proved`, the blame rests on
    an estimate. `refutation` is best play after `played`, and `better_line` starts with `better`.
    `steps` start with `played` and `better_steps` with `better`. Each has at most three marks,
    unless it goes on to the rival's win (`punished`) or to the player's (`rewarded`).
    """

    index: int
    kind: Fault
    player: int
    played: Move
    better: Move
    before: Value | None = None
    after: Value | None = None
    proved: bool = False
    decisive: bool = False
    overlooked: Idea | None = None
    refutation: tuple[Move, ...] = ()
    better_line: tuple[Move, ...] = ()
    steps: tuple[Step, ...] = ()
    better_steps: tuple[Step, ...] = ()
    punished: bool = False
    rewarded: bool = False

    @property
    def reason(self) -> AnyLapse:
        return Lapse.UNSEEN if self.overlooked is None else self.overlooked.reason

    @property
    def moves(self) -> int | None:
        """The distance of the result that was there to be had, if that is proved."""
        return None if self.before is None else self.before.moves

    @property
    def only_delays(self) -> bool:
        """Whether the better move is proved to lose too."""
        return self.before is not None and self.before.proved and self.before.score < 0


class Feat(Enum):
    ONLY_BLOCK = auto()  # After any other move, a rival wins with their next mark.
    ONLY_DEFENCE = auto()  # Every other move is proved to lose.
    ONLY_WIN = auto()  # It is proved to win, and every other move is proved not to.
    WINNING_FORK = auto()  # It made more finishing squares than could be blocked, and won.
    TOOK_LEAD = auto()  # Its threat put the winner ahead in the count for good.


@dataclass(frozen=True, slots=True)
class Praise:
    index: int
    kind: Feat
    player: int
    played: Move


@dataclass(frozen=True, slots=True)
class Review:
    """`standing[i]` is X's prospects after i moves, and is empty for three players.

    The findings and the praise are in the order of play, and at most one finding is decisive.
    `moments` are the findings to show first, at most three, and need not be among the others.
    `chances[i]` is the share of the game that each player can expect in practice after i moves.
    `tipped` is the index of the move after which the loser was behind in the count for good.
    """

    standing: tuple[Value, ...]
    findings: tuple[Finding, ...]
    praise: tuple[Praise, ...] = ()
    moments: tuple[Finding, ...] = ()
    chances: tuple[tuple[float, ...], ...] = ()
    tipped: int | None = None

    def lost_since(self, finding: Finding) -> int | None:
        """The number of moves after which its player was proved lost, all the way to `finding`."""
        loss, since = 1 if finding.player else -1, None
        for index, value in reversed([*enumerate(self.standing[: finding.index + 1])]):
            if not value.proved or value.score != loss:
                break
            since = index
        return since


class Aim(Enum):
    WIN = "win"  # In `win_in` moves, starting with `answer`.
    DEFEND = "defend"  # With one move, such as `answer`: stop the rival's win within `win_in`.


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A task for `position.to_move`. `theme` is how the win goes, whoever's it is."""

    id: str
    position: Position
    answer: Move
    win_in: int
    aim: Aim = Aim.WIN
    theme: AnyMotif = Motif.THREATS


class Verdict(Enum):
    RIGHT = auto()  # It wins at least as fast as asked, or defends for as long.
    SLOWER = auto()  # It is proved to win, but later.
    WRONG = auto()  # It is proved not to win in time, or to lose within it.
    UNPROVEN = auto()  # The solver ran out of time.


@dataclass(frozen=True, slots=True)
class Ruling:
    """`replies` are the rival's moves up to the learner's next decision, if any are known.

    A move that is not right has a `refutation`, which starts with them. Both stop short of any
    move that would give the solution away.
    """

    verdict: Verdict
    replies: tuple[Move, ...] = ()
    refutation: tuple[Move, ...] = ()
