import copy
import doctest
import json
import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given

from tests import strategies
from tictac_desktop.engine import PRESETS, IllegalMove, Position, Refusal, Rules, UnreadableMove
from tictac_desktop.engine import position as position_module

DATA = Path(__file__).parents[1] / "data"


def cases(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", cases("games.json"), ids=lambda case: case["name"])
def test_recorded_games(case):
    position = Position.after(Rules(**case["rules"]), case["moves"].split())
    assert " ".join(map(str, position.moves)) == case["moves"]
    assert (position.outcome is not None) == case["over"]
    if case["over"]:
        assert position.outcome.winner == case["winner"]
        assert position.legal_moves() == []
    else:
        assert position.to_move == case["to_move"]
    if "legal" in case:
        assert sorted(map(str, position.legal_moves())) == case["legal"]


@pytest.mark.parametrize("case", cases("move-counts.json"))
def test_move_counts(case):
    # Sequences that reach the same state are counted together, which keeps this quick.
    level, counts = Counter({Position(Rules(**case["rules"])): 1}), []
    for _ in case["sequences_by_length"]:
        known, following = {}, Counter()
        for position, ways in level.items():
            for move in position.legal_moves():
                after = position.play(move)
                following[known.setdefault((after.cells, after.line), after)] += ways
        level = following
        counts.append(level.total())
    assert counts == case["sequences_by_length"]


def has_run(position, player):
    """A second referee, which searches the board's lines as text."""
    lines = {}
    for square in position.rules.squares():
        c, r = square.column, square.row
        for key in (("row", r), ("column", c), ("up", c - r), ("down", c + r)):
            lines[key] = lines.get(key, "") + ("#" if position.mark_at(square) == player else ".")
    return any("#" * position.rules.target in text for text in lines.values())


@given(strategies.positions(max_side=12))
def test_the_outcome_agrees_with_a_second_referee(position):
    winners = [player for player in range(3) if has_run(position, player)]
    if winners:
        assert winners == [position.outcome.winner]
        assert not has_run(position.previous, winners[0])
    elif all(position.cells):
        assert position.outcome.winner is None
    else:
        assert position.outcome is None
        assert position.legal_moves()


@given(strategies.positions())
def test_exactly_the_legal_moves_can_be_played(position):
    legal, before = position.legal_moves(), (position.cells, position.moves)
    for move in position.rules.squares() + position.rules.lines():
        if move in legal:
            assert position.play(str(move).upper()).moves == (*position.moves, move)
        else:
            with pytest.raises(IllegalMove):
                position.play(move)
    assert (position.cells, position.moves) == before


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "f1", Refusal.OFF_BOARD),
        ("", "a0", Refusal.OFF_BOARD),
        ("", "a", Refusal.MUST_PLACE),
        ("a1", "b1", Refusal.MUST_CHOOSE),
        ("a1", "6", Refusal.OFF_BOARD),
        ("a1 a", "a1", Refusal.TAKEN),
        ("a1 a", "b1", Refusal.OUTSIDE_LINE),
        ("a1 a a2 a a3 a a4 a a5", "a", Refusal.LINE_FULL),
        ("a1 3 a3 1 b1 3 c3 c c1", "2", Refusal.GAME_OVER),
    ],
)
def test_a_refusal_has_its_reason(moves, move, reason):
    with pytest.raises(IllegalMove) as caught:
        Position.after(PRESETS["line-choice"], moves.split()).play(move)
    assert caught.value.reason is reason
    assert not isinstance(caught.value, UnreadableMove)


@pytest.mark.parametrize("text", ["", " ", "3c", "aa1", "c-3", "é1", "a٣", "a" + "9" * 5000])
def test_unreadable_text(text):
    with pytest.raises(UnreadableMove):
        Position(PRESETS["3x3"]).play(text)


@pytest.mark.parametrize(
    "values",
    [
        (2, 3, 3),
        (3, 27, 3),
        (3, 4, 5),
        (3, 3, 2),
        (3, 3, 3, 1),
        (3, 3, 3, 4),
        (3.0, 3, 3),
        ("3", 3, 3),
    ],
)
def test_rules_out_of_range(values):
    with pytest.raises(ValueError, match="must be a whole number from"):
        Rules(*values)


def test_one_mark_completes_several_runs():
    position = Position.after(
        PRESETS["3x3"], ["a1", "b1", "a3", "a2", "c1", "c2", "c3", "b3", "b2"]
    )
    runs = [" ".join(map(str, run)) for run in position.outcome.runs]
    assert runs == ["a1 b2 c3", "a3 b2 c1"]


def test_the_longest_game_can_be_copied_and_compared():
    position = Position(Rules(26, 26, 26, 3, True))
    while position.outcome is None:
        moves = position.legal_moves()
        position = position.play(moves[position.marks * 7 % len(moves)])
    assert len(position.moves) == 1351
    assert pickle.loads(pickle.dumps(position)) == copy.deepcopy(position) == position


def test_the_docstring_example():
    assert doctest.testmod(position_module) == (0, 2)
