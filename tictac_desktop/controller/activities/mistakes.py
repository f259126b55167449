"""Turns a review's findings into puzzles, each for the person who made the mistake."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tictac_desktop.ai.coach.results import Aim, Finding, Puzzle, Review
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Game
from tictac_desktop.storage.training import Mistake


class Mistakes(QObject):
    changed = Signal()

    def __init__(self, game: Game, learner: Learner, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._learner = game, learner
        self._final = game.position_at(game.played)
        self.kept = 0
        self.thinker = Thinker(self)

    def collect(self, review: Review) -> None:
        """The decisive one first. A game that was lost already, or played elsewhere, has none."""
        saveable = (each for each in review.findings if each.before and each.before.side >= 0)
        own = [each for each in saveable if self._game.player(each.player).is_person]
        if not self._game.imported:
            self._ask(sorted(own, key=lambda finding: not finding.decisive))

    def _ask(self, findings: list[Finding]) -> None:
        if findings:
            first, *rest = findings
            keep = partial(self._keep, self._game.player(first.player).person.id)
            self.thinker.ask("puzzle", (self._final, first), keep, partial(self._ask, rest))

    def _keep(self, learner: str, puzzle: Puzzle | None) -> None:
        if puzzle is not None:
            position, task = puzzle.position, (puzzle.win_in, puzzle.aim is Aim.DEFEND)
            start = (position.rules, position.setup, position.moves)
            mistake = Mistake(puzzle.id.lower(), *start, (puzzle.answer,), *task)
            self._learner.remember(learner, mistake)
            self.kept += 1
            self.changed.emit()
