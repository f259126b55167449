"""Rules on a learner's moves in a puzzle, and refutes the wrong ones."""

import time
from collections.abc import Callable, Iterator

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.lines import best_move, line_from
from tictac_desktop.ai.coach.proofs import Outlook, wins_within
from tictac_desktop.ai.coach.results import Aim, Puzzle, Ruling, Verdict
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import winning_squares

_SECONDS = 8.0  # Only a slow machine, or a position that is no puzzle, comes near this.
_QUICK_SECONDS = 0.25  # Ample for a puzzle's own proof. After a wrong move there may be none.
_REFUTING_SECONDS = 1.0
_SHOWN_MARKS = 2  # Of a refutation that wins nothing.

Test = Callable[[Move, Budget], bool | None]


def judge_try(puzzle: Puzzle, position: Position, move: Move, stop: Stop | None = None) -> Ruling:
    """Rule on `move` in `position`, which is the puzzle's own or one that right moves reached."""
    if position.rules.players == 3:
        return _judge_among_three(puzzle.aim, position, move)
    if puzzle.aim is Aim.DEFEND:
        return judge_defence(position, move, puzzle.win_in, stop)
    start = puzzle.position  # Marks can leave the board, so it is placements that are counted.
    placed = (position.placed - start.placed + (start.to_place == start.to_move)) // 2
    return judge(position, move, puzzle.win_in - placed, stop)


def judge(position: Position, move: Move, win_in: int, stop: Stop | None = None) -> Ruling:
    """Rule on `move` by a learner who has `win_in` placements left, in a two-player game.

    The replies to a move that wins are the longest defence. Raises IllegalMove.
    """
    budget, learner, after = _budget(stop), position.to_move, position.play(move)

    def left(tried: Move) -> int:
        return win_in - isinstance(tried, Square)

    def solves(tried: Move, allowed: Budget) -> bool | None:
        return wins_within(position.play(tried), learner, left(tried), allowed)

    def refutes(reply: Move, allowed: Budget) -> bool:
        return wins_within(after.play(reply), learner, left(move), allowed) is False

    right = solves(move, budget.share(0.7))
    if right is None:
        return Ruling(Verdict.UNPROVEN)
    if right:
        known = _winning(after, learner, left(move))
        return Ruling(Verdict.RIGHT, tuple(_defence(after, learner, known, budget)))
    # The verdict hangs on this proof, of which `look` would try only a glance on a roomy board.
    proof = proofs.prove(after, budget.slot(_QUICK_SECONDS))
    known = Outlook.proved(proof) if proof else proofs.look(after, budget.slot(_QUICK_SECONDS / 2))
    slower = known.proof is not None and known.proof.winner == learner
    verdict = Verdict.SLOWER if slower else Verdict.WRONG
    return _Refuter(position, after, solves, budget).ruling(verdict, known, refutes)


def judge_defence(position: Position, move: Move, within: int, stop: Stop | None = None) -> Ruling:
    """Rule on `move` by a learner who must not lose `within` that many of the rival's marks."""
    budget, rival, after = _budget(stop), 1 - position.to_move, position.play(move)

    def solves(tried: Move, allowed: Budget) -> bool | None:
        lost = wins_within(position.play(tried), rival, within, allowed)
        return None if lost is None else not lost

    def refutes(reply: Move, allowed: Budget) -> bool | None:
        return wins_within(after.play(reply), rival, within - isinstance(reply, Square), allowed)

    right = solves(move, budget.share(0.7))
    if right is not False:
        return Ruling(Verdict.RIGHT if right else Verdict.UNPROVEN)
    known = proofs.look(after, budget.slot(_QUICK_SECONDS), _winning(after, rival, within))
    return _Refuter(position, after, solves, budget).ruling(Verdict.WRONG, known, refutes)


def _judge_among_three(aim: Aim, position: Position, move: Move) -> Ruling:
    """Best play is not defined, so the task is to win now, or to keep the next player from it."""
    after = position.play(move)
    if after.outcome is not None and after.outcome.winner == position.to_move:
        return Ruling(Verdict.RIGHT)
    if aim is Aim.WIN:
        return Ruling(Verdict.WRONG)
    if not (loss := _next_win(after)):
        return Ruling(Verdict.RIGHT)
    secret = any(not position.refusal(m) and not _next_win(position.play(m)) for m in loss)
    return Ruling(Verdict.WRONG, refutation=() if secret else loss)


def _next_win(position: Position) -> tuple[Move, ...]:
    """How the next mark wins, if it does whatever is chosen before it."""
    if not position.choosing:
        return tuple(winning_squares(position)[:1])
    lines = [(line, *_next_win(position.play(line))) for line in position.legal_moves()]
    return lines[0] if all(len(each) > 1 for each in lines) else ()


def _budget(stop: Stop | None) -> Budget:
    """In seconds of this thread's own work, so that a busy machine gives the same verdict."""
    return Budget(_SECONDS, stop, time.thread_time)


def _winning(position: Position, player: int, moves: int) -> Outlook:
    marks = position.placed + 2 * moves - (player == position.to_place)
    return Outlook.proved(Proof(player, max(marks, position.placed), exact=False))


def _defence(
    position: Position, learner: int, known: Outlook | None, budget: Budget
) -> Iterator[Move]:
    """The rival's best play, up to the learner's next decision or the end of the game."""
    while position.outcome is None and position.to_move != learner:
        move, known = best_move(position, budget.slot(4 * _QUICK_SECONDS), known)
        position = position.play(move)
        yield move


class _Refuter:
    """Shows what is wrong with the move from `position` to `after`, but no move that `solves`."""

    def __init__(self, position: Position, after: Position, solves: Test, budget: Budget) -> None:
        self._position, self._after = position, after
        self._solves, self._budget = solves, budget

    def ruling(self, verdict: Verdict, known: Outlook, refutes: Test) -> Ruling:
        line = self._line(known, refutes)
        shown = next((n for n, move in enumerate(line) if self._gives_away(move)), len(line))
        position, replies = self._after, 0
        while replies < shown and position.to_move != self._position.to_move:
            position, replies = position.play(line[replies]), replies + 1
        return Ruling(verdict, line[:replies], line[:shown])

    def _line(self, known: Outlook, refutes: Test) -> tuple[Move, ...]:
        """Best play, unless its first move is a secret or no refutation and another will do."""
        after, budget = self._after, self._budget
        best = line_from(after, budget.slot(_QUICK_SECONDS), known, _SHOWN_MARKS)
        if not best or after.to_move == self._position.to_move:
            return best
        seeking = budget.slot(_REFUTING_SECONDS)
        secret: tuple[Move, ...] = ()
        for reply in dict.fromkeys([best[0], *ai_of(after.rules).likeliest_first(after)]):
            if seeking.expired():
                break
            if not refutes(reply, seeking.share(0.5)):
                continue
            if self._gives_away(reply):
                secret = (reply,)
            elif reply == best[0]:
                return best
            else:
                return reply, *line_from(after.play(reply), budget.slot(_QUICK_SECONDS), marks=1)
        return secret

    def _gives_away(self, move: Move) -> bool:
        legal = self._position.refusal(move) is None
        return legal and bool(self._solves(move, self._budget.slot(_QUICK_SECONDS)))
