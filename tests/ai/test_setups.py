"""Every search from set-ups, in which the marks do not say whose turn it is."""

import random

import pytest

from tests.ai.coach import oracle
from tests.ai.coach.values import analyse
from tests.forms import short_and_long
from tictac_desktop.ai import LEVELS, Solution, assess, choose_move, is_compiled, solve
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.proofs import wins_within
from tictac_desktop.ai.coach.results import Value
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.process.wire import Job, Unpacker, pack
from tictac_desktop.ai.searches.line_choice.book import RULES, book_for
from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.threats import losing_lines

AMPLE = 60
GAMES = [*oracle.SMALL_GAMES, Rules(5, 4, 4), Rules(4, 4, 4, line_choice=True)]
FOR_THREE = [Rules(5, 5, 4, players=3), Rules(5, 5, 4, players=3, line_choice=True)]


@pytest.mark.parametrize("rules", GAMES, ids=str)
@short_and_long("boards", 2, 6)
def test_proofs_and_best_moves_are_those_of_brute_force(rules, boards):
    for position in oracle.setups(rules, boards):
        best = oracle.best_end(position)
        assert solve(position, AMPLE) == Solution(*best), position
        for move in choose_move(position, 6, AMPLE), hint(position, AMPLE).move:
            assert oracle.best_end(position.play(move)) == best, (position, move)
        assert assess(position, 0.005)[0] in position.legal_moves()
        for player in 0, 1:
            score, needed = oracle.worth(position, player)
            for moves in range(5):
                expected = score == 1 and needed <= moves
                assert wins_within(position, player, moves, Budget(AMPLE)) is expected, position


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_analysis_is_that_of_brute_force(rules):
    for position in oracle.setups(rules, 2):
        *_, values = analyse(position, AMPLE)
        assert values == {
            move: Value(True, *oracle.worth(position.play(move), position.to_move, position))
            for move in position.legal_moves()
        }


@pytest.mark.parametrize("rules", [GAMES[3], GAMES[-1], *FOR_THREE], ids=str)
@pytest.mark.parametrize("level", LEVELS[3:])
def test_a_level_takes_a_win_and_gives_none_away(rules, level):
    for position in oracle.setups(rules, 6, empty=8):
        move, wins = choose_move(position, level, 0.02, seed=1), oracle.wins_at_once(position)
        assert move in (wins or position.legal_moves())
        losing = losing_lines(position)
        assert move not in losing or losing == position.legal_moves()


@pytest.mark.parametrize("rules", [GAMES[3], GAMES[-1], *FOR_THREE], ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_a_set_up_out(rules, level):
    position = Position.from_setup(rules, {"a1": 1, "b2": 1, "c1": 1}, to_move=1)
    while position.outcome is None:
        position = position.play(choose_move(position, level, 0.002, seed=1))
    assert position.marks > 3


def test_the_book_knows_a_board_with_the_colours_changed():
    rng, book = random.Random(1), book_for(RULES)
    for _ in range(20):
        first, second, third = rng.sample(RULES.squares(), 3)
        usual, changed = (
            Position.from_setup(RULES, {first: p, second: 1 - p}, to_move=p).play(third)
            for p in (0, 1)
        )
        assert book.solution(usual) == book.look_up([*map(RULES.index, (first, second, third))])
        assert book.solution(changed).winner == {0: 1, 1: 0}.get(book.solution(usual).winner)


@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
def test_the_book_is_not_asked_about_marks_that_no_game_reaches():
    position = Position.from_setup(RULES, {"a1": 0, "b1": 0, "a2": 0}, to_move=0)
    assert book_for(RULES).solution(position.play("e5")) is None
    assert solve(position) == Solution(0, 4)


def test_a_set_up_crosses_the_wire():
    position = Position.from_setup(Rules(4, 4, 3), {"a1": 1, "b1": 1}, to_move=0).play("d4")
    (job,) = Unpacker().feed(pack(Job(1, "move", (position, 6))))
    assert job.arguments[0] == position
    assert str(choose_move(*job.arguments)) == "c1"
