"""The puzzles of Drop four."""

import random

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Move, Position, Square
from tools.puzzles.ideas import losing_moves, stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, told_for_x
from tools.puzzles.players import watchful


def threats(position: Position, mark: int) -> set[Square]:
    """Those in the air too."""
    return {at for at in position.empty_squares() if position.runs_through(at, mark)}


def ready(position: Position, mark: int) -> list[Square]:
    """The threats on which a mark could land now."""
    return [at for at in threats(position, mark) if not position.refusal(at)]


def wins_or_blocks(puzzle: Puzzle) -> bool:
    position = puzzle.position
    blocks = stops_a_win(puzzle) and puzzle.answer in ready(position, 1 - position.to_move)
    return blocks or wins_at_once(puzzle)


def turns_on_a_fork(puzzle: Puzzle) -> bool:
    """The answer makes two threats that are ready, or takes the square where the rival would."""
    position = puzzle.position
    if puzzle.win_in != 2 or ready(position, 1 - position.to_move):
        return False
    if puzzle.aim is Aim.WIN:
        return _forks(position, puzzle.answer)
    others = [position.play(move) for move in position.legal_moves() if move != puzzle.answer]
    return all(any(_forks(after, move) for move in after.legal_moves()) for after in others)


def keeps_from_under(puzzle: Puzzle) -> bool:
    """There is nothing to block, but some marks would be a step up to the rival's win."""
    position = puzzle.position
    calm = not ready(position, 1 - position.to_move)
    return stops_a_win(puzzle) and calm and len(losing_moves(position)) > 1


def stacks_two_threats(puzzle: Puzzle) -> bool:
    """The answer leaves one threat right on top of another, in a column that wins in time."""
    after, mark = puzzle.position.play(puzzle.answer), puzzle.position.to_move
    if puzzle.aim is not Aim.WIN or puzzle.win_in < 2 or len(ready(after, mark)) > 1:
        return False
    own, row = threats(after, mark), puzzle.win_in - 2  # Each mark may have to fill one square.
    lower = (at for at in own if _above(at) in own)
    return any(not after.refusal(Square(at.column, max(0, at.row - row))) for at in lower)


def forces_first(puzzle: Puzzle) -> bool:
    """A longer win, which begins with a threat that has to be blocked."""
    after, mark = puzzle.position.play(puzzle.answer), puzzle.position.to_move
    forcing = puzzle.aim is Aim.WIN and puzzle.win_in > 2 and bool(ready(after, mark))
    return forcing and not stacks_two_threats(puzzle)


def _forks(position: Position, move: Move) -> bool:
    return len(ready(position.play(move), position.to_move)) > 1


def _above(square: Square) -> Square:
    return Square(square.column, square.row + 1)


def _player(position: Position, rng: random.Random) -> Move:
    """It likes the middle columns, as people do."""
    reach = rng.choice((1, 2, 2, 3))
    squares = (at for at in position.legal_moves() if isinstance(at, Square))
    return watchful(position, rng, [at for at in squares if abs(at.column - 3) <= reach])


_BATCH = Batch("drop-four", PRESETS["drop-four"], player=_player, most_marks=26)
PLAN = told_for_x(
    {
        "drop-four": wins_or_blocks,
        "two-ways": turns_on_a_fork,
        "above": keeps_from_under,
        "stack": stacks_two_threats,
        "push": forces_first,
    },
    [
        _BATCH._replace(wins=(4,), defences=(3,), idea=wins_or_blocks, most_marks=18),
        _BATCH._replace(wins=(0, 5), defences=(0, 3), idea=turns_on_a_fork, most_marks=20),
        _BATCH._replace(defences=(6,), idea=keeps_from_under, most_marks=36, most_defences=3),
        _BATCH._replace(wins=(0, 6, 2), idea=stacks_two_threats),
        _BATCH._replace(wins=(0, 0, 8, 3), idea=forces_first),
    ],
    _BATCH._replace(wins=(0, 0, 13, 5), defences=(0, 0, 3)),
)
