"""Puzzles as they are stored, and those made from a player's own mistakes."""

import hashlib
from typing import Any

from tictac_desktop.ai.coach.lines import line_from
from tictac_desktop.ai.coach.proofs import wins_within
from tictac_desktop.ai.coach.results import Aim, Finding, Motif, Puzzle
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.core.reasons import AnyMotif
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Rules, Square, parse_move
from tictac_desktop.engine.rules import FREESTYLE, Feature
from tictac_desktop.engine.symmetry import pattern

LONGEST = 6  # Moves. Beyond that, a wrong try could not be judged in a moment.

_SECONDS = 2.0
_MARGIN = 2  # How much longer than the mistake a defence should last, to be no mere delay.


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    """`puzzle` as data for JSON."""
    position, setup = puzzle.position, puzzle.position.setup
    entry = {
        "id": puzzle.id,
        "aim": puzzle.aim.value,
        "win_in": puzzle.win_in,
        "theme": puzzle.theme.name.lower(),
        "rules": position.rules.stored(),
        "moves": " ".join(map(str, position.moves)),
        "answer": str(puzzle.answer),
    }
    if setup is not None:
        entry |= {"marks": {str(at): who for at, who in setup.marks}, "to_move": setup.to_move}
    return entry


def read_puzzle(entry: dict[str, Any]) -> Puzzle:
    """The reverse of `write_puzzle`. Raises ValueError."""
    try:
        rules, moves = Rules(**entry["rules"]), entry["moves"].split()
        setup = Position.from_setup(rules, entry.get("marks", {}), entry.get("to_move", 0)).setup
        position, answer = Position.after(rules, moves, setup), parse_move(entry["answer"])
        aim, theme = Aim(entry["aim"]), _motif(rules, entry["theme"])
        puzzle = Puzzle(str(entry["id"]), position, answer, int(entry["win_in"]), aim, theme)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"not a puzzle: {error!r}") from error
    if puzzle.win_in < 1 or (rules.players == 3 and puzzle.win_in > 1) or position.refusal(answer):
        raise ValueError(f"puzzle {puzzle.id} cannot be solved")
    return puzzle


def _motif(rules: Rules, name: str) -> AnyMotif:
    return {each.name: each for each in (*Motif, *ai_of(rules).motifs)}[name.upper()]


def puzzle_id(prefix: str, position: Position) -> str:
    """Named after its marks, a puzzle keeps its saved progress when it is made again."""
    seen, rules = pattern(position), position.rules
    if not rules.has(Feature.SETUP):  # Then the marks alone are not the position.
        seen = " ".join(map(str, (rules.kind, *position.moves))).encode()
    return f"{prefix}-{hashlib.sha256(seen).hexdigest()[:6]}"


def puzzle_from(game: Position, finding: Finding, stop: Stop | None = None) -> Puzzle | None:
    """A puzzle that the better move of `finding` is proved to solve, and the move played to fail.

    `game` is the position that was reviewed. None if the fault is too deep to prove, for three
    players, and for a kind that has no puzzles.
    """
    before, after, budget = finding.before, finding.after, Budget(_SECONDS, stop)
    if before is None or after is None or game.rules.players != 2:
        return None
    if not game.rules.has(Feature.PUZZLES):
        return None
    position = Position.after(game.rules, game.moves[: finding.index], game.setup)
    player, rules = finding.player, game.rules
    prefix = f"own-{rules.columns}x{rules.rows}-{rules.target}-{player}-{position.last_move}"
    name = puzzle_id(
        prefix if rules.variant == FREESTYLE else f"{prefix}-{rules.variant}", position
    )

    def wins(winner: int, move: Move, moves: int) -> bool | None:
        moves -= winner == player and isinstance(move, Square)
        return wins_within(position.play(move), winner, moves, budget.share(0.4))

    if before.side > 0 and (moves := before.distance or LONGEST + 1) <= LONGEST:
        if wins(player, finding.better, moves) and wins(player, finding.played, moves) is False:
            theme = theme_of(position, player, budget)
            return Puzzle(name, position, finding.better, moves, Aim.WIN, theme)
        return None
    if after.side < 0 and (moves := after.distance or LONGEST + 1) <= LONGEST:
        for within in range(min(moves + _MARGIN, LONGEST), moves - 1, -1):
            holds = wins(1 - player, finding.better, within) is False
            if holds and wins(1 - player, finding.played, within):
                theme = theme_of(position.play(finding.played), 1 - player, budget)
                return Puzzle(name, position, finding.better, within, Aim.DEFEND, theme)
    return None


def theme_of(position: Position, winner: int, budget: Budget) -> AnyMotif:
    """How `winner` wins a position that is soon proved."""
    return ai_of(position.rules).theme(position, line_from(position, budget), winner)
