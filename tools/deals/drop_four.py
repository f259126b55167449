"""The deals of Drop four: boards that the solver proves drawn."""

import random

from tictac_desktop.ai.searches.drop_four.book import LETTERS, Book
from tictac_desktop.ai.searches.drop_four.table import PairTable
from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.symmetry import pattern
from tictac_desktop.engine.threats import finishing_squares, threats_made
from tools.deals.choosing import DEALS
from tools.deals.trials import Trials
from tools.drop_four_book import attempt

_MARKS = 6
_STEPS = 1_000_000  # A board that needs more is passed over.


def solved_draws(rules: Rules, trials: Trials) -> list[Position]:
    """No game is played. Only the result is asked for: a win's length would take far longer."""
    rng, table, seen, deals = random.Random(0), PairTable(22), set(), list[Position]()
    while len(deals) < DEALS:
        columns = "".join(rng.choices(LETTERS, k=_MARKS))
        deal = Position.after(rules, columns)
        if _is_quiet(deal) and pattern(deal) not in seen:
            seen.add(pattern(deal))
            proof = attempt(columns, table, Book(), _STEPS).proof()
            if proof is not None and proof.winner is None:
                deals.append(deal)
    return deals


def _is_quiet(deal: Position) -> bool:
    """Nobody has a threat, or can make two with one mark."""
    return not any(
        finishing_squares(deal, mark) or len(threats_made(deal, square, mark)) > 1
        for mark in (0, 1)
        for square in deal.empty_squares()
    )
