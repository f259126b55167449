"""Finds puzzles in games between fallible computer players."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.puzzles import puzzle_id, theme_of
from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.engine.threats import winning_squares

SOLVE_SECONDS = 0.06  # A puzzle must be proved in this time, so that judging it is instant.
_LEVEL = 3
_LAPSES = 0.2  # The share of moves that only look right. They make the games differ, and lose them.
_PLAUSIBLE = 6
_MOST_MARKS = 44  # A fuller board is hard to take in.
_GAMES_A_PUZZLE = 60
_FUSSY_SHARE = 0.3  # Of the games. Until then, a puzzle must have a single answer.
_HOLDING = -0.6  # A defence that leaves a worse estimate than this only puts the loss off.

Grade = tuple[Aim, int]


def mine(
    name: str, rules: Rules, missing: Counter[Grade], known: Iterable[Puzzle], seed: int
) -> Iterator[Puzzle]:
    """Up to so many puzzles of each grade, each from a game of its own, and none `known`."""
    seen = {puzzle.id for puzzle in known}
    rng, missing = random.Random(f"{name} {seed} {len(seen)}"), +missing
    games = _GAMES_A_PUZZLE * missing.total()
    for game in range(games):
        most_answers = 1 if game < games * _FUSSY_SHARE else 2
        end = _play(rules, rng)
        positions = [p for p in _last_positions(end, missing) if puzzle_id(name, p) not in seen]
        if puzzle := _win(name, positions, missing, most_answers) or _defence(
            name, positions, missing
        ):
            seen.add(puzzle.id)
            missing -= Counter([(puzzle.aim, puzzle.win_in)])
            yield puzzle
        if not missing:
            return


def _play(rules: Rules, rng: random.Random) -> Position:
    position = Position(rules)
    while position.outcome is None and position.marks < _MOST_MARKS:
        if rng.random() < _LAPSES:
            moves = ai_of(position.rules).likeliest_first(position)
            move = rng.choice(moves if position.choosing else moves[:_PLAUSIBLE])
        else:
            move = choose_move(position, _LEVEL, seed=rng.getrandbits(32))
        position = position.play(move)
    return position


def _last_positions(end: Position, missing: Counter[Grade]) -> Iterator[Position]:
    """From the end backwards. A winner who dawdled had a short win earlier than it suggests."""
    earliest = max(2, end.marks - 2 * max(moves for _, moves in missing) - 4)
    position = end.previous
    while position is not None and position.marks >= earliest:
        yield position
        position = position.previous


def _win(
    name: str, positions: list[Position], missing: Counter[Grade], most_answers: int
) -> Puzzle | None:
    """The longest wanted win that has few answers, and enough else to choose from."""
    wins, misses = [], 0
    for position in positions if any(aim is Aim.WIN for aim, _ in missing) else []:
        proof = proofs.prove(position, Budget(SOLVE_SECONDS))
        if proof is None or not proof.exact:
            if (misses := misses + 1) == 2:
                break
        elif proof.winner == position.to_move:
            wins.append((position, (proof.marks - position.marks + 1) // 2))
    for position, moves in sorted(wins, key=lambda win: -win[1]):
        if missing[Aim.WIN, moves] and (answer := _winning_move(position, moves, most_answers)):
            theme = theme_of(position, position.to_move, Budget(1))
            return Puzzle(puzzle_id(name, position), position, answer, moves, Aim.WIN, theme)
    return None


def _winning_move(position: Position, win_in: int, most_answers: int) -> Move | None:
    moves, answers = ai_of(position.rules).likeliest_first(position), []
    budget = Budget(20 * SOLVE_SECONDS)
    for move in moves:
        left = win_in - isinstance(move, Square)
        wins = proofs.wins_within(position.play(move), position.to_move, left, budget)
        answers += [move] if wins else []
        if wins is None or len(answers) > most_answers:
            return None
    choices = len(ai_of(position.rules).saving_moves(position) or moves)
    return answers[0] if answers and choices > 2 * len(answers) else None


def _defence(name: str, positions: list[Position], missing: Counter[Grade]) -> Puzzle | None:
    """A position in which all moves but one lose soon, and that one holds."""
    longest = max((moves for aim, moves in missing if aim is Aim.DEFEND), default=0)
    for position in reversed(positions) if longest else []:
        if len(position.legal_moves()) < 3 or winning_squares(position):
            continue
        losses = _losses(position, longest)
        if losses is None:
            continue
        (answer,) = set(position.legal_moves()) - set(losses)
        tempting = max(losses, key=losses.__getitem__)
        if missing[Aim.DEFEND, losses[tempting]] and _holds(position, answer, losses[tempting]):
            theme = theme_of(position.play(tempting), 1 - position.to_move, Budget(1))
            name = puzzle_id(name, position)
            return Puzzle(name, position, answer, losses[tempting], Aim.DEFEND, theme)
    return None


def _losses(position: Position, longest: int) -> dict[Move, int] | None:
    """How soon each move loses, if all but one do within `longest`."""
    moves, losses, safe = ai_of(position.rules).likeliest_first(position), {}, 0
    budget, rival = Budget(4 * SOLVE_SECONDS), 1 - position.to_move
    # The idlest move goes first: if that is safe, there is no threat.
    for move in moves[-1], *moves[:-1]:
        after = position.play(move)
        asked = ((n, proofs.wins_within(after, rival, n, budget)) for n in range(1, longest + 1))
        within, lost = next((each for each in asked if each[1] is not False), (0, False))
        if lost:
            losses[move] = within
        elif lost is None or (safe := safe + 1) > 1 or not losses:
            return None
    return losses if safe else None


def _holds(position: Position, answer: Move, within: int) -> bool:
    """Whether `answer` is proved to outlast the threat, and leaves a game worth playing on."""
    after, player = position.play(answer), position.to_move
    if proofs.wins_within(after, 1 - player, within + 1, Budget(2 * SOLVE_SECONDS)) is not False:
        return False
    return proofs.look(after, Budget(2 * SOLVE_SECONDS)).value(after, player).score > _HOLDING
