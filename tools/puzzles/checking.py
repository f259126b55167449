"""Plays puzzles out through the judge, as a learner would."""

import time
from collections import Counter
from dataclasses import dataclass, field

from tictac_desktop.ai.coach.judging import judge_try
from tictac_desktop.ai.coach.proofs import wins_within
from tictac_desktop.ai.coach.results import Aim, Puzzle, Ruling, Verdict
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square

_SECONDS = 60  # For a proof that should take a moment.


class BadPuzzle(Exception):
    """A puzzle that is not what its entry says."""


@dataclass
class Examiner:
    """Keeps the time that each ruling took, by verdict."""

    seconds: dict[Verdict, list[float]] = field(default_factory=dict)

    def play_out(self, puzzle: Puzzle) -> None:
        """Defend, or win against the judge in exactly the moves promised. Raises BadPuzzle."""
        position, left, learner = puzzle.position, puzzle.win_in, puzzle.position.to_move
        if puzzle.aim is Aim.DEFEND or position.rules.players == 3:
            self._play(puzzle, position, puzzle.answer)
            return
        while position.outcome is None:
            if not _wins(position, learner, left) or _wins(position, learner, left - 1):
                raise BadPuzzle(f"{puzzle.id}: {position} is not a win in exactly {left}")
            move = puzzle.answer if position is puzzle.position else _winning(position, left)
            position = self._play(puzzle, position, move)
            left -= isinstance(move, Square)

    def try_first_moves(self, puzzle: Puzzle, most: int) -> Counter[Verdict]:
        """The verdicts on the `most` likeliest first moves, and on the least likely one.

        Raises BadPuzzle if one cannot be judged, or its refutation shows the answer.
        """
        *moves, idlest = ai_of(puzzle.position.rules).likeliest_first(puzzle.position)
        rulings = [self._judge(puzzle, puzzle.position, move) for move in (*moves[:most], idlest)]
        if any(ruling.verdict is Verdict.UNPROVEN for ruling in rulings):
            raise BadPuzzle(f"{puzzle.id}: a first move could not be judged")
        if any(puzzle.answer in ruling.refutation for ruling in rulings):
            raise BadPuzzle(f"{puzzle.id}: a refutation gives the answer away")
        return Counter(ruling.verdict for ruling in rulings)

    def _play(self, puzzle: Puzzle, position: Position, move: Move) -> Position:
        ruling = self._judge(puzzle, position, move)
        if ruling.verdict is not Verdict.RIGHT:
            raise BadPuzzle(f"{puzzle.id}: {move} is ruled {ruling.verdict} in {position}")
        for step in move, *ruling.replies:
            position = position.play(step)
        return position

    def _judge(self, puzzle: Puzzle, position: Position, move: Move) -> Ruling:
        start = time.perf_counter()
        ruling = judge_try(puzzle, position, move)
        self.seconds.setdefault(ruling.verdict, []).append(time.perf_counter() - start)
        return ruling


def _wins(position: Position, player: int, moves: int) -> bool:
    if (wins := wins_within(position, player, moves, Budget(_SECONDS))) is None:
        raise BadPuzzle(f"nothing is proved of {position}")
    return wins


def _winning(position: Position, left: int) -> Move:
    moves, player = ai_of(position.rules).likeliest_first(position), position.to_move
    return next(m for m in moves if _wins(position.play(m), player, left - isinstance(m, Square)))
