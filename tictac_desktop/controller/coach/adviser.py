"""Hints and analysis of the position on the board."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.thinker import Thinker
from tictac_desktop.controller.turn import Turn
from tictac_desktop.engine import Move
from tictac_desktop.language import translate

if TYPE_CHECKING:
    from tictac_desktop.ai.coach.results import Hint, Value


def coach_failed() -> str:
    return translate("Adviser", "The coach keeps stopping. Your game is not affected.")


class Adviser(QObject):
    """Has a process of its own, so that advice never takes time from the computer's move."""

    changed = Signal()
    hinted = Signal()

    def __init__(self, model: GameModel, turn: Turn, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._turn, self._notices = model, turn, notices
        self.analysis_wanted = False
        self._values: dict[Move, Value] = {}
        self.hint: Hint | None = None
        self.seeking_hint = False
        self._position = model.position
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self._give_up)
        model.changed.connect(self._follow)

    @property
    def can_analyse(self) -> bool:
        """Best play is not defined for three, and a lesson or puzzle would be given away."""
        return self._model.game.rules.players == 2 and self._turn.judge is None

    @property
    def values(self) -> "dict[Move, Value]":
        """What each legal move is worth. Views hear of a new position before this does."""
        return self._values if self._position is self._model.position else {}

    def set_analysis(self, wanted: bool) -> None:
        self.analysis_wanted = wanted
        self._restart()

    def ask_for_hint(self) -> None:
        self.seeking_hint = True
        self.thinker.ask("hint", (self._position,), self._take_hint, self._analyse)
        self.changed.emit()

    def _follow(self) -> None:
        if self._model.position is not self._position:
            self._position = self._model.position
            self._restart()

    def _restart(self) -> None:
        self.thinker.cancel()
        had_advice = self._values or self.hint or self.seeking_hint
        self._values, self.hint, self.seeking_hint = {}, None, False
        self._analyse()
        if had_advice or self.thinker.busy:
            self.changed.emit()

    def _analyse(self) -> None:
        if self.analysis_wanted and self.can_analyse and self._position.outcome is None:
            self.thinker.ask("analyse", (self._position,), self._take_values)

    def _take_hint(self, hint: "Hint") -> None:
        self.hint, self.seeking_hint = hint, False
        self._turn.select(hint.move)
        self.hinted.emit()

    def _take_values(self, values: "dict[Move, Value]") -> None:
        self._values = values
        self.changed.emit()

    def _give_up(self) -> None:
        self._notices.post(coach_failed())
        self.set_analysis(False)
