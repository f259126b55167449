"""The few moves of a game that a person could have seen to be wrong, the losers' above all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from tictac_desktop.ai.coach import faults
from tictac_desktop.ai.coach.chances import Chances
from tictac_desktop.ai.coach.proofs import QUICK_WIN, wins_within
from tictac_desktop.ai.coach.results import Fault, Finding, Lapse, Value
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square

MOST_MOMENTS = 3

_TRIES = 12  # Of the likeliest moves. A way out of a quick loss is among them, if there is one.
_WEIGHED = 3  # The most alternatives to one move that are searched.
_NEAR_TURNS = 12
_SLIGHT = Fault.SHORTER_DEFENCE, Fault.SLOWER_WIN
_ASKING_SECONDS = 0.05
_WEIGHING_SECONDS = 0.25


def tipping_point(positions: Sequence[Position], player: int) -> int | None:
    """The index of the move after which `player` was behind in the kind's count for good.

    None for a race that was level to the end. The last turn of a finished game is left out, since
    a loser with nothing left to give may have taken the winner's last line too.
    """
    kind, end = ai_of(positions[0].rules), positions[-1]
    open_ = positions[: -1 - end.rules.moves_a_turn] if end.outcome else positions
    level = [index for index, position in enumerate(open_) if kind.lead(position, player) >= 0]
    return level[-1] if level and level[-1] < len(open_) - 1 else None


class Moments:
    """Chooses among `findings`, which are explained already, and finds what they leave out.

    A proof blames the move at which the theoretical result changed. People lose by other moves:
    one that misses a quick win or allows one, and one that lets the count tip.
    """

    def __init__(
        self,
        game: Timeline | Chances,
        findings: list[Finding],
        judged: range,
        explain: Callable[[Finding, Budget], Finding],
    ) -> None:
        self._game, self._positions, self._judged = game, game.positions, judged
        self._findings = {finding.index: finding for finding in findings}
        self._explain, self._kind = explain, ai_of(game.positions[0].rules)

    def choose(self, losers: Sequence[int], budget: Budget) -> list[Finding]:
        """In the order of play. `budget` is for as much as the searches can use."""
        offers = [
            [*filter(None, [self._slip(player, budget)]), *self._squeezes(player, budget)]
            for player in losers
        ]
        known = sorted(self._findings.values(), key=lambda f: (not f.decisive, -faults.gravity(f)))
        own = [finding for finding in known if finding.player in losers]
        # Each loser gets one moment before any gets two.
        chosen = {each[0].index: each[0] for each in offers if each}
        # The move at which the game turned is told even if a later one repeats its reason.
        turning = {each[1].index for each in offers if each[1:]}
        turning |= {finding.index for finding in own if finding.decisive}
        grave = [finding for finding in own if finding.kind not in _SLIGHT]
        decisive = (finding for finding in grave if finding.decisive)
        for each in chain(*(offer[:2] for offer in offers), decisive, *offers, grave):
            told = [(other.player, other.reason) for other in chosen.values()]
            repeats = (each.player, each.reason) in told and each.index not in turning
            fresh = each.index not in chosen and not repeats
            if fresh and each.reason is not Lapse.UNSEEN and len(chosen) < MOST_MOMENTS:
                chosen[each.index] = each
        return [chosen[index] for index in sorted(chosen)] or (own or known)[:1]

    def _turns(self, player: int) -> list[int]:
        return [index for index in self._judged if self._positions[index].to_move == player]

    def _slip(self, player: int, budget: Budget) -> Finding | None:
        """The plainest quick win that `player` missed or allowed; of several, the last."""
        turns, moves = self._turns(player)[::-1], self._game.moves
        for index in turns:
            if finding := faults.oversight(index, self._positions[index], moves[index]):
                return self._findings.get(index) or self._told(finding, budget)
        if self._positions[0].rules.players != 2:
            return None
        found = [each for index in turns if (each := self._quick_win(index, budget))]
        if best := min(found, key=_obscurity, default=None):
            return self._told(best, budget)
        return None

    def _quick_win(self, index: int, budget: Budget) -> Finding | None:
        position, played = self._positions[index], self._game.moves[index]
        player = position.to_move

        def wins(winner: int, move: Move, marks: int) -> bool | None:
            marks -= winner == player and isinstance(move, Square)
            return wins_within(position.play(move), winner, marks, budget.slot(_ASKING_SECONDS))

        for marks in range(1, QUICK_WIN + 1):
            if wins_within(position, player, marks, budget.slot(_ASKING_SECONDS)):
                if wins(player, played, marks) is not False:
                    return None
                ways = (move for move in self._tries(index) if wins(player, move, marks))
                finding = self._best(index, Fault.MISSED_FORCED_WIN, ways, budget)
                slower = finding and finding.after and finding.after.side > 0
                return replace(finding, kind=Fault.SLOWER_WIN) if finding and slower else finding
            if wins(1 - player, played, marks):
                if wins_within(position, 1 - player, marks, budget.slot(_ASKING_SECONDS)):
                    return None
                ways = (m for m in self._tries(index) if wins(1 - player, m, marks) is False)
                return self._best(index, Fault.ALLOWED_WIN, ways, budget)
        return None

    def _tries(self, index: int) -> list[Move]:
        known, position = self._findings.get(index), self._positions[index]
        likely = self._kind.likeliest_first(position)[:_TRIES]
        likely.sort(key=lambda move: -self._kind.lead_after(position, move))
        return list(dict.fromkeys([known.better, *likely] if known else likely))

    def _squeezes(self, player: int, budget: Budget) -> list[Finding]:
        """Moves that were plainly worse than another, nearest to where the count tipped.

        The nearest is told whatever the search makes of it, and others if they changed the result.
        """
        if not any(self._kind.lead(position, player) for position in self._positions[:-1]):
            return []
        tipped = tipping_point(self._positions, player)
        # The mark that tips it is mostly the rival's, in a line given just before.
        centre = len(self._positions) if tipped is None else tipped - 1.25
        found: list[Finding] = []
        for index in sorted(self._turns(player), key=lambda i: abs(i - centre))[:_NEAR_TURNS]:
            position, played = self._positions[index], self._game.moves[index]
            ways = (m for m in self._tries(index) if self._kind.plain_lapse(position, played, m))
            finding = self._best(index, Fault.SQUEEZED, ways, budget)
            if finding and (not found or _changed_result(finding)):
                slight = finding.kind in _SLIGHT
                finding = replace(finding, kind=Fault.SQUEEZED) if slight else finding
                found.append(self._told(finding, budget))
            if len(found) == MOST_MOMENTS or (found and budget.expired()):
                break
        return found

    def _best(
        self, index: int, kind: Fault, ways: Iterator[Move], budget: Budget
    ) -> Finding | None:
        """For the best of `ways`, unless the search prefers the move that was played."""
        position, played = self._positions[index], self._game.moves[index]
        moves = list(islice(ways, _WEIGHED))
        if not moves:
            return None
        known, proved = self._findings.get(index), kind is not Fault.SQUEEZED
        if known and known.better in moves:
            return known
        seconds = min(_WEIGHING_SECONDS, budget.remaining() / (4 * _WEIGHED))
        after, *values = (
            self._game.worth(index, move, budget.slot(seconds)) for move in (played, *moves)
        )
        before, better = max(zip(values, moves, strict=True), key=lambda each: each[0].merit)
        if not proved and (after.side > 0 or _is_worse(before, after)):
            return None
        decisive = known is not None and known.decisive
        return Finding(
            index, kind, position.to_move, played, better, before, after, proved, decisive
        )

    def _told(self, finding: Finding, budget: Budget) -> Finding:
        return finding if finding.steps else self._explain(finding, budget)


def _is_worse(value: Value, other: Value) -> bool:
    """Of two losses, only lengths that are both known can be compared."""
    unmeasured = value.side == other.side == -1 and None in (value.moves, other.moves)
    return value.merit < other.merit and not unmeasured


def _changed_result(finding: Finding) -> bool:
    return bool(finding.before and finding.after and finding.before.side > finding.after.side)


def _obscurity(finding: Finding) -> tuple[bool, int]:
    """Least for a slip that changed the result, and then for the quickest win."""
    won = finding.before if finding.before and finding.before.side > 0 else finding.after
    return not _changed_result(finding), (won and won.distance) or QUICK_WIN
