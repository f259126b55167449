"""Ultimate's search, held against the engine's rules and against brute force."""

import math
import random
from functools import cache

from tests.forms import short_and_long
from tests.kinds import oracle
from tictac_desktop.ai import ladder
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches import ultimate
from tictac_desktop.ai.searches.ultimate.board import SQUARES, Board
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.weights import Weights
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.kinds.ultimate import in_play, open_rows, room, taking_squares
from tictac_desktop.engine.symmetry import symmetries
from tictac_desktop.engine.threats import winning_squares

RULES = PRESETS["ultimate"]
FOREVER = Budget(math.inf)


@cache
def game(seed):
    return oracle.random_game(RULES, seed)


def facts(board):
    return board.key(), list(board.marks), list(board.won), board.open, board.playable, board.room


@short_and_long("games", 5, 200)
def test_the_board_follows_the_rules_forwards_and_back(games):
    for seed in range(games):
        board = Board(game(seed)[0])
        for position in game(seed)[1:-1]:
            board.place(SQUARES.index(position.last_move))
            assert facts(board) == facts(Board(position))
            assert board.playable == sum(1 << small for small in in_play(position))
            assert board.room == room(position)
            win, wins = board.winning_move(), winning_squares(position)
            assert SQUARES[win] in wins if wins else win == -1
            for mark in 0, 1:
                assert (board.marks_needed(mark) <= 9) == bool(open_rows(position, mark))
        board.rewind()
        assert facts(board) == facts(Board(game(seed)[0]))


def test_the_judge_sees_turned_boards_alike():
    judge, moves = Judge(Weights()), game(1)[40].moves
    images = (Position.after(RULES, map(each.move, moves)) for each in symmetries(RULES))
    scores = [judge.score(Board(image)) for image in images]
    assert max(scores) - min(scores) < 1e-9 < abs(scores[0])


@short_and_long("games", 6, 60)
def test_wins_within_agrees_with_brute_force(games):
    answers = set()
    for position in (each for seed in range(games) for each in game(seed)[-6:-1]):
        for player, moves in (0, 1), (1, 1), (position.to_move, 2):
            ahead = 2 * moves - (player == position.to_move)
            wins = ultimate.wins_within(position, player, moves, FOREVER)
            assert wins == oracle.wins_within(position, player, ahead)
            answers.add((moves, wins))
    assert len(answers) == 4


@short_and_long("games", 8, 80)
def test_a_proof_holds_all_along_its_own_line(games):
    longest = 0
    for seed in range(games):
        position = next((each for each in game(seed)[:-1] if room(each) <= 16), game(seed)[-2])
        proof, start = ultimate.prove(position, FOREVER), position.placed
        while position.outcome is None:
            assert ultimate.prove(position, FOREVER) == proof
            position = position.play(ultimate.proved_move(position, proof, FOREVER))
        assert position.outcome.winner == proof.winner
        assert proof.winner is None or position.placed == proof.marks
        longest = max(longest, position.placed - start)
    assert longest > 6


def test_with_no_time_nothing_is_claimed():
    position = game(1)[30]
    assert ultimate.prove(position, Budget(0)) is None
    assert ultimate.wins_within(position, 0, 20, Budget(0)) is None


def test_a_lesser_move_depends_only_on_its_seed():
    def moves(seed):
        rng = random.Random(seed)
        return [ultimate.choose(each, 0.55, FOREVER, rng) for each in game(2)[:20]]

    assert moves(1) == moves(1) != moves(2)


def test_the_lowest_rung_wins_every_game_that_it_can_but_overlooks_small_boards():
    skill, rng, taken = ladder(RULES)[0].skill, random.Random(1), []
    for position in (each for seed in range(12) for each in game(seed)[:-1]):
        move = ultimate.choose(position, skill, FOREVER, rng)
        assert move in (winning_squares(position) or [move])
        if boards := taking_squares(position, position.to_move, in_play(position)):
            taken.append(move in boards)
    assert 0.4 < sum(taken) / len(taken) < 0.95
