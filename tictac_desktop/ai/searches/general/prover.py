"""The exact search: can a player force a win within so many marks, whatever the others do?"""

import contextlib
from collections.abc import Hashable

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Spent
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.engine.rules import kind_of

FURTHEST = 100  # Marks. The search recurses for each move, and a game may go on for longer.
NEVER = 10_000  # The distance of a win that cannot be forced.
_MOST_ENTRIES = 200_000  # About 60 MiB on the largest boards that get so far.

# For a state and a player: the least and the most that the distance of their win can be.
Bounds = dict[tuple[Hashable, int], tuple[int, int]]


class Prover:
    """A distance counts everyone's marks. Raises Spent once `budget` or `steps` are used up."""

    def __init__(self, rules: Rules, table: Bounds, budget: Budget, steps: int) -> None:
        self._kind, self._rules = kind_of(rules), rules
        self._table, self._budget, self._steps = table, budget, steps

    def wins(self, position: Position, player: int, limit: int) -> bool:
        return self.distance(position, player, limit) <= limit

    def distance(self, position: Position, player: int, limit: int) -> int:
        """A number of marks that the win takes at most, if within `limit`, and else at least."""
        if position.outcome is not None:
            return 0 if position.outcome.winner == player else NEVER
        key = self._kind.state(position), player
        least, most = self._table.get(key, (1, NEVER))
        if most <= limit:
            return most
        if least > limit:
            return least
        own = position.to_move == player
        found = NEVER if own else 0
        for move in self._kind.legal_moves(position):
            self._spend()
            after = self._kind.play(position, move)
            step = after.placed - position.placed
            distance = min(NEVER, step + self.distance(after, player, limit - step))
            found = min(found, distance) if own else max(found, distance)
            if (found <= limit) == own:
                break
        if len(self._table) >= _MOST_ENTRIES:
            self._table.clear()
        self._table[key] = (least, found) if found <= limit else (found, most)
        return found

    def prove(self, position: Position) -> Proof | None:
        """The result of a two-player game, and its exact length."""
        for limit in range(1, FURTHEST + 1):
            distances = [self.distance(position, player, limit) for player in (0, 1)]
            if min(distances) <= limit:
                return Proof(distances.index(min(distances)), position.placed + limit, exact=True)
            if min(distances) == NEVER:
                return Proof(None, self._kind.most_placed(self._rules), exact=True)
        return None

    def sensible_moves(self, position: Position, ahead: int) -> list[Move]:
        """The quickest wins, or else the moves that lose last, looking at most `ahead` marks on.

        It never raises, and sees a move that ends the game even with no time at all.
        """
        mover = position.to_move
        rivals = [player for player in range(self._rules.players) if player != mover]
        after = {move: self._kind.play(position, move) for move in position.legal_moves()}

        def distance(move: Move, players: list[int], limit: int) -> int:
            step = after[move].placed - position.placed
            return min(step + self.distance(after[move], each, limit - step) for each in players)

        moves = list(after)
        with contextlib.suppress(Spent):
            for limit in range(1, ahead + 1):
                wins = {move: distance(move, [mover], limit) for move in moves}
                if min(wins.values()) <= limit:
                    return [move for move in moves if wins[move] <= limit]
                losses = {move: distance(move, rivals, limit) for move in moves}
                moves = [move for move in moves if losses[move] > limit] or moves
                lost = max(losses.values()) <= limit
                if len(moves) == 1 or lost or min(*wins.values(), *losses.values()) >= NEVER:
                    break
        return moves

    def _spend(self) -> None:
        self._steps -= 1
        if self._steps < 0 or self._budget.expired():
            raise Spent
