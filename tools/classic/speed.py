"""Measures the Classic search in nodes a second, compiled and as plain Python."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import TypedDict

from tictac_desktop.ai.budget import Budget
from tictac_desktop.ai.classic import search
from tictac_desktop.ai.classic.brain import Brain
from tictac_desktop.ai.classic.deepening import Deepening
from tictac_desktop.ai.classic.weights import load_weights
from tictac_desktop.engine import Position, Rules

ROOT = Path(__file__).resolve().parents[2]
POSITIONS = [
    (Rules(11, 11, 5), "f6 g7 g5 e7 f7 f8 h4 i3"),
    (Rules(11, 11, 5), "c3 d5 e4 f5 e5 e6 c4 g4 d7 d4"),
    (Rules(6, 6, 4), "b1 c4"),
    (Rules(26, 12, 6), "z1 x3 y2 w3 y3 y4 x2 v2"),
]


class Measurement(TypedDict):
    compiled: bool
    speed: float
    answers: list[list[int]]  # What each search found, and after how many nodes.


def is_compiled() -> bool:
    return not str(search.__file__).endswith(".py")


def measure(nodes: int) -> Measurement:
    """Give each search `nodes` nodes in each position."""
    answers, total, seconds = [], 0, 0.0
    for rules, moves in POSITIONS:
        brain, budget = Brain(rules, load_weights()), Budget(3600)
        brain.board.load(Position.after(rules, moves.split()), budget)
        began = time.process_time()
        brain.clock.start(budget, nodes)
        choice = Deepening(brain, brain.search, brain.candidates()).run()
        searched = brain.clock.nodes
        brain.clock.start(budget, nodes)
        proofs = [brain.prover.attack(limit) for limit in range(2, 12)]
        seconds += time.process_time() - began
        total += searched + brain.clock.nodes
        answers.append([choice.cell, choice.score, searched, *proofs, brain.clock.nodes])
    return {"compiled": is_compiled(), "speed": total / max(seconds, 1e-3), "answers": answers}


def measure_uncompiled(nodes: int) -> Measurement:
    """`measure`, in a process that runs the search from its source."""
    module = ["-m", "tools.uncompiled", "tools.classic.speed"]
    command = [sys.executable, *module, "--json", f"--nodes={nodes}"]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    measurement: Measurement = json.loads(output)
    return measurement


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=20_000, help="for each search and position")
    parser.add_argument("--json", action="store_true", help="measure only the form in use")
    arguments = parser.parse_args()
    here = measure(arguments.nodes)
    if arguments.json:
        print(json.dumps(here))
        return
    if not here["compiled"]:
        raise SystemExit("The search is not compiled: run python hatch_build.py")
    plain = measure_uncompiled(arguments.nodes)
    print(f"Compiled {here['speed']:,.0f} nodes a second, plain Python {plain['speed']:,.0f}")
    print(f"{here['speed'] / plain['speed']:.0f} times as fast")
    if here["answers"] != plain["answers"]:
        raise SystemExit("The two forms disagree.")


if __name__ == "__main__":
    main()
