"""Keeps games in the history as they end or leave the board, and stars as they are earned."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.waiting import Waiting
from tictac_desktop.engine import Game, Result
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import copies
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.training import Training

DELAY_MS = 600  # Lets the last mark and its stroke be drawn before the disk is touched.


class Archive(QObject):
    """Until a game is in the history, the autosave or `waiting` has it."""

    changed = Signal()
    deleted = Signal(list)  # The ids.

    def __init__(
        self, history: History, waiting: Waiting, game: Game, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.history, self.waiting, self._notices = history, waiting, notices
        self.game = game  # The one on the board.
        self._result = game.result
        self._settled = ""  # The text of the game on the board when it was last kept.
        self._deleted: set[str] = set()
        self.delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self.delay.timeout.connect(self.update)
        if game.begun:
            self.delay.start()
        self._keep(None)

    def follow(self, game: Game, result: Result | None) -> None:
        """`game` is on the board, and was edited. Asking it for its `result` would replay it."""
        if game is not self.game:
            self.put_away()
            self.game, self._result, self._settled = game, None, ""
        if result != self._result:
            self._result = result
            self.delay.start()

    def update(self) -> None:
        """Bring the history up to date. A game in play is left out unless it is there already."""
        self._keep_board(unfinished=False)

    def put_away(self) -> bool:
        """Keep the game on the board, finished or not. False if no place on disk can take it."""
        if self._keep_board(unfinished=True):
            return True
        self.waiting.add_game(self.game)
        return self.waiting.write()

    def keep_other(self, game: Game) -> None:
        """Keep an edit to a game of the history that is not on the board."""
        if game.id not in self._deleted and not self._keep(game):
            self.waiting.add_game(game)

    def earn(self, learner: str, training: Training) -> None:
        try:
            self.history.training.add({learner: training})
        except HistoryError as error:
            self.waiting.add_earned(learner, training)
            self._report(error)
        self.changed.emit()

    def admit(self, game: Game) -> None:
        """Settle whether a game from a file is one of ours."""
        copies.admit(self.history, game)
        self._deleted.discard(game.id)

    def ends_its_match(self, game: Game) -> bool:
        """Whether the history has no later game of the same match."""
        with suppress(HistoryError):
            return self.history.ids(Filter(match=game.match.id))[:1] in ([], [game.id])
        return False

    def game_before(self, game: Game) -> Game | None:
        """The one that gave `game` the score that it starts from, if the history still has it."""
        with suppress(HistoryError):
            for each in map(self.history.load, self.history.ids(Filter(match=game.match.id))):
                if each.result and each.match.played == game.match.played - 1:
                    return each
        return None

    def delete(self, ids: list[str]) -> None:
        """Raises HistoryError."""
        self.history.delete(ids)
        self._deleted.update(ids)
        for game_id in ids:
            self.waiting.drop_game(game_id)
        self.deleted.emit(ids)
        self.changed.emit()

    def reread(self) -> None:
        """The history has been recovered or restored, and may lack the game on the board."""
        self._settled = ""
        self._deleted.clear()
        self.update()
        self.changed.emit()

    def _keep_board(self, unfinished: bool) -> bool:
        self.delay.stop()
        game = self.game
        text = native.dumps(game) if game.begun and game.id not in self._deleted else self._settled
        if text == self._settled or not (unfinished or game.result or self._has(game)):
            self._keep(None)
        elif self._keep(game):
            self._settled = text
        return text == self._settled

    def _has(self, game: Game) -> bool:
        with suppress(HistoryError):
            return game.id in self.history
        return False

    def _keep(self, game: Game | None) -> bool:
        """All that waits goes first, since it is older."""
        if game is None and not self.waiting:
            return True
        try:
            self.waiting.move_to(self.history)
            if game is not None:
                copies.keep_once(self.history, game)
        except HistoryError as error:
            self._report(error)
            return False
        self._notices.withdraw("history")
        self.changed.emit()
        return True

    def _report(self, error: HistoryError) -> None:
        notice = self.tr("{why} You can play on: games and stars wait until it can take them.")
        self._notices.post(notice.format(why=error), topic="history")
