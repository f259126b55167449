"""Chooses a game's deals: by proof on the smallest boards, and otherwise by playing them."""

import itertools
import random
import statistics
from collections.abc import Iterator, Sequence

from tqdm import tqdm

from tictac_desktop.ai import assess, solve
from tictac_desktop.ai.kinds.in_a_row import distance
from tictac_desktop.engine import Position, Rules, Square
from tictac_desktop.engine.symmetry import pattern
from tictac_desktop.engine.threats import finishing_squares, threats_made
from tools.deals.trials import Trials, points

DEALS = 32
# By players, for each round: how many deals are in it, and the games that each has then played at
# each level.
ROUNDS = {
    2: ((128, {3: 24, 5: 8}), (72, {3: 64, 5: 24}), (44, {3: 160, 5: 64})),
    3: ((96, {2: 32, 4: 12}), (52, {2: 96, 4: 36})),
}

_DRAW_GAMES = {2: 200, 4: 200}  # At each level.
_MARKS = (2, 3, 4)
_ROUNDS_OF_THREE = 4  # A third of the 6×6 board, since a game of three fills nearly all of it.
_REACH = 3  # A deal's marks lie this near its first, so that they bear on each other.
_TRIES = 5000
_LOOK_SECONDS = 0.03
_LOPSIDED = 0.3  # An estimate from which a deal is not worth playing out.
_PRIOR_GAMES = 20  # A deal's score starts from that of all the candidates, with this weight.
# How much more the whole set's lean counts than one deal's. It must be less than DEALS, or two
# lopsided deals would be kept for cancelling each other.
_BALANCE = 20

Rounds = Sequence[tuple[int, dict[int, int]]]
Lean = list[float]  # For each level and seat, the score less a fair share.


def proved_draws(rules: Rules, trials: Trials) -> list[Position]:
    """Deals that best play draws. No game is played."""
    solved = ((deal, solve(deal)) for deal in random_deals(rules))
    draws = (deal for deal, solution in solved if solution and solution.winner is None)
    return list(itertools.islice(draws, DEALS))


def even_draws(rules: Rules, trials: Trials) -> list[Position]:
    """The evener half of `proved_draws`, for a game in which a draw can be hard to hold."""
    deals = proved_draws(rules, trials)
    leans = [_lean(deal, trials, _DRAW_GAMES) for deal in tqdm(deals, unit="deal", disable=None)]
    return [deals[index] for index in evenest(leans, len(deals) // 2)]


def played_even(rules: Rules, trials: Trials, rounds: Rounds = ()) -> list[Position]:
    """Deals that come out even between equals. Each round drops the least even."""
    rounds = rounds or ROUNDS[rules.players]
    deals = list(itertools.islice(filter(_looks_open, random_deals(rules)), rounds[0][0]))
    prior: Lean = []
    for (_, games), kept in zip(rounds, [*(size for size, _ in rounds[1:]), DEALS], strict=True):
        seen = [_lean(deal, trials, games) for deal in tqdm(deals, unit="deal", disable=None)]
        prior = prior or _mean(seen)
        # Unshrunk, the deals that look best would be largely those that had been lucky.
        trust = [games[n] / (games[n] + _PRIOR_GAMES) for n in games for _ in range(rules.players)]
        leans = [
            [p + t * (s - p) for s, p, t in zip(lean, prior, trust, strict=True)] for lean in seen
        ]
        deals = [deals[index] for index in evenest(leans, kept)]
    return deals


def evenest(leans: Sequence[Lean], count: int) -> list[int]:
    """The indices of `count` leans that are small, and that cancel out."""

    def cost(indices: list[int]) -> float:
        chosen = [leans[index] for index in indices]
        return statistics.fmean(map(_size, chosen)) + _BALANCE * _size(_mean(chosen))

    kept = list(range(len(leans)))
    while len(kept) > count:
        kept = min(([i for i in kept if i != dropped] for dropped in kept), key=cost)
    return kept


def random_deals(rules: Rules) -> Iterator[Position]:
    """Quiet positions after a few whole turns, no two alike under symmetry."""
    rng, seen = random.Random(repr(rules)), set()
    for _ in range(_TRIES):
        deal = _long_deal(rules, rng) if rules.players == 3 else _short_deal(rules, rng)
        threatened = any(finishing_squares(deal, player) for player in range(rules.players))
        if not threatened and pattern(deal) not in seen:
            seen.add(pattern(deal))
            yield deal


def _short_deal(rules: Rules, rng: random.Random) -> Position:
    first, marks = rng.choice(Position(rules).legal_moves()), rng.choice(_MARKS)
    assert isinstance(first, Square)
    deal = Position(rules).play(first)
    while deal.choosing or deal.placed < marks:
        moves = deal.legal_moves()
        near = [at for at in moves if isinstance(at, Square) and distance(at, first) <= _REACH]
        deal = deal.play(rng.choice(near or moves))
    return deal


def _long_deal(rules: Rules, rng: random.Random) -> Position:
    """Marks all over the board, none of which makes a threat."""
    deal = Position(rules)
    while deal.choosing or deal.marks < _ROUNDS_OF_THREE * rules.players:
        moves = deal.legal_moves()
        if not deal.choosing:
            squares = deal.empty_squares(deal.line)
            moves = [at for at in squares if not threats_made(deal, at, deal.to_move)]
        deal = deal.play(rng.choice(moves)) if moves else Position(rules)
    return deal


def _looks_open(deal: Position) -> bool:
    """Only the Classic search can tell so early: in Line choice every win is a long one."""
    if deal.rules.players == 3 or deal.rules.line_choice:
        return True
    solution = solve(deal, _LOOK_SECONDS)
    if solution is not None:
        return solution.winner is None
    return abs(assess(deal, _LOOK_SECONDS)[1]) < _LOPSIDED


def _lean(deal: Position, trials: Trials, games: dict[int, int]) -> Lean:
    seats = deal.rules.players
    return [
        points(trials.winners(deal, level, games[level]), seat, seats) / games[level] - 1 / seats
        for level in games
        for seat in range(seats)
    ]


def _mean(leans: Sequence[Lean]) -> Lean:
    return [statistics.fmean(column) for column in zip(*leans, strict=True)]


def _size(lean: Lean) -> float:
    return sum(part * part for part in lean)
