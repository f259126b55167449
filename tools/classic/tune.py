"""Tunes the playing search's `Margins` by self-play, and prints the values to write there.

The method is SPSA: nudge every value up or down at random, play that against the opposite
nudges with both colours, and move a little towards the winner. Run the same command again, and it
goes on where it was cut off.
"""

import argparse
import json
import random
import statistics
from collections.abc import Sequence
from pathlib import Path

from tqdm import trange

from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.cells import square_of
from tictac_desktop.ai.searches.classic.margins import Margins
from tictac_desktop.ai.searches.classic.weights import load_weights
from tictac_desktop.engine import PRESETS, Position
from tools.classic.selfplay import has_petered_out, think
from tools.journal import open_journal
from tools.match_starts import scattered_start

# The games that take turns, and the lead that a start gives. On 11×11 an even one is nearly always
# drawn, which tells nothing.
LEADS = {"15x15": range(250), "11x11": range(150, 330)}
NAMES = [name for name in dir(Margins()) if not name.startswith("_")]
NUDGE = 0.35  # Of a value, but at least `LEAST_NUDGE`.
LEAST_NUDGE = 7
RATE = 0.025  # The nudges that a won game moves a value by, at first. It falls to a half of that.
RESIGN = 1200  # The lead at which a game is over, if both sides see it.

Values = dict[str, float]


def start_with(brain: Brain, leads: range, rng: random.Random) -> Position:
    """A few scattered marks, after which one player leads by one of `leads`."""
    while True:
        start = scattered_start(brain.board.rules, rng.randint(3, 7), rng)
        if all(abs(think(brain, start, nodes).score) in leads for nodes in (200, 2000)):
            return start


def duel(brains: tuple[Brain, Brain], start: Position, nodes: int) -> int:
    """1 if the first brain, which plays X, wins; -1 if it loses; 0 for a draw."""
    position, earlier = start, 0
    while position.outcome is None:
        choice = think(brains[position.to_move], position, nodes)
        lead = -choice.score if position.to_move else choice.score
        if min(lead, earlier) > RESIGN or max(lead, earlier) < -RESIGN:
            return 1 if lead > 0 else -1
        if has_petered_out(position, lead) and has_petered_out(position, earlier):
            return 0
        position, earlier = position.play(square_of(choice.cell)), lead
    return {0: 1, 1: -1, None: 0}[position.outcome.winner]


def step(
    brains: tuple[Brain, Brain], values: Values, leads: range, nodes: int, rate: float, seed: int
) -> Values:
    """The values after one more pair of games."""
    rng, usual = random.Random(seed), Margins()
    start = start_with(brains[0], leads, rng)
    nudges = {
        name: max(NUDGE * getattr(usual, name), LEAST_NUDGE) * rng.choice((1, -1)) for name in NAMES
    }
    for brain, sign in zip(brains, (1, -1), strict=True):
        for name in NAMES:
            # A move that cost nothing would let a search go on for ever.
            setattr(brain.margins, name, max(1, round(values[name] + sign * nudges[name])))
        brain.search = brain.new_search(bits=16)
    lead = duel(brains, start, nodes) - duel((brains[1], brains[0]), start, nodes)
    return {name: max(0, values[name] + rate * lead * nudges[name]) for name in NAMES}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path, help="gets the values after each pair of games")
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--nodes", type=int, default=5000, help="searched for each move")
    options = parser.parse_args(arguments)
    games = [
        ((Brain(PRESETS[game], load_weights()), Brain(PRESETS[game], load_weights())), leads)
        for game, leads in LEADS.items()
    ]
    with open_journal(options.journal) as (lines, write):
        history = [json.loads(line) for line in lines]
        values = history[-1] if history else {name: getattr(Margins(), name) for name in NAMES}
        for pair in trange(len(history), options.pairs, unit="pair", disable=None):
            rate = RATE / (1 + pair / options.pairs)
            brains, leads = games[pair % len(games)]
            values = step(brains, values, leads, options.nodes, rate, pair)
            history.append(values)
            write(values)
    for name in NAMES:
        print(name, "=", round(statistics.mean(row[name] for row in history[len(history) // 2 :])))


if __name__ == "__main__":
    main()
