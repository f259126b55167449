from collections import Counter

import pytest

from tests.ai.coach import oracle, truths
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.kinds.classic import ClassicCause
from tictac_desktop.engine.kinds.line_choice import LineCause
from tictac_desktop.engine.threats import safe_line_counts, why_ended


def won(rules, games=40):
    ends = (oracle.random_game(rules, seed, careful=0.9 * (seed % 2)) for seed in range(games))
    return [end for end in ends if end.outcome.winner is not None]


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_of_lines_is_given_away_or_runs_out_of_safe_ones(players):
    causes = Counter()
    for end in won(Rules(4, 4, 3, players, line_choice=True), 120):
        why, choosing = why_ended(end), end.previous.previous
        safe = truths.safe(choosing, choosing.to_move)
        causes[why.cause] += 1
        assert (why.player, why.line) == (choosing.to_move, end.moves[why.index])
        assert end.last_move in why.squares
        assert set(dict(why.barred)) == set(choosing.legal_moves()) - safe
        assert all(at in oracle.wins_at_once(choosing.play(line)) for line, at in why.barred)
        assert why.cause is (LineCause.GAVE_LINE if safe else LineCause.NO_SAFE_LINE)
        placing = choosing.previous
        rescues = {
            move
            for move in placing.legal_moves()
            if placing.play(move).outcome or truths.safe(placing.play(move), why.player)
        }
        assert set(why.instead) == (safe or rescues)
        counts = tuple(len(truths.safe(choosing, mark)) for mark in range(players))
        assert safe_line_counts(choosing) == counts
    assert len(causes) == 2


@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(5, 5, 3, players=3)], ids=str)
def test_classic_is_lost_to_a_fork_or_by_a_missed_block(rules):
    causes = Counter()
    for end in won(rules):
        why, winner, positions = why_ended(end), end.outcome.winner, oracle.history(end)
        causes[why.cause] += 1
        if why.cause is Cause.FORK:
            assert positions[why.index].to_move == winner
            assert set(why.squares) == oracle.finishing(positions[why.index + 1], winner)
            assert len(why.squares) >= rules.players
        else:
            assert why.cause is Cause.MISSED_BLOCK
            assert why.player == positions[why.index].to_move != winner
            assert set(why.instead) == oracle.finishing(positions[why.index], winner)
            assert end.moves[why.index] not in why.instead
            assert 0 < len(why.instead) <= (winner - why.player) % rules.players
    assert len(causes) == 2


def test_a_block_that_renju_forbids_is_not_missed():
    marks = dict.fromkeys(("f8", "g8", "h6", "h7", "d12"), 0)
    marks |= dict.fromkeys(("e11", "f10", "g9", "i7"), 1)
    start = Position.from_setup(Rules(15, 15, 5, variant="renju"), marks)
    why = why_ended(start.play("a1").play("h8"))
    assert (why.cause, why.player, why.instead) == (ClassicCause.FORBIDDEN_BLOCK, 0, ())


def test_where_no_rival_moved_nobody_is_blamed():
    rules = PRESETS["3x3"]
    start = Position.from_setup(rules, {"a1": 0, "a2": 0})
    assert (why_ended(start), safe_line_counts(start)) == (None, ())
    assert why_ended(start.play("a3")) == Why(Cause.RUN)
    assert why_ended(oracle.play(rules, "b2 a1 c3 a3 a2 c2 b1 b3 c1")) == Why(Cause.DRAW)
