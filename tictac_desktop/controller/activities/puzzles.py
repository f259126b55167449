"""Sets puzzles, has each move judged, and gives stars."""

import random
from functools import partial
from typing import Self

from tictac_desktop.ai.coach.results import Aim, Hint, Puzzle, Reason, Ruling, Verdict
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.practice import Practice
from tictac_desktop.controller.activities.puzzle_sets import PuzzleSet, Source, shipped
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.courses import Chapter
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Move, Square
from tictac_desktop.storage.training import MAX_STARS

_SHORTLIST = 3


class PuzzleActivity(Practice):
    kind = ActivityKind.PUZZLE

    def __init__(self, learner: Learner, chosen: PuzzleSet, chapter: Chapter | None = None) -> None:
        """Starts with the first that is not solved, or else the first with the fewest stars."""
        self.source, self.puzzles, self.day = chosen
        self.chapter = chapter
        self.shortlist: tuple[Move, ...] = ()  # A hint: one of these is right.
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

    @classmethod
    def of_chapter(cls, learner: Learner, chapter: Chapter) -> Self:
        puzzles = tuple(map(shipped, chapter.puzzles))
        return cls(learner, PuzzleSet(Source.CHAPTER, puzzles), chapter)

    @property
    def allowed(self) -> Allowed:
        held = self.checking or self.replying or self.won
        return Allowed.NOTHING if held else Allowed.MOVE | Allowed.HINT

    @property
    def solved(self) -> bool:
        return self.won

    @property
    def pointed(self) -> tuple[Move, ...]:
        return self.shortlist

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

    def fit_hint(self, hint: Hint) -> Hint:
        """The coach plays for the whole game, and may like a move that the task rules out."""
        puzzle = self.puzzle
        if hint.move == puzzle.answer or self.model.position != puzzle.position:
            return hint
        if puzzle.aim is Aim.WIN:
            return Hint(puzzle.answer, Reason.FORCES_WIN, moves=puzzle.win_in)
        return Hint(puzzle.answer, Reason.PLAYS_ON)

    def take_hint(self, hint: Hint) -> bool:
        """An idea that only repeats the task gives way to a shortlist, given moves enough."""
        if not hint.reason.telling:
            position = self.model.position
            likely = ai_of(position.rules).likeliest_first(position)
            others = [move for move in likely if move != hint.move][: 2 * _SHORTLIST]
            if len(others) < 2:
                return False
            # Seeded, so that asking again after a restart rules out no more of them.
            rng = random.Random(self.puzzle.id)
            decoys = rng.sample(others, min(_SHORTLIST, len(others)) - 1)
            self.shortlist = tuple(sorted((hint.move, *decoys), key=str))
        return super().take_hint(hint)

    def follow(self, change: Change) -> Change:
        if Change.POSITION in change:
            self.shortlist = ()
        return super().follow(change)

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
            if self.day is not None:
                self.learner.keep_day(self.day)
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
