"""Make the even starts in resources/ai/deals/, or measure them.

    python -m tools.make_deals                      # every game, and the starter's wins
    python -m tools.make_deals 6x6                  # one game, keeping the others
    python -m tools.make_deals 6x6 --measure 1600   # the scores in that many new games a level

Games that were played are kept in build/deals/, so a run that was cut off goes on where it was.
Delete that folder after changing how a level plays. The search must be compiled.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tqdm import tqdm

from tictac_desktop.ai import even_start, is_compiled, solve
from tictac_desktop.ai.deals import table, table_path
from tictac_desktop.engine import MAX_SIDE, MIN_SIDE, PRESETS, Position, Rules
from tools.deals.choosing import even_draws, played_even, proved_draws
from tools.deals.drop_four import solved_draws
from tools.deals.trials import Trials, points
from tools.match_statistics import wilson_interval

# For a game whose first marks decide little.
_FEW_ROUNDS = ((48, {2: 32, 3: 32}),)
# The games that have a table, and how the deals of each are chosen.
TABLED: dict[str, tuple[Rules, Callable[[Rules, Trials], list[Position]]]] = {
    "3x3": (PRESETS["3x3"], proved_draws),
    "line-3x3": (Rules(3, 3, 3, line_choice=True), proved_draws),
    "6x6": (PRESETS["6x6"], played_even),
    "11x11": (PRESETS["11x11"], played_even),
    "line-choice": (PRESETS["line-choice"], played_even),
    "line-choice-3": (PRESETS["line-choice-3"], played_even),
    "ultimate": (PRESETS["ultimate"], partial(played_even, rounds=_FEW_ROUNDS)),
    "vanishing": (PRESETS["vanishing"], even_draws),
    "drop-four": (PRESETS["drop-four"], solved_draws),
}
# These have no table, and are here to measure the rule of thumb.
BY_THUMB = {
    "8x8": Rules(8, 8, 5),
    "15x15": Rules(15, 15, 5),
    "exact": Rules(15, 15, 5, variant="exact"),
    "renju": Rules(15, 15, 5, variant="renju"),
    "6x6-3": Rules(6, 6, 4, players=3),
    "line-6x6": Rules(6, 6, 3, line_choice=True),
}
GAMES = {name: rules for name, (rules, _) in TABLED.items()} | BY_THUMB
STARTER = "starter"
JOURNALS = Path(__file__).resolve().parent.parent / "build" / "deals"

_MEASURED_LEVELS = (2, 4)
_SOLVE_SECONDS = 1.0
# By target and kind: the most squares of a board that the solver is asked about.
_WITHIN_REACH = {
    (3, "classic"): MAX_SIDE**2,
    (4, "classic"): 100,
    (3, "line-choice"): 25,
    (3, "vanishing"): 9,
    (4, "drop-four"): 42,
}


def make(name: str) -> None:
    rules, choose = TABLED[name]
    deals = choose(rules, Trials(JOURNALS / f"{name}.jsonl", "choosing"))
    games = [game for game in table(rules.kind)["games"] if Rules(**game["rules"]) != rules]
    moves = [" ".join(map(str, deal.moves)) for deal in deals]
    games.append({"rules": rules.stored(), "deals": moves})
    _store(rules.kind, "games", sorted(games, key=lambda game: list(game["rules"].values())))
    print(f"{name}: {len(deals)} deals")


def find_starter_wins() -> None:
    """Ask the solver about every board that it might settle."""
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    groups: dict[str, list[object]] = {}
    for (target, kind), most in _WITHIN_REACH.items():
        sizes = [(c, r) for c in sides for r in sides if max(r, target) <= c and c * r <= most]
        won = []
        for columns, rows in tqdm(sizes, unit="board", disable=None):
            try:
                rules = Rules(columns, rows, target, kind=kind)
            except ValueError:  # The kind is not played on this board.
                continue
            solution = solve(Position(rules), _SOLVE_SECONDS)
            if solution and solution.winner == 0:
                won.append(f"{columns}x{rows}")
        groups.setdefault(kind, []).append({"target": target, "boards": " ".join(won)})
    for kind, found in groups.items():
        _store(kind, "starter_wins", found)


def measure(name: str, games: int, seed: int) -> None:
    """One game from each deal that `even_start` gives in turn. None of them chose a deal."""
    rules = GAMES[name]
    trials = Trials(JOURNALS / f"{name}.jsonl", f"measuring {seed}")
    for level in _MEASURED_LEVELS:
        deals = Counter(even_start(rules, number) for number in range(games))
        match_activity = tqdm(deals.items(), unit="deal", disable=None, leave=False)
        winners = [w for deal, count in match_activity for w in trials.winners(deal, level, count)]
        draws, scores = winners.count(None) / games, []
        if rules.players == 3:  # Their shares of the decided games.
            winners = [winner for winner in winners if winner is not None] or winners
        for seat in range(rules.players):
            score = points(winners, seat, rules.players)
            low, high = wilson_interval(score, len(winners))
            scores.append(f"{score / len(winners):.1%} ({low:.1%} to {high:.1%})")
        print(f"{name}, level {level}: {', '.join(scores)}; {draws:.0%} drawn", flush=True)


def _store(kind: str, key: str, value: object) -> None:
    document = table(kind) | {key: value}
    table_path(kind).write_text(json.dumps(document, indent=1) + "\n", encoding="utf-8")
    table.cache_clear()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join([*GAMES, STARTER]))
    parser.add_argument("--measure", type=int, metavar="GAMES", help="at each of levels 2 and 4")
    parser.add_argument("--seed", type=int, default=1, help="of the games that measure")
    options = parser.parse_args()
    known = [*GAMES] if options.measure else [*TABLED, STARTER]
    if unknown := set(options.games) - set(known):
        parser.error(f"cannot do that for: {', '.join(sorted(unknown))}")
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    for name in options.games or known:
        if options.measure:
            measure(name, options.measure, options.seed)
        elif name == STARTER:
            find_starter_wins()
        else:
            make(name)
    return 0


if __name__ == "__main__":
    sys.exit(main())
