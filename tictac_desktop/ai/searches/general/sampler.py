"""Monte Carlo tree search with random playouts. Each player follows what is best for them alone."""

from __future__ import annotations

import math
import random
from typing import Self

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.engine import Move, Position

_EXPLORATION = 1.0
_LONGEST_PLAYOUT = 200  # Moves. A game that goes on beyond that counts as drawn.


class _Node:
    """`points` are those of each player, over all the playouts through `position`."""

    __slots__ = ("children", "points", "position", "untried", "visits")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.untried: list[Move] | None = None  # Listed at the second visit, which few get.
        self.children: list[_Node] = []
        self.visits, self.points = 0, [0.0] * position.rules.players


class Sampler:
    """Weighs `moves`, which are some of those of `position`. Until it runs, the first is best."""

    def __init__(self, position: Position, moves: list[Move], rng: random.Random) -> None:
        self._root, self._first, self._rng = _Node(position), moves[0], rng
        self._root.untried = moves[::-1]

    @property
    def best(self) -> Move:
        mover = self._root.position.to_move
        child = max(self._root.children, key=lambda c: (c.visits, c.points[mover]), default=None)
        return (child and child.position.last_move) or self._first

    @property
    def shares(self) -> list[float]:
        """What each player can expect. One draw is counted in, so that nothing is ever sure."""
        root = self._root
        return [(points + 1 / len(root.points)) / (root.visits + 1) for points in root.points]

    def run(self, playouts: int, budget: Budget) -> Self:
        for _ in range(playouts):
            path = self._descend()
            winner = self._play_out(path[-1].position, budget)
            if budget.expired():
                break
            for node in path:
                node.visits += 1
                for player in range(len(node.points)):
                    share = 1 / len(node.points) if winner is None else player == winner
                    node.points[player] += share
        return self

    def _descend(self) -> list[_Node]:
        """From the root to a new node, or to the end of the game."""
        path = [node := self._root]
        while node.position.outcome is None:
            if node.untried is None:
                node.untried = node.position.legal_moves()
                self._rng.shuffle(node.untried)
            if node.untried:
                node.children.append(_Node(node.position.play(node.untried.pop())))
                return [*path, node.children[-1]]
            path.append(node := _most_promising(node))
        return path

    def _play_out(self, position: Position, budget: Budget) -> int | None:
        for _ in range(_LONGEST_PLAYOUT):
            if position.outcome is not None or budget.expired():
                break
            position = position.play(self._rng.choice(position.legal_moves()))
        return position.outcome.winner if position.outcome else None


def _most_promising(node: _Node) -> _Node:
    """The child with the best mean for the player to move, plus a bonus for being little tried."""
    mover, bonus = node.position.to_move, _EXPLORATION * math.sqrt(math.log(node.visits))
    return max(node.children, key=lambda c: c.points[mover] / c.visits + bonus / c.visits**0.5)
