"""What the computer knows of every kind in which marks stay, and the first run wins."""

import random
from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.proofs import Proof, Solution
from tictac_desktop.ai.core.reasons import Deed, Hint, Idea, Lapse, Reason, Step
from tictac_desktop.ai.kinds.base import KindAI
from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.engine.bitboard import gaps
from tictac_desktop.engine.rules import DIRECTIONS
from tictac_desktop.engine.threats import rivals, runs_by_square, threats_made

_TELLING_GAPS = 4  # A run that lacks more marks than this says little about a square.
_CHOICES = 8  # In a deal, each later seat gets one of this many squares.


class InARowAI(KindAI):
    search_for_three = "three"

    def solution(self, rules: Rules, proof: Proof) -> Solution:
        # A draw in renju may come early, with only forbidden squares left for X.
        return super().solution(rules, proof) if rules.has_fouls(0) else proof.solution

    def likeliest_first(self, position: Position) -> list[Move]:
        rules = position.rules
        urgency: dict[Square, int] = {}
        for most in range(1, min(rules.target - 1, _TELLING_GAPS) + 1):
            for player in position.to_move, *rivals(position):
                for square in gaps(position, player, most):
                    urgency[square] = urgency.get(square, 0) + 1
        last = position.last_move
        focus = last if isinstance(last, Square) else Square(rules.columns // 2, rules.rows // 2)

        def rank(square: Square) -> tuple[int, int]:
            return -urgency.get(square, 0), distance(square, focus)

        return [*sorted((at for at in position.legal_moves() if isinstance(at, Square)), key=rank)]

    def step(self, position: Position, move: Move) -> Step:
        step, player = super().step(position, move), position.to_move
        if step.reason is Deed.WINS or not isinstance(move, Square):
            return step
        made = threats_made(position, move, player)
        if len(made) > 1:
            return Step(move, player, Deed.FORKS, made)
        if blocks(position, move):
            return Step(move, player, Deed.BLOCKS, (move,))
        return Step(move, player, Deed.THREATENS, made) if made else step

    def slight_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        if not (isinstance(played, Square) and isinstance(better, Square)):
            return None
        mark = position.to_move
        counts = len(open_runs(position, played, mark)), len(open_runs(position, better, mark))
        if 2 * counts[0] > counts[1] or not counts[1]:
            return None
        return Idea(Lapse.WEAK_SQUARE, mark, (played,), counts=counts)


def open_runs(position: Position, square: Square, mark: int) -> list[tuple[Square, ...]]:
    """For each run through `square` that `mark` could still complete, their marks in it."""
    rules, found = position.rules, []
    for across, up in DIRECTIONS:
        for first in range(1 - rules.target, 1):
            steps = range(first, first + rules.target)
            run = [Square(square.column + i * across, square.row + i * up) for i in steps]
            if all(rules.on_board(at) and position.mark_at(at) in (None, mark) for at in run):
                found.append(tuple(at for at in run if position.mark_at(at) == mark))
    return found


def distance(square: Square, other: Square) -> int:
    """In steps, a diagonal one counting as one."""
    return max(abs(square.column - other.column), abs(square.row - other.row))


def blocks(position: Position, move: Square) -> list[Hint]:
    """One for each rival who would complete a run on `move`."""
    return [
        Hint(move, Reason.BLOCKS, p) for p in rivals(position) if position.runs_through(move, p)
    ]


def threats(position: Position, move: Square) -> list[Hint]:
    """One if `move` makes any finishing squares."""
    made = threats_made(position, move, position.to_move)
    reason = Reason.DOUBLE_THREAT if len(made) > 1 else Reason.THREATENS
    return [Hint(move, reason, squares=made)] if made else []


def proved_as(reason: Reason, proved: Hint | None) -> list[Hint]:
    return [proved] if proved and proved.reason is reason else []


def blows(
    position: Position, line: Sequence[Move], winner: int
) -> Iterator[tuple[Square, Position]]:
    """The marks of `winner` in `line`, each with the position after it."""
    for move in line:
        attacking, position = position.to_move == winner, position.play(move)
        if attacking and isinstance(move, Square):
            yield move, position


def even_squares(rules: Rules, seed: int, lead: float = 1, corner: bool = False) -> list[Square]:
    """One for each seat. A later seat's is better by as much of a move as that seat must wait.

    A square is taken to be worth the number of runs that could pass through it, and X's first move
    `lead` times what it usually is. With `corner`, X gets one of the very worst.
    """
    worth = dict(zip(rules.squares(), runs_by_square(rules), strict=True))
    squares = random.Random(0).sample(list(worth), len(worth))
    least, step = min(worth.values()), max(worth.values()) / rules.players
    most = least if corner else max(least, step)
    firsts = [square for square in squares if worth[square] <= most]
    lap, number = divmod(seed, len(firsts))
    dealt = [firsts[number]]
    for seat in range(1, rules.players):
        wanted = worth[dealt[0]] + seat * (step * lead)
        free = [square for square in squares if square not in dealt]
        near = sorted(free, key=lambda square: abs(worth[square] - wanted))[:_CHOICES]
        dealt.append(near[(lap + seat * number) % len(near)])
    return dealt
