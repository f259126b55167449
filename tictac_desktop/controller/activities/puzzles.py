"""Sets puzzles, has each move judged, and gives stars."""

from functools import partial

from tictac_desktop.ai.coach.results import Aim, Puzzle, Ruling, Verdict
from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.practice import Practice
from tictac_desktop.controller.activities.puzzle_sets import PuzzleSet
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Move, Square
from tictac_desktop.storage.training import MAX_STARS


class PuzzleActivity(Practice):
    kind = ActivityKind.PUZZLE

    def __init__(self, learner: Learner, chosen: PuzzleSet) -> None:
        """Starts with the first that is not solved, or else the first with the fewest stars."""
        self.source, self.puzzles, self._day = chosen
        stars = learner.training.stars
        self._replaying = all(each.id in stars for each in self.puzzles)
        self.puzzle = min(self.puzzles, key=lambda each: stars.get(each.id, 0))
        super().__init__(self.puzzle.position, learner)
        self.moves_left = self.puzzle.win_in
        self.ruling: Ruling | None = None
        self.checking = self.won = False
        self._worth = MAX_STARS  # Of this try, whoever the learner has become meanwhile.
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self.failed)

    @property
    def allowed(self) -> Allowed:
        held = self.checking or self.replying or self.won
        return Allowed.NOTHING if held else Allowed.MOVE | Allowed.HINT

    @property
    def solved(self) -> bool:
        return self.won

    @property
    def worth(self) -> int:
        """The stars still to be had, or once it is solved those that were."""
        return min(self._worth, self.learner.worth(self.puzzle.id))

    @property
    def upcoming(self) -> Puzzle | None:
        """The next that is not solved. In a set that was solved before, simply the next."""
        number, stars = self.puzzles.index(self.puzzle), self.learner.training.stars
        later, earlier = self.puzzles[number + 1 :], self.puzzles[:number]
        unsolved = (each for each in later + earlier if each.id not in stars)
        return next(iter(later) if self._replaying else unsolved, None)

    def end(self) -> None:
        super().end()
        self.thinker.close()

    def open(self, puzzle: Puzzle) -> None:
        self.thinker.cancel()
        if self.won or puzzle is not self.puzzle:
            self._worth = MAX_STARS
        self.puzzle, self.moves_left = puzzle, puzzle.win_in
        self.ruling, self.won, self.checking = None, False, False
        self.set_board(puzzle.position)

    def step(self, by: int) -> None:
        """To a neighbour, solved or not."""
        self.open(self.puzzles[(self.puzzles.index(self.puzzle) + by) % len(self.puzzles)])

    def advance(self) -> None:
        if puzzle := self.upcoming:
            self.open(puzzle)
        else:
            self.over.emit()

    def note_help(self, told: bool = True) -> None:
        """An idea costs a star, and being told the move all of them."""
        if told:
            self._set_worth(0)
        else:
            self._lose_star()

    def take(self, move: Move) -> None:
        self.checking, self.ruling, self.flagged, self.line = True, None, {}, ()
        self.thinker.ask("try", (self.puzzle, self.model.position, move), partial(self._rule, move))
        self.changed.emit(Change.STATE)

    def replied(self) -> bool:
        self.won = self.puzzle.aim is Aim.DEFEND or self.model.position.outcome is not None
        if self.won:
            self._worth = self.worth
            self.learner.award(self.puzzle.id, self._worth)
            if self._day is not None:
                self.learner.keep_day(self._day)
        return self.won

    def _lose_star(self) -> None:
        """Whoever gets there alone keeps the last."""
        self._set_worth(max(self.worth - 1, min(self.worth, 1)))

    def _set_worth(self, stars: int) -> None:
        self._worth = stars
        self.learner.set_worth(self.puzzle.id, stars)

    def _rule(self, move: Move, ruling: Ruling) -> None:
        self.checking, self.ruling = False, ruling
        if ruling.verdict is Verdict.RIGHT:
            self.moves_left -= isinstance(move, Square)
            self.accept(move, ruling.replies)
            return
        if ruling.verdict is not Verdict.UNPROVEN:
            self._lose_star()
        self.reject(move, ruling.refutation)
