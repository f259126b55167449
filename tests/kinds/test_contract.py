"""What every kind of game must do. A new row in the engine's table is tested here unasked."""

import json
import pickle
from dataclasses import asdict, replace
from functools import reduce

import pytest

from tests.forms import short_and_long
from tests.kinds import oracle
from tests.kinds.stack import Stack
from tests.kinds.toy import Avoid
from tictac_desktop.ai import LEVELS, assess, best_line, choose_move, even_start, review_game, solve
from tictac_desktop.ai import kinds as ai_kinds
from tictac_desktop.ai.coach.analysis import rank_moves
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.results import Fault, Reason
from tictac_desktop.ai.coach.retrying import judge_retry
from tictac_desktop.engine import (
    Game,
    IllegalMove,
    ImpossibleSetup,
    Position,
    Rules,
    parse_move,
)
from tictac_desktop.engine.causes import Cause
from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.rules import Feature, kind_of, usual_rules
from tictac_desktop.engine.shape import Shape
from tictac_desktop.engine.symmetry import symmetries
from tictac_desktop.engine.threats import anyone_can_win, why_ended, winning_squares
from tictac_desktop.storage import load_game
from tictac_desktop.storage.codecs import read_rules, to_json
from tictac_desktop.storage.formats import native
from tictac_desktop.ui import kinds as ui_kinds

EVERY_KIND = [*KINDS.values(), Avoid(), Stack()]
GAMES = {name: (kind, shape) for kind in EVERY_KIND for name, shape in kind.presets.items()}
# Only where the board fills can brute force follow every line to its end.
FILLING = [kind for kind in EVERY_KIND if kind.most_placed(Shape(3, 3, 3)) <= 9]
# How many marks brute force has to look ahead.
by_brute_force = short_and_long("to_go", 4, 6)


@pytest.fixture(params=GAMES)
def rules(request, toys):
    kind, shape = GAMES[request.param]
    return Rules(**asdict(shape), kind=kind.id)


@pytest.fixture(params=EVERY_KIND, ids=lambda kind: kind.id)
def small(request, toys):
    return smallest(request.param)


@pytest.fixture(params=FILLING, ids=lambda kind: kind.id)
def filling(request, toys):
    return smallest(request.param)


def smallest(kind):
    """The kind's first game for two, on 3×3 if it can be."""
    shape = next(each for each in kind.presets.values() if each.players == 2)
    rules = Rules(**asdict(shape), kind=kind.id)
    return replace(rules, columns=3, rows=3, target=3) if rules.has(Feature.ANY_BOARD) else rules


def test_every_table_has_the_same_kinds():
    assert list(ai_kinds.KINDS) == list(ui_kinds.KINDS) == list(KINDS)


def test_a_kind_has_cards_that_stand_for_their_games(rules):
    ui = ui_kinds.ui_of(rules)
    cards = ui.cards(next(each for each in usual_rules() if each.kind == rules.kind))
    assert ui.card_of(rules) in cards
    for key, card in cards.items():
        assert ui.card_of(card.rules) == key
        assert Position.after(card.rules, card.sample.split()).outcome is None


def test_legal_moves_are_exactly_those_not_refused(rules):
    for position in oracle.random_game(rules, 1)[:30]:
        every, legal = [*rules.squares(), *rules.lines()], position.legal_moves()
        assert [move for move in every if position.refusal(move) is None] == legal
        assert bool(legal) == (position.outcome is None)
        with pytest.raises(IllegalMove):
            position.play(next(move for move in every if move not in legal))


def test_turns_go_round_and_the_game_ends_in_time(rules):
    *positions, end = oracle.random_game(rules, 2)
    kind = kind_of(rules)
    for number, (position, move) in enumerate(zip(positions, end.moves, strict=True)):
        turn, part = divmod(number, rules.moves_a_turn)
        assert position.to_move == turn % rules.players
        assert isinstance(move, kind.turn[part])
        assert parse_move(kind.notation(str(move))) == move
    assert end.marks <= end.placed <= kind.most_placed(rules)
    assert pickle.loads(pickle.dumps(end)) == end


def test_threats_are_true(rules):
    positions = oracle.random_game(rules, 3)
    for position in positions[-8:-1]:
        ends = {move: position.play(move).outcome for move in position.legal_moves()}
        wins = [move for move, end in ends.items() if end and end.winner == position.to_move]
        assert winning_squares(position) == wins
        assert anyone_can_win(position) or positions[-1].outcome.winner is None


def test_a_game_is_the_same_under_each_symmetry(rules):
    end = oracle.random_game(rules, 4)[-1]
    for symmetry in symmetries(rules):
        image = Position.after(rules, map(symmetry.move, end.moves))
        assert (image.outcome.winner, symmetry.cells(image)) == (end.outcome.winner, end.cells)


@short_and_long("most_moves", 3000, 30_000)
def test_positions_with_one_state_play_alike(small, most_moves):
    kind, seen, repeats = kind_of(small), {}, 0
    for position in (each for seed in range(200) for each in oracle.random_game(small, seed)[:-1]):
        after = [(move, position.play(move)) for move in position.legal_moves()]
        play = position.to_move, [(move, kind.state(each), each.outcome) for move, each in after]
        repeats += kind.state(position) in seen
        assert seen.setdefault(kind.state(position), play) == play
        if (most_moves := most_moves - len(after)) < 0:
            break
    assert repeats


def test_a_game_is_stored_and_read_back(rules, tmp_path):
    assert read_rules(json.loads(json.dumps(to_json(rules)))) == Rules(**rules.stored()) == rules
    game = Game.reaching(oracle.random_game(rules, 5)[-1], Match.of_guests(rules.players))
    (tmp_path / "game.tictac").write_text(native.dumps(game), encoding="utf-8")
    again = load_game(tmp_path / "game.tictac")
    assert (again.position, again.result) == (game.position, game.result)


@pytest.mark.parametrize(
    ("feature", "attempt"),
    [
        (Feature.THREE_PLAYERS, lambda rules: replace(rules, players=3)),
        (Feature.ANY_BOARD, lambda rules: replace(rules, columns=13)),
        (Feature.SETUP, lambda rules: Position.from_setup(rules, {"a1": 1})),
        (Feature.EVEN_START, even_start),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_what_a_kind_declares_works_and_the_rest_is_refused(rules, feature, attempt):
    if rules.has(feature):
        assert attempt(rules) is not None
    else:
        with pytest.raises((ValueError, ImpossibleSetup), match=kind_of(rules).name):
            attempt(rules)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_and_none_above_the_third_misses_a_win(rules, level):
    positions = oracle.random_game(rules, 6)
    for position in (positions[0], *positions[-3:-1]):
        for seconds in (0, 0.01):
            move = choose_move(position, level, seconds)
            assert move in position.legal_moves()
            assert level <= 3 or move in (winning_squares(position) or [move])


@by_brute_force
def test_the_solver_and_the_master_agree_with_brute_force(filling, to_go):
    for position in oracle.endings(filling, 6, to_go):
        winner, placed = end = oracle.best_end(position)
        solution = solve(position, 60)
        assert solution.winner == winner
        assert winner is None or solution.marks == placed
        assert oracle.best_end(position.play(choose_move(position, 6, 60))) == end
        assert oracle.best_end(reduce(Position.play, best_line(position, 60), position)) == end
        move, estimate = assess(position, 60)
        assert oracle.best_end(position.play(move))[0] == winner
        assert round(estimate) == oracle.score(position, position.to_move)


@by_brute_force
def test_hints_and_analysis_are_true(filling, to_go):
    claims = {Reason.WINS_NOW: 1, Reason.FORCES_WIN: 1, Reason.HOLDS_DRAW: 0}
    claims |= {Reason.SETS_TRAP: -1, Reason.PLAYS_ON: -1}
    for position in oracle.endings(filling, 6, to_go):
        mover, advice = position.to_move, hint(position, 60)
        score = oracle.score(position, mover)
        assert oracle.score(position.play(advice.move), mover) == score
        assert claims.get(advice.reason, score) == score
        *_, analysis = rank_moves(position)
        assert {move: (value.proved, value.score) for move, value in analysis.values.items()} == {
            move: (True, oracle.score(position.play(move), mover))
            for move in position.legal_moves()
        }


def check_retries(finding, position, marked):
    """The move played is refused, and every other with the merit of the `marked` one accepted."""
    assert not judge_retry(finding, position, finding.played).right
    for move in position.legal_moves():
        if oracle.merit(oracle.best_end(position.play(move)), finding.player) >= marked:
            assert judge_retry(finding, position, move).right, (finding, move)


@by_brute_force
def test_a_review_blames_only_true_faults(filling, to_go, steady_clock):
    judged = 0
    for ending in oracle.endings(filling, 3, to_go):
        position = ending
        while position.outcome is None:  # Each plays as badly as can be.
            replies, mover = map(position.play, position.legal_moves()), position.to_move
            position = min(replies, key=lambda each: oracle.merit(oracle.best_end(each), mover))
        for finding in review_game(position, 0.2, opening=len(ending.moves)):
            before, player = (
                Position.after(filling, position.moves[: finding.index]),
                finding.player,
            )
            assert before.to_move == player
            assert before.refusal(finding.better) is None
            if finding.proved:
                better, played = (
                    oracle.merit(oracle.best_end(before.play(move)), player)
                    for move in (finding.better, finding.played)
                )
                assert better > played, finding
                assert played < 0 or finding.kind is not Fault.LOSING_MOVE
                check_retries(finding, before, better)
                judged += 1
    assert judged


def test_a_short_win_is_proved_played_and_hinted(small):
    for position in oracle.short_wins(small, 2):
        mover, solution = position.to_move, solve(position, 60)
        marks = next(n for n in (3, 4) if oracle.wins_within(position, mover, n))
        assert (solution.winner, solution.marks) == (mover, position.placed + marks)
        for move in choose_move(position, 6, 60), hint(position, 60).move:
            assert oracle.wins_within(position.play(move), mover, marks - 1)


def test_an_even_start_is_dealt_moves_that_are_kept_and_not_held_against_anyone(rules, tmp_path):
    for seed in range(3) if rules.has(Feature.EVEN_START) else ():
        deal = even_start(rules, seed)
        assert deal.moves
        assert not any((deal.setup, deal.outcome, deal.choosing, winning_squares(deal)))
        game = Game.of_match(Match.of_guests(rules.players), deal)
        (tmp_path / "game.tictac").write_text(native.dumps(game), encoding="utf-8")
        again = load_game(tmp_path / "game.tictac")
        assert (again.position, again.dealt) == (deal, len(deal.moves))
        assert not any(again.turns_of(mark) for mark in range(rules.players))


def test_the_end_of_any_game_has_a_true_cause(rules):
    for seed in range(5):
        *_, earlier, before, end = oracle.random_game(rules, seed)
        why, winner = why_ended(end), end.outcome.winner
        assert (why.cause is Cause.DRAW) == (winner is None)
        assert winner is None or why.player != winner
        if why.squares:
            assert end.last_move in why.squares
        if why.cause in (Cause.MISSED_BLOCK, Cause.LET_IN) and why.index == len(earlier.moves):
            assert before.last_move not in why.instead
            assert not any(winning_squares(earlier.play(move)) for move in why.instead)


def test_the_coach_copes_with_any_preset(rules):
    positions = oracle.random_game(rules, 7)[:8]
    position = positions[len(positions) // 2]
    advice = hint(position, 0.05)
    assert reduce(Position.play, advice.line, position).moves[len(position.moves)] == advice.move
    assert all(each.better != each.played for each in review_game(positions[-1], 0.1))
