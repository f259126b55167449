"""What lessons and puzzles share: each judges the learner's move, and plays the replies."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer

from tictac_desktop.controller.activities.base import PACE_MS, Activity
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine import Game, Move, Player, Position, Square
from tictac_desktop.engine.match import Match
from tictac_desktop.language import translate

_MOST_MARKS = 3  # Of a refutation. More would hide the board on which to try again.


class Practice(Activity):
    def __init__(self, position: Position, learner: Learner) -> None:
        super().__init__(_between_marks(position))
        self.learner, self.solver = learner, position.to_move
        self._replies: list[Move] = []
        self.pace = QTimer(self, interval=PACE_MS)
        self.pace.timeout.connect(self._play_reply)

    @property
    def replying(self) -> bool:
        return bool(self._replies)

    @property
    def solved(self) -> bool:
        """Whether the learner has done all that this board asks."""
        raise NotImplementedError

    def end(self) -> None:
        self.pace.stop()

    def set_board(self, position: Position) -> None:
        self.pace.stop()
        self.flagged, self.line, self._replies = {}, (), []
        self.solver = None if position.outcome else position.to_move
        self.model.start(_between_marks(position))

    def accept(self, move: Move, replies: Iterable[Move]) -> None:
        """Play the learner's move, then the others' one by one, and call `replied`."""
        self.flagged, self.line, self._replies = {}, (), [move, *replies]
        self._play_reply()

    def reject(self, move: Move, refutation: tuple[Move, ...] = ()) -> None:
        line = (move, *refutation) if refutation else ()
        ends = [count for count, each in enumerate(line, 1) if isinstance(each, Square)]
        self.line = line[: ends[_MOST_MARKS - 1]] if len(ends) > _MOST_MARKS else line
        self.flagged = {move: False}
        self.turn.cancel()

    def aim_at(self, move: Move) -> None:
        """A refutation makes way for the next try."""
        if self.line and move not in self.flagged:
            self.line = ()
            self.changed.emit(Change.STATE)

    def replied(self) -> bool:
        """The last reply is on the board. True if that completes the lesson or the puzzle."""
        raise NotImplementedError

    def follow(self, change: Change) -> Change:
        # A run on the way is not the end of a lesson, and a lesson can end without one.
        change &= ~Change.RESULT
        if Change.MOVE in change and not self._replies:
            if self.replied():
                change |= Change.RESULT
            position = self.model.position
            if self.solved and position.last_move is not None and position.outcome is None:
                # With no run to light up, the board would only show whose turn is next.
                self.flagged = {position.last_move: True}
        return change

    def _play_reply(self) -> None:
        move = self._replies.pop(0)
        if self._replies:
            self.pace.start()
        else:
            self.pace.stop()
        self.model.play(move)


def _between_marks(position: Position) -> Game:
    names = ("X", "O", translate("Names", "Triangle"))
    return Game.reaching(position, Match(tuple(map(Player.named, names))[: position.rules.players]))
