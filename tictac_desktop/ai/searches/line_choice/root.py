"""The top of a search: which of the moves at hand reaches a given score."""

import random

from tictac_desktop.ai.searches.line_choice.scores import WIN
from tictac_desktop.ai.searches.line_choice.search import LineChoiceSearch
from tictac_desktop.engine import Move, Position, Square

# For each move, the squares on which the next mark may then go, the most promising first.
Options = dict[Move, list[int]]


def sensible_moves(position: Position, search: LineChoiceSearch, rng: random.Random) -> Options:
    """The legal moves that neither pass over a win nor hand one over, if any; likeliest first.

    The order is blurred by `rng`, so that equal moves are found in turn.
    """
    grid, rules = search.grid, position.rules
    promise = {
        square: search.judge.promise(square) * rng.uniform(0.9, 1.1)
        for square in range(grid.size)
        if not grid.cells[square]
    }
    groups: dict[Move, range] = {}
    if position.choosing:
        for line, move in enumerate(rules.lines()):
            start, step = grid.line_start[line], grid.line_step[line]
            groups[move] = range(start, start + step * grid.line_length[line], step)
    else:
        for square in position.empty_squares(position.line):
            groups[square] = range(rules.index(square), rules.index(square) + 1)
    options = {
        move: sorted(squares, key=promise.__getitem__, reverse=True)
        for move, group in groups.items()
        if (squares := [square for square in group if square in promise])
    }
    # The placer wants a win and much promise; the chooser wants to allow neither.
    wanted = not position.choosing
    moves = [m for m in options if any(grid.wins(grid.turn, s) for s in options[m]) == wanted]
    moves = moves or list(options)
    moves.sort(key=lambda move: sum(promise[square] for square in options[move]), reverse=wanted)
    return {move: options[move] for move in moves}


class Root:
    """Narrows down the score of the player to move, searching `depth` marks ahead.

    The score lies from `lower` to `upper`, and `best` is a move that gets at least `lower`.
    A method that raises Spent leaves all three true, and can be called again.
    """

    def __init__(self, search: LineChoiceSearch, options: Options, depth: int) -> None:
        self.options = options
        self.best = next(iter(options))
        self.lower, self.upper = -WIN, WIN
        self.search, self._depth = search, depth
        self._marks = search.grid.marks
        # Bounds on each square's score for the placer, which a row and a column share.
        self.known = {square: (-WIN, WIN) for squares in options.values() for square in squares}

    def narrow(self, bound: int) -> None:
        """Find out whether the score is at least `bound`."""
        if not self.lower < bound <= self.upper:
            return
        ceiling = -WIN
        for move in sorted(self.options, key=lambda move: self._likelihood(move, bound)):
            score = self.score(move, bound)
            if score >= bound:
                self.best, self.lower = move, score
                return
            ceiling = max(ceiling, score)
        self.upper = ceiling

    def score(self, move: Move, bound: int) -> int:
        """A floor under the score of `move` if that is at least `bound`, else a ceiling over it."""
        if isinstance(move, Square):
            return self.score_squares(self.options[move], bound)
        return -self.score_squares(self.options[move], 1 - bound)

    def bounds(self, move: Move) -> tuple[int, int]:
        """The least and the most that `move` scores, by what is known without more search."""
        lowers, uppers = zip(*(self.known[square] for square in self.options[move]), strict=True)
        lower, upper = max(lowers), max(uppers)
        return (lower, upper) if isinstance(move, Square) else (-upper, -lower)

    def _likelihood(self, move: Move, bound: int) -> tuple[bool, bool]:
        """Sorts a move known to reach `bound` first, and then the best so far."""
        return self.bounds(move)[0] < bound, move != self.best

    def score_squares(self, squares: list[int], bound: int) -> int:
        """As `score`, for the placer's best of `squares`."""
        best = max(self.known[square][0] for square in squares)
        for square in squares:
            if best >= bound:
                break
            lower, upper = self.known[square]
            score = upper
            if upper >= bound:
                self.search.grid.rewind(self._marks)  # A search cut short leaves its marks.
                score = self.search.score_square(square, bound, self._depth)
                self.known[square] = (score, upper) if score >= bound else (lower, score)
            best = max(best, score)
        return best
