"""Judges the moves of a game of three, by the share of the game that each player can expect."""

from dataclasses import replace

from tictac_desktop.ai.coach import faults
from tictac_desktop.ai.coach.proofs import SUREST
from tictac_desktop.ai.coach.results import Fault, Finding, Value
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position

# As shares of the game, of which an equal one is a third.
_SUSPECT_DROP = 0.12
_DOUBTFUL_DROP = 0.2
_WINNING = 0.7


class Chances:
    """`shares[i]` is what each player can expect in `positions[i]`, once that is looked at."""

    def __init__(self, positions: list[Position]) -> None:
        self.positions = positions
        self.moves = positions[-1].moves
        self.shares = [[1 / 3] * 3 for _ in positions]

    def look(self, index: int, budget: Budget) -> None:
        self.shares[index] = _shares(self.positions[index], budget)

    def worth(self, index: int, move: Move, budget: Budget) -> Value:
        """What `move` is worth to its player, in place of move `index`."""
        position = self.positions[index]
        return _value(_shares(position.play(move), budget)[position.to_move])

    def is_suspect(self, index: int) -> bool:
        player = self.positions[index].to_move
        return self.shares[index][player] - self.shares[index + 1][player] >= _SUSPECT_DROP

    def doubt(self, index: int, budget: Budget) -> Finding | None:
        """A finding, if the search's own move does far better than move `index` in equal time."""
        position, played = self.positions[index], self.moves[index]
        player, better = position.to_move, _prospects(position, budget.share(1 / 3))[0]
        if better == played:
            return None
        best = _shares(position.play(better), budget.share(1 / 2))[player]
        self.look(index + 1, budget)
        reached = self.shares[index + 1][player]
        if best - reached < _DOUBTFUL_DROP:
            return None
        finding = Finding(index, Fault.DOUBTFUL, player, played, better)
        return replace(finding, before=_value(best), after=_value(reached))

    def decider(self, findings: list[Finding]) -> Finding | None:
        """A loser's last fault, if it came in the last round or left the winner sure to win."""
        end = self.positions[-1]
        if end.outcome is None or (winner := end.outcome.winner) is None:
            return None
        for finding in reversed(findings):
            late = self.positions[finding.index].placed >= end.placed - 3
            sure = all(shares[winner] >= _WINNING for shares in self.shares[finding.index + 1 :])
            if finding.player != winner and (sure or (late and finding.kind in faults.OVERSIGHTS)):
                return finding
        return None


def _prospects(position: Position, budget: Budget) -> tuple[Move, list[float]]:
    return ai_of(position.rules).for_three().prospects(position, budget)


def _shares(position: Position, budget: Budget) -> list[float]:
    if position.outcome is None:
        return _prospects(position, budget)[1]
    winner = position.outcome.winner
    return [1 / 3 if winner is None else float(player == winner) for player in range(3)]


def _value(share: float) -> Value:
    return Value(False, max(-SUREST, min(SUREST, 2 * share - 1)))
