"""Hints and analysis of the position on the board."""

import math
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.activities.base import Activity, Allowed
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Move, Square

if TYPE_CHECKING:
    from tictac_desktop.ai.coach.results import Analysis, Hint, RankedMove, Value

RANKED = 3
SECONDS = 20.0  # Unless asked to think on. A laptop should not run hot while nobody looks.


class HintStep(Enum):
    IDEA = auto()
    SQUARE = auto()
    LINE = auto()


class Adviser(QObject):
    """Has a process of its own, so that advice never takes time from the computer's move."""

    changed = Signal(object)  # A Change. The manager is the one listener.
    failed = Signal()

    def __init__(self, activity: Activity, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._activity, self._position = activity, activity.subject
        self._shown = activity.model.position
        self.analysis_wanted = self.analysing = self.all_values = False
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self._give_up)
        self._forget()

    def _forget(self) -> None:
        """All that is about one position."""
        self.best: tuple[RankedMove, ...] = ()
        self.values: dict[Move, Value] = {}  # What each legal move is worth.
        self.chosen: Move | None = None
        self._hovered: Move | None = None
        self.hint: Hint | None = None
        self.hint_step, self.seeking_hint = HintStep.IDEA, False

    @property
    def can_hint(self) -> bool:
        """Whether a hint can be asked for, or has another step."""
        allowed = Allowed.HINT in self._activity.allowed and self._activity.turn.open
        if self.hint is None or self.hint_step is HintStep.IDEA:
            return allowed
        return allowed and self.hint_step is HintStep.SQUARE and len(self.hint.line) > 1

    @property
    def can_analyse(self) -> bool:
        """Best play is not defined for three."""
        return Allowed.ANALYSIS in self._activity.allowed and self._position.rules.players == 2

    @property
    def line(self) -> tuple[Move, ...]:
        """To draw on the position: that of the move under the mouse, or chosen, or hinted."""
        for move in (self._hovered, self.chosen):
            if line := self.line_of(move):
                return line
        if self.hint is None or self.hint_step is not HintStep.LINE:
            return ()
        from tictac_desktop.ai.coach.results import MOST_GHOSTS

        line = self.hint.line
        ends = [end for end, move in enumerate(line, 1) if isinstance(move, Square)]
        return line[: ends[MOST_GHOSTS - 1]] if ends[MOST_GHOSTS:] else line

    def line_of(self, move: Move | None) -> tuple[Move, ...]:
        return next((ranked.line for ranked in self.best if ranked.move == move), ())

    def follow(self, activity: Activity) -> None:
        # In a review, one position is the subject both before a fault and after it.
        moved = activity.subject is not self._position or activity.model.position is not self._shown
        self._shown = activity.model.position
        self._activity, self._position = activity, activity.subject
        if moved or self.analysing != self._should_analyse:
            self._restart()

    def set_analysis(self, wanted: bool) -> None:
        self.analysis_wanted = wanted
        self.follow(self._activity)
        self._tell()

    def set_all_values(self, shown: bool) -> None:
        self.all_values = shown
        self.set_analysis(self.analysis_wanted or shown)

    def think_on(self) -> None:
        """Analyse until stopped, or stop."""
        if self.thinker.busy:
            self.thinker.cancel()
            self.seeking_hint = False
        else:
            self._analyse(math.inf)
        self._tell()

    def hover(self, move: Move | None) -> None:
        if move != self._hovered:
            self._hovered = move
            self._tell()

    def choose(self, move: Move | None) -> None:
        self.chosen = move
        self._tell()

    def ask_for_hint(self) -> None:
        """Each time one step more."""
        if self.hint is None:
            self.seeking_hint = True
            self.thinker.ask("hint", (self._position,), self._take_hint, self._analyse)
        else:
            self.hint_step = HintStep.SQUARE if self.hint_step is HintStep.IDEA else HintStep.LINE
            self._activity.note_help()
            self._activity.turn.select(self.hint.move)
        self.changed.emit(Change.MESSAGE)

    @property
    def _should_analyse(self) -> bool:
        return self.can_analyse and (self.analysis_wanted or self._activity.wants_analysis)

    def _restart(self) -> None:
        self.thinker.cancel()
        self._forget()
        self.analysing = self._should_analyse
        self._analyse()

    def _analyse(self, seconds: float = SECONDS) -> None:
        if self.analysing and self._position.outcome is None:
            question, patience = (self._position, RANKED, seconds), seconds * 2
            self.thinker.ask("rank", question, self._take_analysis, self._tell, patience)

    def _take_hint(self, hint: "Hint") -> None:
        self.hint, self.seeking_hint = self._activity.fit_hint(hint), False
        if self._activity.take_hint(self.hint):
            self._activity.turn.cancel()
            self.changed.emit(Change.MESSAGE)
        else:
            self.ask_for_hint()

    def _take_analysis(self, analysis: "Analysis") -> None:
        self.best, self.values = tuple(self._activity.rank(analysis.best))[:RANKED], analysis.values
        self._activity.note_help()
        self._tell()

    def _tell(self) -> None:
        self.changed.emit(Change.STATE)

    def _give_up(self) -> None:
        self.seeking_hint = False
        self.set_analysis(False)
        self.failed.emit()
