"""The puzzles of Vanishing."""

import random
from itertools import combinations

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Move, Position, Square
from tictac_desktop.engine.kinds.vanishing import next_to_go, standing
from tools.puzzles.ideas import stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, told_for_x
from tools.puzzles.players import watchful


def false_ends(position: Position, mark: int) -> list[Square]:
    """The empty squares that would make three but for the mark that vanishes."""
    own = [at for at in standing(position) if position.mark_at(at) == mark]
    pairs = [pair for pair in combinations(own, 2) if next_to_go(position, mark) in pair]
    return [at for at in position.empty_squares() if any(_in_line(at, *pair) for pair in pairs)]


def wins_past_a_false_line(puzzle: Puzzle) -> bool:
    position = puzzle.position
    return wins_at_once(puzzle) and bool(false_ends(position, position.to_move))


def blocks_the_real_threat(puzzle: Puzzle) -> bool:
    position = puzzle.position
    return stops_a_win(puzzle) and bool(
        {*false_ends(position, 1 - position.to_move)} - {puzzle.answer}
    )


def aims_at_the_oldest(puzzle: Puzzle) -> bool:
    """The answer and the learner's newest mark are in line with the rival's oldest."""
    position, at = puzzle.position, puzzle.answer
    oldest = next_to_go(position, 1 - position.to_move)
    if (puzzle.aim, puzzle.win_in) != (Aim.WIN, 2) or oldest is None or not isinstance(at, Square):
        return False
    return _in_line(at, standing(position)[-2], oldest)


def escapes_a_trap(puzzle: Puzzle) -> bool:
    """Nothing is threatened yet, but any other move lets the rival aim at the oldest mark."""
    position = puzzle.position
    if (puzzle.aim, puzzle.win_in) != (Aim.DEFEND, 2):
        return False
    others = (position.play(move) for move in position.legal_moves() if move != puzzle.answer)
    return all(
        any(aims_at_the_oldest(Puzzle("", after, move, 2)) for move in after.legal_moves())
        for after in others
    )


def forces_first(puzzle: Puzzle) -> bool:
    """A longer win, which begins with a threat that has to be blocked."""
    after = puzzle.position.play(puzzle.answer)
    if puzzle.aim is not Aim.WIN or puzzle.win_in < 3:
        return False
    return any(_in_line(at, *standing(after)[-3::2]) for at in after.empty_squares())


def _in_line(*squares: Square) -> bool:
    a, b, c = sorted(squares, key=lambda at: (at.column, at.row))
    return (a.column + c.column, a.row + c.row) == (2 * b.column, 2 * b.row)


def _player(position: Position, rng: random.Random) -> Move:
    return watchful(position, rng, position.legal_moves())


_BATCH = Batch("vanishing", PRESETS["vanishing"], player=_player, most_marks=14)
PLAN = told_for_x(
    {
        "vanishing": wins_past_a_false_line,
        "real-threat": blocks_the_real_threat,
        "aim": aims_at_the_oldest,
        "escape": escapes_a_trap,
        "force": forces_first,
    },
    [
        _BATCH._replace(wins=(6,), idea=wins_past_a_false_line),
        _BATCH._replace(defences=(6,), idea=blocks_the_real_threat),
        _BATCH._replace(wins=(0, 8), idea=aims_at_the_oldest),
        _BATCH._replace(defences=(0, 7), idea=escapes_a_trap),
        _BATCH._replace(wins=(0, 0, 6, 2), idea=forces_first),
    ],
    _BATCH._replace(wins=(0, 0, 8, 5, 2), defences=(0, 0, 3)),
)
