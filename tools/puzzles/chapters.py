"""Gives each lesson the puzzles that are about its idea, judging by their positions."""

from collections.abc import Callable, Sequence
from functools import partial

from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import (
    finishing_squares,
    safe_lines,
    threats_made,
    winning_squares,
)
from tictac_desktop.storage.lessons import load_lessons
from tools import line_choice_thumb as thumb

ITEMS = 10  # Steps and puzzles in a chapter.
_COUNTABLE = 5  # Empty squares.


def wins_at_once(puzzle: Puzzle) -> bool:
    return puzzle.answer in winning_squares(puzzle.position)


def stops_a_win(puzzle: Puzzle) -> bool:
    return (puzzle.aim, puzzle.win_in) == (Aim.DEFEND, 1)


def wins_or_blocks(puzzle: Puzzle) -> bool:
    return wins_at_once(puzzle) or stops_a_win(puzzle)


def faces_a_threat(puzzle: Puzzle) -> bool:
    position = puzzle.position
    return wins_or_blocks(puzzle) and bool(finishing_squares(position, 1 - position.to_move))


def makes_a_fork(puzzle: Puzzle) -> bool:
    return puzzle.aim is Aim.WIN and len(_made(puzzle)) > 1


def stops_a_fork(puzzle: Puzzle) -> bool:
    return puzzle.aim is Aim.DEFEND and puzzle.win_in == 2 and puzzle.theme is Motif.FORK


def opens_both_ends(puzzle: Puzzle) -> bool:
    """Both threats lie in one straight line with the new mark."""
    if not makes_a_fork(puzzle) or not isinstance(at := puzzle.answer, Square):
        return False
    (x, y), *rest = ((end.column - at.column, end.row - at.row) for end in _made(puzzle))
    return all(x * up == y * across for across, up in rest)


def crosses_two_lines(puzzle: Puzzle) -> bool:
    """The answer adds to two lines: both are threats, or one is and the other has open ends."""
    return (makes_a_fork(puzzle) and not opens_both_ends(puzzle)) or makes_a_four_three(puzzle)


def uses_an_open_three(puzzle: Puzzle) -> bool:
    """The learner makes a four of their own, or the answer is where the rival would."""
    position, at = puzzle.position, puzzle.answer
    blocks = isinstance(at, Square) and len(threats_made(position, at, 1 - position.to_move)) > 1
    return opens_both_ends(puzzle) or (stops_a_fork(puzzle) and blocks)


def makes_a_four_three(puzzle: Puzzle) -> bool:
    """Once the four is blocked, the new mark is part of a four with two ends."""
    if (puzzle.aim, puzzle.win_in) != (Aim.WIN, 3) or len(fours := _made(puzzle)) != 1:
        return False
    blocked = puzzle.position.play(puzzle.answer).play(fours[0])
    tries = (Puzzle(puzzle.id, blocked, move, 2) for move in blocked.legal_moves())
    return any(map(opens_both_ends, tries))


def runs_on_fours(puzzle: Puzzle) -> bool:
    by_fours = puzzle.theme is Motif.FOURS and puzzle.aim is Aim.WIN and bool(_made(puzzle))
    return by_fours and not makes_a_four_three(puzzle)


def follows(rules: Sequence[thumb.Rule], puzzle: Puzzle) -> bool:
    """One of `rules` narrows the careful moves down, and the answer is among those it leaves."""
    position = puzzle.position
    moves: Sequence[Move] = (
        safe_lines(position, position.to_move) if position.choosing else position.legal_moves()
    )
    likings = ({move: rule(position, move) for move in moves} for rule in rules)
    return not wins_at_once(puzzle) and any(
        liking.get(puzzle.answer) == max(liking.values()) > min(liking.values())
        for liking in likings
    )


def can_be_counted(puzzle: Puzzle) -> bool:
    """The learner is to give a line, and the rival's safe lines have only a few squares left."""
    position = puzzle.position
    lines = safe_lines(position, position.to_place)
    left = {square for line in lines for square in position.empty_squares(line)}
    return puzzle.aim is Aim.WIN and position.choosing and 0 < len(left) <= _COUNTABLE


# By lesson. A puzzle that fits several goes to the first here that has room.
IDEAS: dict[str, Callable[[Puzzle], bool]] = {
    "turns": wins_at_once,
    "block": stops_a_win,
    "fork": makes_a_fork,
    "stop-fork": stops_a_fork,
    "line-choice": wins_at_once,
    "safe": stops_a_win,
    "count": can_be_counted,
    "bar": partial(follows, [thumb.make_threats]),
    "where": partial(follows, [thumb.keep_a_safe_line, thumb.block, thumb.keep_to_the_middle]),
    "guard": partial(follows, [thumb.guard_your_threats]),
    "quiet": partial(follows, [thumb.give_no_threat]),
    "threats": faces_a_threat,
    "runs": wins_at_once,
    "open-ends": opens_both_ends,
    "cross": crosses_two_lines,
    "gap": wins_or_blocks,
    "open-three": uses_an_open_three,
    "four-three": makes_a_four_three,
    "fours": runs_on_fours,
}


def sort_into_chapters(puzzles: Sequence[Puzzle]) -> dict[str, list[str]]:
    """The ids of the first `puzzles` that fit each lesson. The others are left for practice."""
    lessons, left, chapters = {each.id: each for each in load_lessons()}, list(puzzles), {}
    for name, fits in IDEAS.items():
        steps = lessons[name].steps
        of_its_game = (p for p in left if _game(p.position) == _game(steps[0].position))
        chapters[name] = [p.id for p in of_its_game if fits(p)][: ITEMS - len(steps)]
        left = [puzzle for puzzle in left if puzzle.id not in chapters[name]]
    return chapters


def _game(position: Position) -> tuple[int, str]:
    return position.rules.target, position.rules.kind


def _made(puzzle: Puzzle) -> tuple[Square, ...]:
    position, at = puzzle.position, puzzle.answer
    if not isinstance(at, Square) or wins_at_once(puzzle):
        return ()
    return threats_made(position, at, position.to_move)
