"""Looks back on a game that has just ended, once its ending has been seen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from tictac_desktop.controller.activities.base import Activity, ActivityKind
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.reviewer import Reviewer
from tictac_desktop.engine import Game, Result
from tictac_desktop.storage.history.database import History

if TYPE_CHECKING:
    from tictac_desktop.controller.ratings import RatingChange

_WAIT_MS = 900  # While the run lights.


def hero_of(game: Game, result: Result) -> int | None:
    """Whose game is told: the mark of the one person who won, or else of the one who played."""
    people = [mark for mark in range(game.rules.players) if game.player(mark).is_person]
    heroes = [mark for mark in people if mark in result.winners] or people
    return heroes[0] if len(heroes) == 1 else None


def has_moment(game: Game, result: Result) -> bool:
    """Whether a person's game was decided after two rounds or more, which a deal may begin."""
    rules, moves = game.rules, len(game.played.path())
    played = moves > max(game.dealt, (2 * rules.players - 1) * rules.moves_a_turn)
    return played and bool(result.winners) and not game.only_computers


class Recap(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._history = model, history
        self._ended = False  # Whether the board has a game that ended on it.
        self.rating: RatingChange | None = None  # Of the hero.
        self.gave_up = False
        self.reviewer = Reviewer(self)
        self.reviewer.changed.connect(self.changed)
        self.reviewer.failed.connect(self._give_up)
        self.wait = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self.wait.timeout.connect(self._look_back)

    def follow(self, activity: Activity) -> None:
        model = self._model
        ended = (
            activity.kind is ActivityKind.MATCH and model.result is not None and not model.closed
        )
        if ended and not self._ended:
            self.gave_up = False
            self.wait.start()
        elif not ended:
            self.wait.stop()
            if activity.kind is not ActivityKind.REVIEW:
                self.reviewer.stop()
        if model.result is None or model.closed:
            self.rating = None
        self._ended = ended

    @property
    def rated(self) -> bool:
        """Whether a `rating` is to come."""
        from tictac_desktop.controller.ratings import moves_ratings

        return moves_ratings(self._model.game)

    def _look_back(self) -> None:
        from tictac_desktop.controller.ratings import rating_change

        game, result = self._model.game, self._model.result
        assert result is not None
        if (hero := hero_of(game, result)) is not None:
            self.rating = rating_change(self._history, game, hero)
        if has_moment(game, result):
            self.reviewer.ask(game)
        self.changed.emit()

    def _give_up(self) -> None:
        self.gave_up = True
        self.changed.emit()
