"""Finds puzzles in games between fallible computer players."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.judging import judge_try
from tictac_desktop.ai.coach.puzzles import puzzle_id, theme_of
from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle, Verdict
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.symmetry import pattern
from tictac_desktop.engine.threats import winning_squares
from tools.puzzles.plan import Batch, Grade

SOLVE_SECONDS = 0.06  # A puzzle must be proved in this time, so that judging it is instant.
_FUSSY_SHARE = 0.3  # Of the games. Until then, a win must have a single answer.
_HOLDING = -0.6  # A defence that leaves a worse estimate than this only puts the loss off.


def mine(batch: Batch, known: list[Puzzle], seed: int, games_a_puzzle: int) -> Iterator[Puzzle]:
    """The puzzles that `batch` still lacks, each from a game of its own and like none `known`."""
    seen = {pattern(each.position) for each in known}
    rng, missing = random.Random(f"{batch.name} {seed} {len(seen)}"), batch.missing(known)
    games = games_a_puzzle * missing.total()
    for game in range(games):
        positions = [
            p for p in _last_positions(_play(batch, rng), missing) if pattern(p) not in seen
        ]
        if batch.rules.players == 3:
            found = _among_three(batch, positions)
        else:
            found = _between_two(batch, positions, missing, 1 + (game >= games * _FUSSY_SHARE))
        if puzzle := next((p for p in found if missing[p.aim, p.win_in] and batch.idea(p)), None):
            seen.add(pattern(puzzle.position))
            missing -= Counter([(puzzle.aim, puzzle.win_in)])
            yield puzzle
        if not missing:
            return


def _budget(proofs_worth: float) -> Budget:
    return Budget(proofs_worth * SOLVE_SECONDS, clock=time.process_time)


def _play(batch: Batch, rng: random.Random) -> Position:
    position = Position(batch.rules)
    while position.outcome is None and position.placed < batch.most_marks:
        position = position.play(batch.player(position, rng))
    return position


def _last_positions(end: Position, missing: Counter[Grade]) -> Iterator[Position]:
    """From the end backwards. A winner who dawdled had a short win earlier than it suggests."""
    earliest = max(2, end.placed - 2 * max(moves for _, moves in missing) - 4)
    position = end.previous
    while position is not None and position.placed >= earliest:
        yield position
        position = position.previous


def _among_three(batch: Batch, positions: Iterable[Position]) -> Iterator[Puzzle]:
    """These are of one move, so the judge can try them all."""
    for position in positions:
        aim, moves = Aim.WIN if winning_squares(position) else Aim.DEFEND, position.legal_moves()
        puzzle = Puzzle(puzzle_id(batch.name, position), position, moves[0], 1, aim, Motif.FINISH)
        right = [m for m in moves if judge_try(puzzle, position, m).verdict is Verdict.RIGHT]
        if 0 < len(right) <= batch.most_defences and len(moves) > 2 * len(right):
            yield replace(puzzle, answer=right[0])


def _between_two(
    batch: Batch, positions: list[Position], missing: Counter[Grade], most_answers: int
) -> Iterator[Puzzle]:
    """The longest wins first, and then the earliest defences."""
    longest = {aim: max((n for each, n in missing if each is aim), default=0) for aim in Aim}
    wins = {p: _distance(p, p.to_move, longest[Aim.WIN], _budget(1)) or 0 for p in positions}
    for position, moves in sorted(wins.items(), key=lambda win: -win[1]):
        if missing[Aim.WIN, moves] and (answer := _winning_move(position, moves, most_answers)):
            theme = theme_of(position, position.to_move, Budget(1))
            yield Puzzle(puzzle_id(batch.name, position), position, answer, moves, Aim.WIN, theme)
    for position in reversed(positions) if longest[Aim.DEFEND] else []:
        if wins[position] or len(position.legal_moves()) < 3 or winning_squares(position):
            continue
        if not (losses := _losses(position, longest[Aim.DEFEND], batch.most_defences)):
            continue
        answers = [move for move in position.legal_moves() if move not in losses]
        tempting = max(losses, key=losses.__getitem__)
        if missing[Aim.DEFEND, moves := losses[tempting]] and len(answers) <= len(losses):
            theme = theme_of(position.play(tempting), 1 - position.to_move, Budget(1))
            name = puzzle_id(batch.name, position)
            puzzle = Puzzle(name, position, answers[0], moves, Aim.DEFEND, theme)
            if batch.idea(puzzle) and _holds(position, puzzle.answer, moves):
                yield puzzle


def _distance(position: Position, player: int, longest: int, budget: Budget) -> int | None:
    """In how many marks `player` wins; 0 if not within `longest`, and None if time ran out."""
    for moves in range(1, longest + 1):
        if (wins := proofs.wins_within(position, player, moves, budget)) is not False:
            return moves if wins else None
    return 0


def _winning_move(position: Position, win_in: int, most_answers: int) -> Move | None:
    """If the win has few answers, and there is enough else to choose from."""
    moves, answers = ai_of(position.rules).likeliest_first(position), []
    budget = _budget(20)
    for move in moves:
        left = win_in - isinstance(move, Square)
        wins = proofs.wins_within(position.play(move), position.to_move, left, budget)
        answers += [move] if wins else []
        if wins is None or len(answers) > most_answers:
            return None
    choices = len(ai_of(position.rules).saving_moves(position) or moves)
    return answers[0] if answers and choices > 2 * len(answers) else None


def _losses(position: Position, longest: int, most_safe: int) -> dict[Move, int] | None:
    """How soon each move loses, if all but a few do within `longest`."""
    moves, losses, safe = ai_of(position.rules).likeliest_first(position), {}, 0
    budget = _budget(4)
    # The idlest moves go first: if they are safe, there is no threat.
    for move in reversed(moves):
        within = _distance(position.play(move), 1 - position.to_move, longest, budget)
        if within:
            losses[move] = within
        elif within is None or (safe := safe + 1) > most_safe:
            return None
    return losses if safe else None


def _holds(position: Position, answer: Move, within: int) -> bool:
    """Whether `answer` is proved to outlast the threat, and leaves a game worth playing on."""
    after, player = position.play(answer), position.to_move
    if proofs.wins_within(after, 1 - player, within + 1, _budget(2)) is not False:
        return False
    return proofs.look(after, _budget(2)).value(after, player).score > _HOLDING
