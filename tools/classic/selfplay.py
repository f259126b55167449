"""Plays the Classic search against itself, and adds the games to a file for `fit`.

The file has a line a game. Run the same command again, and it goes on where it was cut off.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tqdm import trange

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.cells import cell_of, square_of
from tictac_desktop.ai.searches.classic.deepening import Deepening, ScoredCell
from tictac_desktop.ai.searches.classic.weights import WEIGHTS_FILE, load_weights
from tictac_desktop.engine import Position, Rules, Square
from tictac_desktop.engine.rules import VARIANTS
from tools.journal import open_journal
from tools.match_starts import scattered_start

EXPLORING = 0.07  # How often another move than the best is played: searches meet those too.
LOPSIDED = 450  # A start that scores more than this gives too short a game to learn from.
QUIET = 60  # A long game that scores less than this is as good as drawn.


@dataclass
class SelfPlayed:
    """A game on a square board. A move that was dealt or forced has a `best` of 0."""

    side: int
    variant: str
    cells: list[int] = field(default_factory=list)
    best: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)

    def add(self, cell: int, choice: ScoredCell | None = None) -> None:
        self.cells.append(cell)
        self.best.append(choice.cell if choice else 0)
        self.scores.append(choice.score if choice else 0)


def think(brain: Brain, position: Position, nodes: int) -> ScoredCell:
    unhurried = Budget(3600)
    brain.load(position, unhurried)
    return Deepening(brain, brain.search, brain.candidates()).run(unhurried, nodes)


def has_petered_out(position: Position, score: int) -> bool:
    return position.marks > 0.45 * len(position.cells) and abs(score) < QUIET


def play(brain: Brain, nodes: int, rng: random.Random) -> SelfPlayed:
    """One game, until it is plainly won or has petered out."""
    rules = brain.board.rules
    game = SelfPlayed(rules.columns, rules.variant)
    position = scattered_start(rules, rng.randint(2, 7), rng)
    while abs(think(brain, position, nodes // 4).score) > LOPSIDED:
        position = scattered_start(rules, rng.randint(2, 7), rng)
    for square in position.moves:
        assert isinstance(square, Square)
        game.add(cell_of(square))
    while position.outcome is None:
        choice = think(brain, position, nodes)
        if brain.tactics.verdict():
            break
        if brain.tactics.forced_block():
            game.add(choice.cell)
        else:
            exploring = rng.random() < EXPLORING
            game.add(rng.choice(brain.candidates()[:6]) if exploring else choice.cell, choice)
            if has_petered_out(position, choice.score) and rng.random() < 0.15:
                break
        position = position.play(square_of(game.cells[-1]))
    return game


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--games", type=int, default=2000, help="in the file when it is done")
    parser.add_argument("--nodes", type=int, default=2000, help="searched for each move")
    parser.add_argument("--side", type=int, default=15, help="of the board")
    parser.add_argument("--variant", choices=VARIANTS, default="freestyle")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args(arguments)
    rules = Rules(options.side, options.side, 5, variant=options.variant)
    brain = Brain(rules, load_weights(options.weights))
    with open_journal(options.output) as (lines, write):
        for number in trange(len(lines), options.games, unit="game", disable=None):
            write(asdict(play(brain, options.nodes, random.Random(f"{options.seed} {number}"))))


if __name__ == "__main__":
    main()
