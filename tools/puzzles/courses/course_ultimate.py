"""The puzzles of Ultimate."""

import random

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Move, Position, Square
from tictac_desktop.engine.kinds.ultimate import (
    ROWS_OF_THREE,
    in_play,
    owners,
    sends_to,
    small_board_of,
    squares_of,
)
from tools.puzzles.ideas import losing_moves, stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, told_for_x
from tools.puzzles.players import watchful


def is_free(position: Position) -> bool:
    return len(in_play(position)) > 1


def takes_a_board(position: Position, move: Move) -> bool:
    return owners(position.play(move)).count(mark := position.to_move) > owners(position).count(
        mark
    )


def wins_where_sent(puzzle: Puzzle) -> bool:
    return wins_at_once(puzzle) and not is_free(puzzle.position)


def turns_on_a_free_move(puzzle: Puzzle) -> bool:
    """The learner wins with one, or would lose only by giving one."""
    position = puzzle.position
    if wins_at_once(puzzle):
        return is_free(position)
    return _plain_defence(puzzle) and all(is_free(position.play(m)) for m in losing_moves(position))


def sends_them_safely(puzzle: Puzzle) -> bool:
    """One of the wrong moves sends the rival to the very board in which they win."""
    return _plain_defence(puzzle) and not turns_on_a_free_move(puzzle)


def passes_up_a_board(puzzle: Puzzle) -> bool:
    """A small board could be won, and that would lose the game."""
    position = puzzle.position
    baits = [move for move in position.legal_moves() if takes_a_board(position, move)]
    return stops_a_win(puzzle) and bool(baits) and set(baits) <= set(losing_moves(position))


def leaves_no_safe_square(puzzle: Puzzle) -> bool:
    """The answer sends the rival to a board, and no square of it saves them."""
    after = puzzle.position.play(puzzle.answer)
    return puzzle.aim is Aim.WIN and puzzle.win_in > 1 and not is_free(after)


def _plain_defence(puzzle: Puzzle) -> bool:
    position = puzzle.position
    return stops_a_win(puzzle) and not any(
        takes_a_board(position, m) for m in position.legal_moves()
    )


def _hasty(position: Position, rng: random.Random) -> Move:
    """It builds in a few small boards, so that games end while the board is still easy to read."""
    mark, owned = position.to_move, owners(position)

    def promise(small: int, who: int) -> int:
        rows = ([owned[each] for each in row] for row in ROWS_OF_THREE if small in row)
        return max((row.count(who) for row in rows if set(row) <= {who, None}), default=-1)

    def liking(at: Square) -> float:
        here, there = small_board_of(at), sends_to(at)
        held = [position.mark_at(each) for each in squares_of(here)]
        rows = ([held[each] for each in row] for row in ROWS_OF_THREE if there in row)
        built = max((row.count(mark) for row in rows if 1 - mark not in row), default=0)
        theirs = sum(position.mark_at(each) == 1 - mark for each in squares_of(there))
        return 2 * built + promise(here, mark) + min(theirs, 2) + 2 * rng.random()

    return max((at for at in position.legal_moves() if isinstance(at, Square)), key=liking)


def _careful(position: Position, rng: random.Random) -> Move:
    liked, danger = _hasty(position, rng), owners(position).count(1 - position.to_move) > 1
    return watchful(position, rng, [liked]) if danger else liked


_BATCH = Batch("ultimate", PRESETS["ultimate"], player=_careful, most_marks=40)
_WINS, _DEFENCES = _BATCH._replace(player=_hasty, most_marks=30), _BATCH._replace(most_defences=3)
PLAN = told_for_x(
    {
        "ultimate": wins_where_sent,
        "anywhere": turns_on_a_free_move,
        "send": sends_them_safely,
        "bait": passes_up_a_board,
        "corner": leaves_no_safe_square,
    },
    [
        _WINS._replace(wins=(6,), idea=wins_where_sent),
        _WINS._replace(wins=(4,), idea=turns_on_a_free_move),
        _DEFENCES._replace(defences=(4,), idea=turns_on_a_free_move),
        _DEFENCES._replace(defences=(7,), idea=sends_them_safely),
        _DEFENCES._replace(defences=(7,), idea=passes_up_a_board),
        _BATCH._replace(wins=(0, 8), idea=leaves_no_safe_square),
    ],
    _BATCH._replace(wins=(0, 13, 4), defences=(0, 2), most_marks=46),
)
