"""Who stood better at each point of a two-player game, and what the better moves were."""

from typing import NamedTuple

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.lines import best_move
from tictac_desktop.ai.coach.proofs import Outlook
from tictac_desktop.ai.coach.results import FORESEEN, Value
from tictac_desktop.ai.coach.survey import Survey
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position

_SUSPECT_DROP = 0.25


class Alternative(NamedTuple):
    """A move other than the one played, and the outlook after it."""

    move: Move
    outlook: Outlook


class Timeline:
    """What is known of `positions`, which follow one another by `moves`.

    Once settled, the values agree with one another: no move improves the prospects of its player,
    since whatever it leads to was there to be had before it.
    """

    def __init__(self, positions: list[Position]) -> None:
        self.positions = positions
        self.moves = positions[-1].moves
        self.outlooks = [Outlook(0.0)] * len(positions)
        self.alternatives: dict[int, Alternative] = {}  # By index, for the moves examined.
        self._forced: dict[int, bool] = {}

    def value(self, index: int, player: int) -> Value:
        """The prospects of `player` after `index` moves."""
        return self.outlooks[index].value(self.positions[index], player)

    def change(self, index: int) -> tuple[Value, Value]:
        """What best play and the move played were worth to its player, counted from before it."""
        return self._worth(index, self.outlooks[index]), self._worth(
            index, self.outlooks[index + 1]
        )

    def comparison(self, index: int) -> tuple[Value, Value]:
        """As `change`, but claiming for best play only what is known of the alternative found."""
        before, after = self.change(index)
        if index not in self.alternatives:
            return before, after
        outlook = self.alternatives[index].outlook
        if before.proved and before.score < 0 and not outlook.proof:
            outlook = self.outlooks[index].elsewhere()
        return self._worth(index, outlook), after

    def worth(self, index: int, move: Move, budget: Budget) -> Value:
        """What `move` is worth to its player, in place of move `index`."""
        known = self.outlooks[index + 1] if move == self.moves[index] else None
        if known is None and self.outlooks[index].proof and self.change(index)[0].score < 0:
            known = self.outlooks[index].elsewhere()
        return self._worth(index, proofs.look(self.positions[index].play(move), budget, known))

    def drop(self, index: int) -> float:
        before, after = self.change(index)
        return before.score - after.score

    def look(self, index: int, budget: Budget) -> None:
        """Search the position. The one after it, if any, must have been looked at."""
        self._note(index, proofs.look(self.positions[index], budget, self.outlooks[index]))

    def is_suspect(self, index: int) -> bool:
        """Whether move `index` seems to lose ground, or time, or lies at the edge of a result."""
        before, after = self.change(index)
        if self._was_forced(index):
            return False
        if before.proved != after.proved or before.side != after.side:
            return True
        if before.side:
            return after.merit < before.merit
        return self.drop(index) >= _SUSPECT_DROP

    def examine(self, index: int, budget: Budget) -> None:
        """Search again on both sides of move `index`, and put the search's own move to the test."""
        position, played = self.positions[index], self.moves[index]
        self._look_again(index + 1, budget.share(0.25))
        move, outlook = best_move(position, budget.share(0.5), self.outlooks[index])
        assert outlook is not None
        if not outlook.proof:
            hoped = self._worth(index, outlook)
            if move != played:
                outlook = proofs.look(position.play(move), budget.share(0.6))
            elif _certainty(hoped) > _certainty(self.change(index)[1]):
                self.outlooks[index + 1] = outlook
            else:
                outlook = self.outlooks[index + 1]
            if hoped.side >= 0 > self._worth(index, outlook).side:
                move, outlook = _best_of_all(position, budget)
        if move != played:
            self.alternatives[index] = Alternative(move, outlook)
        if not self.outlooks[index].exact:
            self._note(index, self._as_before(index, outlook))

    def learn_from_next(self, index: int) -> None:
        """Count what the move played has been found to lead to."""
        self._note(index, self.outlooks[index])

    def settle(self) -> None:
        """Make the values agree: with what came later, and then with proofs before them."""
        for index in reversed(range(len(self.moves))):
            self.learn_from_next(index)
        for index in range(len(self.moves)):
            before, after = self.change(index)
            doomed = before.proved and (before.score < 0 or self._was_forced(index))
            if not after.proved and doomed:
                self.outlooks[index + 1] = self.outlooks[index].elsewhere()
            elif not after.proved and after.score > before.score:
                self.outlooks[index + 1] = Outlook(self.outlooks[index].score)

    def _look_again(self, index: int, budget: Budget) -> None:
        """As `look`, unless the examining of that position's own move has told more."""
        if index not in self.alternatives or self.outlooks[index].proof:
            self.look(index, budget)

    def _note(self, index: int, outlook: Outlook) -> None:
        """Record `outlook`, unless the move that was played shows that more was to be had."""
        if self.outlooks[index].proof and not outlook.proof:
            outlook = self.outlooks[index]
        if index < len(self.moves) and not outlook.exact:
            later = self.outlooks[index + 1]
            own, reached = self._worth(index, outlook), self._worth(index, later)
            if self._was_forced(index) and (later.proof or not outlook.proof):
                outlook = later if later.exact else later.elsewhere()
            elif reached.merit > own.merit and _certainty(reached) >= _certainty(own):
                outlook = self._as_before(index, later)
        self.outlooks[index] = outlook

    def _as_before(self, index: int, outlook: Outlook) -> Outlook:
        """What the outlook after one move says of the position: a proved win is one, at most."""
        if outlook.proof and self._worth(index, outlook).score < 1:
            own = self.outlooks[index]
            return own if own.proof else Outlook(outlook.score * FORESEEN, outlook.end)
        return outlook.elsewhere()

    def _worth(self, index: int, outlook: Outlook) -> Value:
        return outlook.value(self.positions[index], self.positions[index].to_move)

    def _was_forced(self, index: int) -> bool:
        if index not in self._forced:
            position, only = self.positions[index], [self.moves[index]]
            self._forced[index] = only in (
                ai_of(position.rules).saving_moves(position),
                position.legal_moves(),
            )
        return self._forced[index]


def _certainty(value: Value) -> int:
    """A search that sees the end is believed before one that does not, and a proof before both."""
    return 2 if value.proved else abs(value.side)


def _best_of_all(position: Position, budget: Budget) -> tuple[Move, Outlook]:
    """For a position in which the search's own move turned out to lose."""
    survey = Survey(position)
    survey.glance(budget.share(0.4))
    for _ in survey.refine(budget):
        pass
    move = survey.leaders()[0]
    return move, survey.outlooks[move]
