"""Goes over a game afterwards, and lets a player try again where it went wrong."""

import copy
from collections.abc import Callable, Sequence
from functools import partial

from tictac_desktop.ai.coach.results import (
    Aim,
    Fault,
    Finding,
    Hint,
    Praise,
    Puzzle,
    RankedMove,
    Reason,
    Review,
)
from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.replay import Frame, frames_of
from tictac_desktop.controller.activities.study import Study
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.highlights import moments_of
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.reviewer import Reviewer
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Game, Move, Player, Position
from tictac_desktop.engine.symmetry import alike_moves
from tictac_desktop.engine.threats import losing_lines, winning_squares
from tictac_desktop.storage.training import Mistake

OPPONENT_LEVEL = 5  # For trying again in a game that had no computer.


class ReviewActivity(Study):
    """Shares the tree of `game`, with a cursor of its own. `keep` saves what is added to it."""

    kind = ActivityKind.REVIEW

    def __init__(
        self,
        game: Game,
        keep: Callable[[], None],
        learner: Learner,
        notices: Notices,
        reviewer: Reviewer,
    ) -> None:
        self._game, self._keep, self._learner = copy.copy(game), keep, learner
        self._as_played, self.reviewer = game, reviewer
        self._game.cursor, self._game.clock, self._game.swap2 = game.played, None, None
        super().__init__(self._game, notices)
        self.final, self._result = self.model.position, self.model.result
        self._nodes = [game.root, *game.played.path()]
        self.length = len(self._nodes) - 1
        self.index = self.length  # How many of the game's moves are on the board.
        self.review: Review | None = None
        self.moments: list[Finding | Praise] = []  # In the order in which they are told.
        self.detailed = False  # Whether every finding and the best moves are on show.
        self._frames: list[Frame] = []  # Of the remark on the board.
        self.frame_number = 0
        self.retrying = False
        self.retrier = 0  # The mark of whoever tries again.
        self._retried: Finding | None = None
        self.missed: Move | None = None  # The last wrong answer, which is not played.
        self.puzzles_made = 0
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self.failed)
        self._take_review()

    @property
    def allowed(self) -> Allowed:
        if self.retrying:
            return ~(Allowed.EDIT | Allowed.ANNOTATE)
        return Allowed.BROWSE | Allowed.ANNOTATE | Allowed.ANALYSIS | Allowed.THREATS

    @property
    def exploring(self) -> bool:
        return not self.retrying

    @property
    def needs_threats(self) -> bool:
        return self.retrying

    @property
    def wants_analysis(self) -> bool:
        return self.review is not None and self.detailed and not self.retrying

    @property
    def subject(self) -> Position:
        """After a fault, what could have been played instead."""
        position = self.model.position
        return position.previous if self.finding and position.previous else position

    @property
    def on_game(self) -> bool:
        """Whether the board shows the game itself, and not a variation or another try."""
        return self.model.game.cursor is self._nodes[self.index]

    @property
    def remarks(self) -> list[Finding | Praise]:
        """In the order of play."""
        review = self.review
        both: list[Finding | Praise] = [*review.findings, *review.praise] if review else []
        by_index = {each.index: each for each in (*both[::-1], *self.moments)}
        return [by_index[index] for index in sorted(by_index)]

    @property
    def remark(self) -> Finding | Praise | None:
        """On the move that was made last. Only the details have any but the moments."""
        remarks = (self.remarks if self.detailed else self.moments) if self.on_game else []
        return next((each for each in remarks if each.index == self.index - 1), None)

    @property
    def finding(self) -> Finding | None:
        return remark if isinstance(remark := self.remark, Finding) else None

    @property
    def frame(self) -> Frame | None:
        return self._frames[self.frame_number] if self._frames else None

    @property
    def replaying(self) -> bool:
        """Whether the remark on the board has another frame to show."""
        return self.frame_number + 1 < len(self._frames)

    @property
    def can_retry(self) -> bool:
        return not self.retrying and self.subject.outcome is None

    @property
    def task(self) -> Finding | None:
        """The mistake for which a better move is to be found now."""
        finding = self._retried if self.retrying else None
        return finding if finding and len(self.model.position.moves) == finding.index else None

    @property
    def following(self) -> Finding | Praise | None:
        """The next moment to tell. After the last comes the first again."""
        remark, moments = self.remark, self.moments
        at = moments.index(remark) + 1 if remark in moments else 0
        return next((each for each in (*moments[at:], *moments) if each is not remark), None)

    @property
    def just_mended(self) -> bool:
        """While trying again: whether a right answer, and at most the replies, have been made."""
        finding, position = self._retried, self.model.position
        if finding is None or not self.retrying or position.outcome is not None:
            return False
        since = position.moves[finding.index :]
        a_round = position.rules.players * position.rules.moves_a_turn
        return 0 < len(since) <= a_round

    def begin(self) -> None:
        self.reviewer.changed.connect(self._follow_reviewer)
        self.reviewer.failed.connect(self.failed)
        self.reviewer.ask(self._as_played)

    def end(self) -> None:
        super().end()
        self.reviewer.changed.disconnect(self._follow_reviewer)
        self.reviewer.failed.disconnect(self.failed)
        self.thinker.close()

    def show(self, index: int) -> None:
        self.frame_number = 0
        if self.retrying:
            self.retrying = False
            self.model.start(self._game)
        self.model.show(self._nodes[max(0, min(index, self.length))])

    def next_moment(self) -> None:
        if moment := self.following:
            self.show(moment.index + 1)

    def set_detailed(self, detailed: bool) -> None:
        self.detailed, self.frame_number = detailed, 0
        self.changed.emit(self.follow(Change.STATE))

    def take_arrow(self, by: int) -> bool:
        """Through a moment's frames as far as its exercise, unless the details are on show."""
        return not self.detailed and (self._turn_frame(by) or (by > 0 and bool(self.finding)))

    def take(self, move: Move) -> None:
        if (task := self.task) and not _mends(task, self.model.position, move):
            self.missed = move
            self.turn.clear()
            self.changed.emit(self.follow(Change.MESSAGE))
        else:
            super().take(move)

    def fit_hint(self, hint: Hint) -> Hint:
        """A hint must lead to a move that is accepted."""
        if (task := self.task) and not _mends(task, self.model.position, hint.move):
            return Hint(task.better, Reason.PLAYS_ON)
        return hint

    def touch(self, move: Move) -> bool:
        """A click on a branch follows it."""
        for child in () if self.retrying else self.model.game.cursor.children:
            if child.move == move:
                self.model.show(child)
                return True
        return False

    def rank(self, best: Sequence[RankedMove]) -> Sequence[RankedMove]:
        """After a fault, the move that the review names is among them, and the fault is not."""
        finding = self.finding
        if finding is None or finding.before is None:
            return best
        named = RankedMove(finding.better, finding.before, finding.better_line)
        named = next((each for each in best if each.move == finding.better), named)
        others = [each for each in best if each.move not in (finding.better, finding.played)]
        return sorted([named, *others[:2]], key=lambda each: each.value.merit, reverse=True)

    def advance(self) -> None:
        """Show the next frame, then try again from before the move, then come back from that."""
        if self._turn_frame(1):
            return
        if not self.can_retry:
            self.show(self.index)
            return
        position, self._retried, self.retrying = self.subject, self.finding, True
        self.retrier = position.to_move
        match, seats = self._game.match, self._game.seats
        level = max(player.level or 0 for player in self._game.players) or OPPONENT_LEVEL
        for mark, place in enumerate(seats):
            person = match.players[place].person
            match = match.with_player(
                place, Player(person, None if mark == position.to_move else level)
            )
        self.model.start(Game.reaching(position, match, seats))

    def annotated(self) -> None:
        self._keep()
        super().annotated()

    def follow(self, change: Change) -> Change:
        if self.model.game.cursor in self._nodes:
            self.index = self._nodes.index(self.model.game.cursor)
        remark, before = self.remark, self.model.position.previous
        self._frames = frames_of(remark, before) if remark and before else []
        if Change.POSITION in change or not self._frames:
            self.frame_number = 0
        self.sketch = self.frame.sketch if self.frame else None
        if Change.POSITION in change:
            self.missed = None
        self.flagged = {self.missed: False} if self.missed else {}
        if self.just_mended and self._retried:
            self.flagged = {self.model.position.moves[self._retried.index]: True}
        return super().follow(change)

    def _turn_frame(self, by: int) -> bool:
        if possible := 0 <= self.frame_number + by < len(self._frames):
            self.frame_number += by
            self.changed.emit(self.follow(Change.MESSAGE))
        return possible

    def _follow_reviewer(self) -> None:
        self._take_review()
        self.changed.emit(self.follow(Change.STATE))

    def _take_review(self) -> None:
        if self.review is None and (review := self.reviewer.review_of(self._as_played)):
            self.review = review
            telling = sorted(review.findings, key=lambda finding: not finding.decisive)
            self.moments = moments_of(review, self._as_played, self._result)
            first = next(iter(self.moments), None)
            if first and self.index == self.length and self.on_game and not self.detailed:
                self.show(first.index + 1)
            self._make_puzzles([] if self._game.imported else telling)

    def _make_puzzles(self, findings: list[Finding]) -> None:
        """One after another, each for the person who made the mistake."""
        saveable = (each for each in findings if each.before and each.before.side >= 0)
        own = [each for each in saveable if self._game.player(each.player).is_person]
        if own:
            take = partial(self._take_puzzle, self._game.player(own[0].player).person.id)
            rest = partial(self._make_puzzles, own[1:])
            self.thinker.ask("puzzle", (self.final, own[0]), take, rest)

    def _take_puzzle(self, learner: str, puzzle: Puzzle | None) -> None:
        if puzzle is not None:
            position, task = puzzle.position, (puzzle.win_in, puzzle.aim is Aim.DEFEND)
            start = (position.rules, position.setup, position.moves)
            mistake = Mistake(puzzle.id.lower(), *start, (puzzle.answer,), *task)
            self._learner.remember(learner, mistake)
            self.puzzles_made += 1
            self.changed.emit(Change.STATE)


def _mends(finding: Finding, position: Position, move: Move) -> bool:
    """A mirror image will do, as will any win, or any safe line in place of an unsafe one."""
    if finding.kind is Fault.GAVE_WINNING_LINE:
        return move not in losing_lines(position)
    alike = len(alike_moves(position, [finding.better, move])) == 1
    return alike or move in winning_squares(position)
