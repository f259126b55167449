"""The rules of Ultimate, Drop four and Vanishing, against the values of independent referees."""

import json
from pathlib import Path

import pytest

from tests.forms import short_and_long
from tictac_desktop.engine import PRESETS, IllegalMove, Position, Refusal

CASES = json.loads((Path(__file__).parents[1] / "data" / "family.json").read_text("utf-8"))


def after(game, moves):
    return Position.after(PRESETS[game], moves.split())


@pytest.mark.parametrize("game", CASES)
@short_and_long("most", 7000, 60000)
def test_move_counts(game, most):
    level = [Position(PRESETS[game])]
    for count in (count for count in CASES[game]["move_counts"] if count <= most):
        level = [each.play(move) for each in level for move in each.legal_moves()]
        assert len(level) == count


@pytest.mark.parametrize("game", CASES)
def test_games(game):
    for case in CASES[game]["games"]:
        position = after(game, case["moves"])
        assert (position.outcome is not None) == case["over"]
        assert (position.outcome and position.outcome.winner) == case["winner"]
        assert sorted(map(str, position.legal_moves())) == case["legal"].split()


def test_a_letter_is_enough_in_drop_four():
    assert after("drop-four", "d D c d") == after("drop-four", "d1 d2 c1 d3")


@pytest.mark.parametrize(
    ("game", "moves", "move", "reason"),
    [
        ("drop-four", "", "d2", Refusal.WOULD_FALL),
        ("drop-four", "d", "d1", Refusal.TAKEN),
        ("drop-four", "d d d d d d", "d", Refusal.COLUMN_FULL),
        ("drop-four", "", "h", Refusal.OFF_BOARD),
        ("drop-four", "", "1", Refusal.MUST_PLACE),
        ("ultimate", "e5", "a1", Refusal.OUTSIDE_BOARD),
        ("ultimate", "e5", "e5", Refusal.TAKEN),
        ("ultimate", "d4 b2 e4 e2 f4 h2", "e5", Refusal.BOARD_CLOSED),
        ("vanishing", "a1 b2 c3 a2 c2 c1", "a1", Refusal.TAKEN),
    ],
)
def test_a_refused_move_says_why(game, moves, move, reason):
    with pytest.raises(IllegalMove) as caught:
        after(game, moves).play(move)
    assert caught.value.reason is reason
