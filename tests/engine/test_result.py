"""What running out of time is worth."""

import random

import pytest

from tictac_desktop.engine import PRESETS, Ending, Position, Result, Rules
from tictac_desktop.engine.threats import can_win

DRAW, THREE = Result(None, Ending.TIME), Rules(3, 3, 3, players=3)


@pytest.mark.parametrize(
    ("rules", "moves", "result"),
    [
        (PRESETS["3x3"], "b2", Result(0, Ending.TIME)),
        (PRESETS["3x3"], "b2 a1 c3 a3 a2 c2 b1 b3", DRAW),
        (PRESETS["3x3"], "a1 a2 b1 b2 c2 a3 b3 c3", DRAW),  # Only the one to move could win.
        (PRESETS["3x3"], "a1 a2 a3 b2 b1 b3 c2", Result(0, Ending.TIME)),
        (THREE, "a1", Result(None, Ending.TIME, loser=1)),
        (THREE, "b2 a1 c3 a2 c1 b1 a3", Result(None, Ending.TIME)),
    ],
)
def test_out_of_time_is_a_draw_where_nobody_else_can_win(rules, moves, result):
    assert Result.out_of_time(Position.after(rules, moves.split())) == result


def winners(position):
    if position.outcome is not None:
        return {position.outcome.winner} - {None}
    return set().union(*(winners(position.play(move)) for move in position.legal_moves()))


@pytest.mark.parametrize(
    "rules", [PRESETS["3x3"], Rules(4, 3, 3, players=3), Rules(4, 3, 3, line_choice=True)]
)
def test_who_can_win_agrees_with_playing_every_game_out(rules):
    rng = random.Random(1)
    for _ in range(60):
        position, left = Position(rules), rng.randint(1, 4)
        while position.outcome is None and len(position.cells) - position.marks > left:
            position = position.play(rng.choice(position.legal_moves()))
        able = {player for player in range(rules.players) if can_win(position, player)}
        assert able == winners(position), position
