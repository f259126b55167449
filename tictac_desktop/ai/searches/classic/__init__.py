"""The computer player for two-player Classic. See docs/dev/computer-classic.md."""

import math
import random
from itertools import chain

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import UNLIMITED
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.searches.classic.brain import borrow
from tictac_desktop.ai.searches.classic.cells import square_of
from tictac_desktop.ai.searches.classic.deepening import Deepening
from tictac_desktop.ai.searches.classic.levels import choose_cell
from tictac_desktop.ai.searches.classic.master import CENTRAL, Master
from tictac_desktop.ai.searches.classic.questions import (
    can_win_in,
    drawing_cell,
    resisting_cell,
    winning_cell,
)
from tictac_desktop.ai.searches.classic.scores import DECIDED, WIN, expected_result
from tictac_desktop.ai.searches.classic.solver import MAX_MOVES, Solver
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.threats import finishing_squares

__all__ = ["assess", "choose", "prove", "proved_move", "search", "wins_within"]


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Square:
    """A move at `skill`, in a game that is not over."""
    with borrow(position.rules) as brain:
        if not brain.load(position, budget):
            return _hurried_move(position)
        if skill < MASTER:
            return square_of(choose_cell(brain, skill, budget, rng))
        return square_of(Master(brain, budget, rng).choose())


def search(position: Position, budget: Budget, nodes: int, rng: random.Random) -> Square:
    """The playing search's move after `nodes` nodes, for matches that no machine's speed sways."""
    with borrow(position.rules) as brain:
        if not brain.load(position, budget):
            return _hurried_move(position)
        deepening = Deepening(brain, brain.ambitious_search, brain.candidates(rng))
        return square_of(deepening.run(budget, nodes).cell)


def prove(position: Position, budget: Budget) -> Proof | None:
    """What can be proved of an unfinished game within `budget`."""
    with borrow(position.rules) as brain:
        if not brain.load(position, budget):
            return None
        solver = Solver(brain, budget)
        solver.run()
    if solver.drawn:
        return Proof(None, len(position.cells), exact=True)
    for waits, bounds in enumerate((solver.mover, solver.other)):
        if bounds.wins:
            marks = position.marks + waits + 2 * bounds.most - 1
            return Proof(position.to_move ^ waits, marks, bounds.exact)
    return None


def proved_move(position: Position, proof: Proof, budget: Budget) -> Square | None:
    """A move that gets what `proof` promises the player to move, if one is found in time."""
    moves = min((proof.marks - position.marks + 1) // 2, MAX_MOVES)
    with borrow(position.rules) as brain:
        if not brain.load(position, budget):
            return None
        brain.meter.start(budget)
        if proof.winner is None:
            cell = drawing_cell(brain)
        elif proof.winner == position.to_move:
            cell = winning_cell(brain, moves)
        else:
            cell = resisting_cell(brain, moves, proof.exact)
    return square_of(cell) if cell else None


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    """Whether `player` can force a win with at most `moves` more marks; None if time ran out."""
    with borrow(position.rules) as brain:
        if not brain.load(position, budget):
            return None
        brain.meter.start(budget)
        return can_win_in(brain, player, moves)


def assess(position: Position, budget: Budget, nodes: int = UNLIMITED) -> Estimate:
    """The playing search's opinion of an unfinished game. One limited by `nodes` is repeatable."""
    with borrow(position.rules) as brain:
        # Even with no time left, a score must mean something.
        brain.load(position, Budget(math.inf))
        search = brain.search if nodes == UNLIMITED else brain.new_search()
        # On an empty board the evaluation cannot tell the centre from any other roomy square.
        cells = brain.candidates() if position.marks else brain.board.empty_cells()[:CENTRAL]
        choice = Deepening(brain, search, cells).run(budget, nodes)
    marks = position.marks + WIN - abs(choice.score) if abs(choice.score) > DECIDED else None
    return Estimate(square_of(choice.cell), expected_result(choice.score), marks)


def _hurried_move(position: Position) -> Square:
    """Win, block or play beside the last mark, when there was no time to set up a search."""
    rules, last = position.rules, position.last_move
    focus = last if isinstance(last, Square) else Square(rules.columns // 2, rules.rows // 2)
    squares = chain(
        finishing_squares(position, position.to_move),
        finishing_squares(position, 1 - position.to_move),
        sorted(
            position.empty_squares(),
            key=lambda square: abs(square.column - focus.column) + abs(square.row - focus.row),
        ),
    )
    return next(square for square in squares if position.refusal(square) is None)
