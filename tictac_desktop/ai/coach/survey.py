"""Searches every move of a two-player position, the best ones longest."""

from collections.abc import Iterator
from dataclasses import replace

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.proofs import FIRST_SECONDS, Outlook
from tictac_desktop.ai.coach.results import FORESEEN, Value
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.symmetry import alike_moves

_DISTANCE_SECONDS = 2.0  # For the lengths of wins, once every result is proved.
_LEADERS = 5  # The best few moves are the ones that get compared, so they get half the time.
_GROWTH = 2.5


class Survey:
    """`outlooks` are those after each move. Moves alike under symmetry are searched once."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._groups = alike_moves(position, ai_of(position.rules).likeliest_first(position))
        self.outlooks = dict.fromkeys(self._groups, Outlook(0.0))
        self._favourite: Move | None = None
        far = ai_of(position.rules).far_moves(position)
        self._far = far if far < set(position.legal_moves()) else set()

    def values(self) -> dict[Move, Value]:
        values = self._values()
        return {move: values[key] for key, group in self._groups.items() for move in group}

    def ranking(self) -> list[Move]:
        """One move of each kind, the best first."""
        values = self._values()
        return sorted(
            values,
            key=lambda m: (values[m].merit, m not in self._far, m == self._favourite),
            reverse=True,
        )

    def leaders(self) -> list[Move]:
        """The `ranking`, without the far moves that nothing speaks for."""
        values = self._values()
        return [
            move
            for move in self.ranking()
            if move not in self._far or not (self._is_idle(move) or values[move].side < 0)
        ]

    def _values(self) -> dict[Move, Value]:
        """A far move has had the least search, which flatters it. It is no better than any."""
        position = self._position
        values = {m: each.value(position, position.to_move) for m, each in self.outlooks.items()}
        near = [value.score for move, value in values.items() if move not in self._far]
        worst = max(min(near, default=1.0), -FORESEEN)
        for move in filter(self._is_idle, self.outlooks):
            if values[move].score > worst:
                values[move] = Value(False, worst)
        return values

    def _is_idle(self, move: Move) -> bool:
        return move in self._far and move != self._favourite and not self.outlooks[move].proof

    def glance(self, budget: Budget) -> None:
        """Look once at each move. Those not reached are taken to be like the least likely."""
        # The first call also sets the search up, which must not count against one move.
        own = proofs.estimate(self._position, budget.share(0.15))
        self._favourite = next(key for key, group in self._groups.items() if own.move in group)
        *moves, idlest = sorted(self.outlooks, key=lambda move: move != self._favourite)
        self.outlooks[idlest] = Outlook(own.score)
        self._search(idlest, 4 * FIRST_SECONDS, budget)
        idle = replace(self.outlooks[idlest].elsewhere(), proof=None, end=None)
        self.outlooks |= dict.fromkeys(moves, replace(idle, score=idle.score * proofs.SUREST))
        for move in moves:
            self._search(move, FIRST_SECONDS, budget)

    def refine(self, budget: Budget) -> Iterator[None]:
        """Search in ever longer rounds, and yield after each move."""
        seconds = FIRST_SECONDS
        while not budget.expired() and not all(o.proof for o in self.outlooks.values()):
            yield from self._round(seconds, budget)
            seconds *= _GROWTH
        budget = budget.slot(_DISTANCE_SECONDS)
        unmeasured = self._unsettled()
        for done, move in enumerate(unmeasured):
            self._search(move, budget.remaining() / (len(unmeasured) - done), budget)
            yield

    def _round(self, seconds: float, budget: Budget) -> Iterator[None]:
        """A move that comes to look like a leader is searched as one, before any other."""
        waiting = set(self._unsettled())
        long = seconds * max(_LEADERS, len(waiting) / _LEADERS)
        led: set[Move] = set()
        while not budget.expired():
            moves = self._unsettled()
            leader = next((move for move in moves[:_LEADERS] if move not in led), None)
            move = leader or next((move for move in moves if move in waiting), None)
            if move is None:
                return
            self._search(move, long if leader else seconds, budget)
            waiting.discard(move)
            if leader:
                led.add(leader)
            yield

    def _unsettled(self) -> list[Move]:
        return [move for move in self.ranking() if not self.outlooks[move].exact]

    def _search(self, move: Move, seconds: float, budget: Budget) -> None:
        if not budget.expired():
            after = self._position.play(move)
            outlook = proofs.look(after, budget.slot(seconds), self.outlooks[move])
            if outlook.proof or not budget.expired():  # A search cut short knows less than before.
                self.outlooks[move] = outlook
