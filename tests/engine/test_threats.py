from hypothesis import given

from tests import strategies
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.threats import anyone_can_win, finishing_squares, losing_lines


def after(preset, moves):
    return Position.after(PRESETS[preset], moves.split())


def test_a_gap_is_a_finishing_square():
    position = after("6x6", "a3 f6 b3 f4 d3 f2")
    assert list(map(str, finishing_squares(position, 0))) == ["c3"]
    assert finishing_squares(position, 1) == []


@given(strategies.positions(max_side=5))
def test_losing_lines_are_those_after_which_a_mark_wins(position):
    def wins(bound):
        outcomes = [bound.play(square).outcome for square in bound.legal_moves()]
        return any(outcome and outcome.runs for outcome in outcomes)

    lines = position.legal_moves() if position.choosing else []
    assert losing_lines(position) == [line for line in lines if wins(position.play(line))]


def test_nobody_can_win_without_room_or_turns():
    assert anyone_can_win(after("3x3", "b2 a1 c1 a3 a2 c2"))
    assert not anyone_can_win(after("3x3", "b2 a1 c1 a3 a2 c2 b1 b3"))
    assert not anyone_can_win(after("3x3", "b2 a1 c1 a3 a2 c2 b3 b1"))


@given(strategies.positions(max_side=6))
def test_a_won_game_could_be_won_all_along(position):
    if position.outcome and position.outcome.runs:
        while position := position.previous:
            assert anyone_can_win(position)
