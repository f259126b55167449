import json
from pathlib import Path

import pytest

from tests.ai.coach import oracle
from tictac_desktop.ai import best_line, is_compiled
from tictac_desktop.ai.coach.defences import well_defended
from tictac_desktop.ai.coach.results import Motif
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import PRESETS, Position, Rules, parse_move

SOLVED = json.loads((Path(__file__).parents[2] / "data" / "solved.json").read_text("utf-8"))
AMPLE = 600
needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES, ids=str)
def test_every_move_of_a_small_games_line_is_a_best_one(rules):
    for position in [*oracle.endings(rules, 2), *oracle.setups(rules, 2)]:
        best = oracle.best_end(position)
        for move in best_line(position, AMPLE):
            position = position.play(move)
            assert oracle.best_end(position) == best
        assert position.outcome is not None


@needs_speed
def test_the_lines_of_the_solved_positions_end_as_recorded():
    for case in SOLVED:
        position = oracle.play(Rules(**case["rules"]), case["moves"])
        line = best_line(position, AMPLE)
        assert oracle.end_of(position, line) == (case["winner"], case["marks"]), position


@needs_speed
def test_a_win_on_a_large_board_is_shown_to_its_end():
    position = oracle.play(PRESETS["11x11"], "e6 a1 f6 a11 g7 k1 g8 k11")
    assert oracle.end_of(position, best_line(position, AMPLE)) == (0, 13)


@needs_speed
@pytest.mark.parametrize(
    "game", [Rules(15, 15, 6), Rules(9, 9, 5, 2, True), PRESETS["line-choice-3"]]
)
def test_an_open_game_gets_a_few_legal_moves(game):
    position = Position(game).play("d4")
    assert 2 < oracle.continued(position, best_line(position, 0.3)).marks <= 7


def test_a_stopped_line_still_has_its_first_move():
    position = Position(PRESETS["11x11"])
    (move,) = best_line(position, AMPLE, stop=lambda: True)
    assert move in position.legal_moves()


def test_a_finished_game_has_no_line():
    assert best_line(oracle.play(PRESETS["3x3"], "a1 b1 a2 b2 a3")) == []


@pytest.mark.parametrize(
    ("moves", "line", "motif"),
    [
        ("b2 a1 c2 a11 d2 k1 e2 k11", "f2", Motif.FINISH),
        ("c2 a1 d2 a11 e2 k1", "f2 g2 b2", Motif.FORK),
        ("b2 a2 c2 a11 d2 k1 e3 k11 e4 k9", "e2 f2 e5 e6 e1", Motif.FOURS),
        ("e6 a1 f6 a11 g7 k1 g8 k11", "g6 h6 g5 g4 g9", Motif.THREATS),
    ],
)
def test_a_winning_line_is_named_by_its_theme(moves, line, motif):
    position, line = oracle.play(PRESETS["11x11"], moves), [*map(parse_move, line.split())]
    assert ai_of(position.rules).theme(position, line, 0) is motif


def defended(moves, line):
    position, line = oracle.play(PRESETS["11x11"], moves), tuple(map(parse_move, line.split()))
    return position, well_defended(position, line, None, Budget(AMPLE))


@needs_speed
@pytest.mark.parametrize("line", ["k7 h6 i6 d6", "k7 b9 k8 h6 i6 d6"], ids=["quick", "dawdling"])
def test_in_a_replay_the_loser_blocks_a_three_and_does_not_play_far_away(line):
    position, line = defended("e6 a1 f6 a11 g7 k1 g8 k11 g6", line)
    assert str(line[0]) in ("d6", "h6", "g5", "g9")
    assert oracle.end_of(position, line) == (0, 13)


def test_a_replay_that_wins_nothing_stops_before_a_move_far_away():
    assert [*map(str, defended("f6", "g7 e7 k1 e5")[1])] == ["g7", "e7"]
