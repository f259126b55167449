"""Has one game reviewed, for the summary at its end and for the review itself."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Game, Node
from tictac_desktop.engine.swap2 import opening_moves

if TYPE_CHECKING:
    from tictac_desktop.ai.coach.results import Review, ReviewProgress


class Reviewer(QObject):
    """It keeps the last review. Its process lives only while there is one to make."""

    changed = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._end: Node | None = None  # Of the game in hand.
        self._review: Review | None = None
        self.percent = 0
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self.failed)

    def review_of(self, game: Game) -> "Review | None":
        return self._review if game.played is self._end else None

    def ask(self, game: Game) -> None:
        """Start on `game` as it was played, unless that is done or under way."""
        from tictac_desktop.ai.coach.results import USUAL_LEVEL

        if game.played is self._end and (self._review or self.thinker.busy):
            return
        self._end, self._review, self.percent = game.played, None, 0
        level = max(player.level or 0 for player in game.players) or USUAL_LEVEL
        question = (game.position_at(game.played), opening_moves(game), level)
        self.thinker.ask("review", question, self._take, self.thinker.close)

    def stop(self) -> None:
        """Drop any work under way, without waiting for the process."""
        self.thinker.cancel()

    def _take(self, answer: "Review | ReviewProgress") -> None:
        from tictac_desktop.ai.coach.results import Review

        if isinstance(answer, Review):
            self._review = answer
        else:
            self.percent = 100 * answer.done // answer.total
        self.changed.emit()
