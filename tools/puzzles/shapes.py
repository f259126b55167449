"""What a puzzle can be about in Classic, on a board of any size."""

from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle
from tictac_desktop.engine import Square
from tictac_desktop.engine.threats import threats_made
from tools.puzzles.ideas import wins_at_once


def made(puzzle: Puzzle) -> tuple[Square, ...]:
    """The threats that the answer makes."""
    position, at = puzzle.position, puzzle.answer
    if not isinstance(at, Square) or wins_at_once(puzzle):
        return ()
    return threats_made(position, at, position.to_move)


def makes_a_fork(puzzle: Puzzle) -> bool:
    return puzzle.aim is Aim.WIN and len(made(puzzle)) > 1


def stops_a_fork(puzzle: Puzzle) -> bool:
    return puzzle.aim is Aim.DEFEND and puzzle.win_in == 2 and puzzle.theme is Motif.FORK


def opens_both_ends(puzzle: Puzzle) -> bool:
    """Both threats lie in one straight line with the new mark."""
    if not makes_a_fork(puzzle) or not isinstance(at := puzzle.answer, Square):
        return False
    (x, y), *rest = ((end.column - at.column, end.row - at.row) for end in made(puzzle))
    return all(x * up == y * across for across, up in rest)


def makes_a_four_three(puzzle: Puzzle) -> bool:
    """Once the four is blocked, the new mark is part of a four with two ends."""
    if (puzzle.aim, puzzle.win_in) != (Aim.WIN, 3) or len(fours := made(puzzle)) != 1:
        return False
    blocked = puzzle.position.play(puzzle.answer).play(fours[0])
    tries = (Puzzle(puzzle.id, blocked, move, 2) for move in blocked.legal_moves())
    return any(map(opens_both_ends, tries))
