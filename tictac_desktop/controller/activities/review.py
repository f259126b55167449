"""Goes over a game afterwards, a moment at a time."""

import copy
from collections.abc import Callable, Sequence

from tictac_desktop.ai.coach.results import Finding, Hint, Praise, RankedMove, Review
from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.mistakes import Mistakes
from tictac_desktop.controller.activities.replay import Replay
from tictac_desktop.controller.activities.retry import Retry
from tictac_desktop.controller.activities.study import Study
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.highlights import moments_of
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.reviewer import Reviewer
from tictac_desktop.engine import Game, Move, Position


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
        self._game, self._keep = copy.copy(game), keep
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
        self.replay, self.retry = Replay(), Retry(self.model, self)
        self.retry.changed.connect(self._follow_retry)
        self.mistakes = Mistakes(self._game, learner, self)
        self.mistakes.changed.connect(self._follow_state)
        for thinker in (self.retry.thinker, self.mistakes.thinker):
            thinker.failed.connect(self.failed)
        self._take_review()

    @property
    def allowed(self) -> Allowed:
        if self.retry.checking:
            return Allowed.THREATS
        if self.retrying:
            return ~(Allowed.EDIT | Allowed.ANNOTATE)
        return Allowed.BROWSE | Allowed.ANNOTATE | Allowed.ANALYSIS | Allowed.THREATS

    @property
    def retrying(self) -> bool:
        return self.retry.active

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
    def can_retry(self) -> bool:
        return not self.retrying and self.subject.outcome is None

    @property
    def following(self) -> Finding | Praise | None:
        """The next moment to tell. After the last comes the first again."""
        remark, moments = self.remark, self.moments
        at = moments.index(remark) + 1 if remark in moments else 0
        return next((each for each in (*moments[at:], *moments) if each is not remark), None)

    def begin(self) -> None:
        self.reviewer.changed.connect(self._follow_state)
        self.reviewer.failed.connect(self.failed)
        self.reviewer.ask(self._as_played)

    def end(self) -> None:
        super().end()
        self.reviewer.changed.disconnect(self._follow_state)
        self.reviewer.failed.disconnect(self.failed)
        self.retry.thinker.close()
        self.mistakes.thinker.close()

    def show(self, index: int) -> None:
        self.replay.number = 0
        if self.retrying:
            self.retry.end()
            self.model.start(self._game)
        self.model.show(self._nodes[max(0, min(index, self.length))])

    def next_moment(self) -> None:
        if moment := self.following:
            self.show(moment.index + 1)

    def set_detailed(self, detailed: bool) -> None:
        self.detailed, self.replay.number = detailed, 0
        self.changed.emit(self.follow(Change.STATE))

    def take_arrow(self, by: int) -> bool:
        """Through a moment's frames as far as its exercise, unless the details are on show."""
        return not self.detailed and (self._turn_frame(by) or (by > 0 and bool(self.finding)))

    def take(self, move: Move) -> None:
        if task := self.retry.task:
            self.retry.judge(task, move)
        else:
            super().take(move)

    def fit_hint(self, hint: Hint) -> Hint:
        return self.retry.fit_hint(hint)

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
        if self.can_retry:
            self.retry.begin(self._game, self.subject, self.finding)
        else:
            self.show(self.index)

    def annotated(self) -> None:
        self._keep()
        super().annotated()

    def follow(self, change: Change) -> Change:
        if self.model.game.cursor in self._nodes:
            self.index = self._nodes.index(self.model.game.cursor)
        self.replay.follow(self.remark, self.model.position.previous)
        if Change.POSITION in change:
            self.retry.follow_position()
        self.sketch = self.replay.frame.sketch if self.replay.frame else None
        self.flagged = self.retry.flagged
        return super().follow(change)

    def _turn_frame(self, by: int) -> bool:
        if turned := self.replay.turn(by):
            self.changed.emit(self.follow(Change.MESSAGE))
        return turned

    def _follow_retry(self) -> None:
        self.turn.clear()
        self.changed.emit(self.follow(Change.MESSAGE | Change.STATE))

    def _follow_state(self) -> None:
        self._take_review()
        self.changed.emit(self.follow(Change.STATE))

    def _take_review(self) -> None:
        if self.review is None and (review := self.reviewer.review_of(self._as_played)):
            self.review = review
            self.moments = moments_of(review, self._as_played, self._result)
            first = next(iter(self.moments), None)
            if first and self.index == self.length and self.on_game and not self.detailed:
                self.show(first.index + 1)
            self.mistakes.collect(review)
