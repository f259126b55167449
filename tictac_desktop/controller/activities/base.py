"""What all activities have: a game of their own, and a say in what may be done with it."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, Flag, auto
from functools import reduce
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.change import Change
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.turn import Turn
from tictac_desktop.engine import Game, Line, Move, Position, Square

if TYPE_CHECKING:
    from tictac_desktop.ai.coach.results import Hint, RankedMove

PACE_MS = 650  # Between two steps that no person makes, so that a person can follow them.


class ActivityKind(Enum):
    HOME = auto()
    MATCH = auto()
    LESSON = auto()
    PUZZLE = auto()
    REVIEW = auto()
    EDITOR = auto()


class Allowed(Flag):
    NOTHING = 0
    MOVE = auto()
    UNDO = auto()
    BROWSE = auto()
    ANNOTATE = auto()  # Comments, labels, and lines kept as variations.
    EDIT = auto()  # Promoting and deleting variations, and saving the game to a file.
    HINT = auto()
    ANALYSIS = auto()
    THREATS = auto()


class Sketch(NamedTuple):
    """A position to draw in place of the game's, and what to point out on it."""

    position: Position
    ghosts: tuple[Move, ...] = ()  # Moves that might follow.
    flagged: Mapping[Move, bool] = MappingProxyType({})
    starred: Move | None = None
    squares: tuple[Square, ...] = ()
    lines: tuple[Line, ...] = ()

    @property
    def end(self) -> Position:
        return reduce(Position.play, self.ghosts, self.position)

    @property
    def drawn(self) -> tuple[Position, tuple[Move, ...]]:
        """The position and the ghosts. A ghost cannot take marks away, so such a move is played."""
        position, ghosts, end = self.position, self.ghosts, self.end
        while end.marks - position.marks != end.placed - position.placed:
            position, ghosts = position.play(ghosts[0]), ghosts[1:]
        return position, ghosts


class Activity(QObject):
    kind: ClassVar[ActivityKind]
    takes_touches: ClassVar[bool] = False  # Whether Enter on any square is for `touch`.
    changed = Signal(object)  # A Change. The manager is the one listener.
    over = Signal()  # It asks to leave the board.
    handed_on = Signal(object)  # The Activity that is to have the board in its place.
    failed = Signal()  # Its thinking process keeps dying.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.model = GameModel(game, self)
        self.turn = Turn(self.model, self, parent=self)
        self.paused = False  # Stops the computer and the clock.
        self.solver: int | None = None  # The mark of whoever is learning.
        self.flagged: dict[Move, bool] = {}  # Moves to mark on the board as right or wrong.
        self.line: tuple[Move, ...] = ()  # To show as numbered marks, from the position on show.
        self.sketch: Sketch | None = None
        self.model.changed.connect(self._model_changed)
        self.turn.changed.connect(self.changed)

    @property
    def allowed(self) -> Allowed:
        raise NotImplementedError

    @property
    def computer_to_move(self) -> bool:
        mover = self.model.mover
        return Allowed.MOVE in self.allowed and mover is not None and not mover.is_person

    @property
    def waiting(self) -> bool:
        """Whether a move has to wait: for the computer, a choice of sides, or the activity."""
        duty = self.model.duty
        choosing = duty is not None and bool(duty.choices)
        return Allowed.MOVE not in self.allowed or self.computer_to_move or choosing

    @property
    def can_undo(self) -> bool:
        return Allowed.UNDO in self.allowed and self.model.undo_target() is not None

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose someone's work."""
        return False

    @property
    def pointed(self) -> Collection[Move]:
        """Squares and lines to highlight, because a text names them."""
        return ()

    @property
    def target(self) -> Square | None:
        """The square to light up, because the learner is told to take it."""
        return None

    @property
    def exploring(self) -> bool:
        """Whether someone studies the game, and so may meet branches and labels."""
        return False

    @property
    def needs_threats(self) -> bool:
        """Whether threats show whatever the settings say."""
        return False

    @property
    def subject(self) -> Position:
        """The position that analysis is about."""
        return self.model.position

    @property
    def wants_analysis(self) -> bool:
        """Whether to analyse without being asked."""
        return False

    def rank(self, best: "Sequence[RankedMove]") -> "Sequence[RankedMove]":
        """The moves to list, given those that analysis finds best."""
        return best

    def touch(self, move: Move) -> bool:
        """Take a click or Enter on `move` as something other than a move, and say if it was."""
        return False

    def take_arrow(self, by: int) -> bool:
        """Take an arrow or the wheel as other than a step through the game, and say if it was."""
        return False

    def aim_at(self, move: Move) -> None:
        """The pointer or a finger has come to `move`."""

    def begin(self) -> None:
        """It has the board."""

    def end(self) -> None:
        """It has left the board, for good unless it is the match."""

    def take(self, move: Move) -> None:
        """Deal with a legal move, a person's or the computer's."""
        self.model.play(move)

    def advance(self) -> None:
        """Go on, once there is nothing more to do on this board."""

    def fit_hint(self, hint: "Hint") -> "Hint":
        """The hint to give, where the coach has found `hint`."""
        return hint

    def take_hint(self, hint: "Hint") -> bool:
        """The coach gives `hint`. False if there is nothing to say of it but its move."""
        self.note_help(told=False)
        return True

    def note_help(self, told: bool = True) -> None:
        """The coach has given advice: a move if `told`, and else only an idea."""

    def undo(self) -> None:
        self.model.undo()
        if self.computer_to_move:  # Or it would make the same move again at once.
            self.set_paused(True)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.changed.emit(Change.STATE)

    def follow(self, change: Change) -> Change:
        """Keep up with the model before anyone else hears of it, and say what they should hear."""
        return change

    def _model_changed(self, change: Change) -> None:
        if Change.POSITION in change:
            self.turn.clear()
        if change & (Change.MOVE | Change.CHOICE) and not self.model.browsing:
            self.paused = False
        elif not (self.computer_to_move or self.model.browsing or self.model.game.clock):
            self.paused = False  # There is nothing left to stop.
        self.changed.emit(self.follow(change))
