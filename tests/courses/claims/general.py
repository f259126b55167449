"""What can be said of any kind of game. Short wins are found by trying every move."""

from tictac_desktop.ai import assess, solve
from tictac_desktop.engine import Square, parse_move
from tictac_desktop.engine.threats import runs_by_square

MARKS = ["X", "O", "triangle"]
EVEN = 0.2  # As an estimate from -1 to 1, which Analysis shows as 40% to 60%.


def named(mark):
    return ["nobody" if mark is None else MARKS[mark]]


def following(position, mark):
    return (mark + 1) % position.rules.players


def wins_within(position, mark, moves):
    """Whether `mark` can force a win with so many more marks."""
    if position.outcome is not None or not moves:
        return position.outcome is not None and position.outcome.winner == mark
    own = position.to_move == mark
    return (any if own else all)(
        wins_within(position.play(move), mark, moves - (own and isinstance(move, Square)))
        for move in position.legal_moves()
    )


def wins_in(position, move, moves=1):
    left = int(moves) - isinstance(move, Square)
    return left >= 0 and wins_within(position.play(move), position.to_move, left)


def stops_a_win_in(position, move, moves):
    return not wins_within(position.play(move), following(position, position.to_move), int(moves))


def winner_in(position, moves):
    marks = range(position.rules.players)
    return next((mark for mark in marks if wins_within(position, mark, int(moves))), None)


def runs_through(position, square):
    return [runs_by_square(position.rules)[position.rules.index(parse_move(square))]]


def ahead(position):
    score = assess(position, 3.0)[1]
    return None if abs(score) <= EVEN else position.to_move if score > 0 else 1 - position.to_move


def best_play(position):
    solution = solve(position, 60.0)
    assert solution is not None
    return solution.winner


FACTS = {
    "winner": lambda position: named(position.outcome and position.outcome.winner),
    "winner in": lambda position, moves: named(winner_in(position, moves)),
    "wins now": lambda position: [m for m in position.legal_moves() if wins_in(position, m)],
    "to move": lambda position: named(position.to_move),
    "legal": lambda position: position.legal_moves(),
    "best play": lambda position: named(best_play(position)),
    "ahead": lambda position: named(ahead(position)),
    "empty": lambda position, line: position.empty_squares(parse_move(line)),
    "marks": lambda position, mark: [
        at for at in position.rules.squares() if position.mark_at(at) == mark
    ],
    "runs through": runs_through,
    "target": lambda position: [position.rules.target],
    "run": lambda position: map(len, position.outcome.runs),
}
GOALS = {
    "win": wins_in,
    "win in": wins_in,
    "stop a win in": stops_a_win_in,
    "winning": lambda position, move: best_play(position.play(move)) == position.to_move,
}
