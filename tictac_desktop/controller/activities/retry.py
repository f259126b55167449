"""Another try from a position of a reviewed game, where a mistake may have to be mended first."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tictac_desktop.ai.coach.results import Finding, Hint, Reason
from tictac_desktop.ai.coach.retrying import Answer, at_a_glance
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Game, Move, Player, Position

OPPONENT_LEVEL = 5  # For a game that had no computer.


class Retry(QObject):
    """While it is `active`, `model` has a game of its own, against the computer."""

    changed = Signal()  # A move is being checked, or has been refused.

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._start = model, model.position
        self.finding: Finding | None = None
        self.active = False
        self.tried: Move | None = None  # The last answer. A wrong one is not played.
        self.answer: Answer | None = None  # The ruling on it, once there is one.
        self.thinker = Thinker(self)

    @property
    def mark(self) -> int:
        """Of whoever tries again."""
        return self._start.to_move

    @property
    def task(self) -> Finding | None:
        """The mistake for which a better move is to be found now."""
        waiting = self.active and self._model.position.moves == self._start.moves
        return self.finding if waiting else None

    @property
    def checking(self) -> bool:
        return self.tried is not None and self.answer is None

    @property
    def refused(self) -> bool:
        return self.answer is not None and not self.answer.right

    @property
    def just_mended(self) -> bool:
        """Whether a right answer, and at most the replies, have been made."""
        position, count = self._model.position, len(self._start.moves)
        if self.answer is None or position.outcome is not None:
            return False
        a_round = position.rules.players * position.rules.moves_a_turn
        answered = position.moves[: count + 1] == (*self._start.moves, self.tried)
        return answered and len(position.moves) - count <= a_round

    @property
    def flagged(self) -> dict[Move, bool]:
        judged = self.refused or self.just_mended
        return {self.tried: not self.refused} if judged and self.tried else {}

    def begin(self, game: Game, position: Position, finding: Finding | None) -> None:
        """Whoever is to move in `position` plays on, and the computer takes the other seats."""
        self.active, self._start, self.finding = True, position, finding
        match, seats = game.match, game.seats
        level = max(player.level or 0 for player in game.players) or OPPONENT_LEVEL
        for mark, place in enumerate(seats):
            person = match.players[place].person
            match = match.with_player(place, Player(person, None if mark == self.mark else level))
        self._model.start(Game.reaching(position, match, seats))

    def end(self) -> None:
        self.active = False
        self._forget()

    def follow_position(self) -> None:
        """Only a right answer outlasts a change on the board."""
        if self.checking or self.refused:
            self._forget()

    def judge(self, task: Finding, move: Move) -> None:
        """A right move is played."""
        self.tried, self.answer = move, None
        if answer := at_a_glance(task, self._start, move):
            self._rule(move, answer)
        else:
            self.thinker.ask("retry", (task, self._start, move), partial(self._rule, move))
            self.changed.emit()

    def fit_hint(self, hint: Hint) -> Hint:
        """A hint must lead to a move that is sure to be accepted."""
        task, position = self.task, self._start
        if task is None or ((answer := at_a_glance(task, position, hint.move)) and answer.right):
            return hint
        proved = None
        if task.before and task.before.proved:
            reason = Reason.HOLDS_DRAW, Reason.FORCES_WIN, Reason.PLAYS_ON
            proved = Hint(task.better, reason[task.before.side], moves=task.moves)
        reasons = ai_of(position.rules).reasons(position, task.better, proved)
        return next(reasons, proved or Hint(task.better, Reason.BEST_GUESS))

    def _rule(self, move: Move, answer: Answer) -> None:
        self.answer = answer
        if answer.right:
            self._model.play(move)
        else:
            self.changed.emit()

    def _forget(self) -> None:
        self.thinker.cancel()
        self.tried = self.answer = None
