import random

import pytest

from tests.ai.searches.classic.reference import after, ample, brute_force, random_position
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.kinds.in_a_row import distance
from tictac_desktop.ai.searches.classic import assess, choose, prove
from tictac_desktop.ai.searches.classic.weights import WEIGHTS_FILE, load_weights
from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.threats import finishing_squares
from tools.classic.verify import wins_against_every_defence


def move(position, skill, seed=0):
    return str(choose(position, skill, ample(), random.Random(seed)))


@pytest.mark.parametrize("rules", [(3, 3, 3), (3, 7, 6), (26, 3, 4), (7, 7, 5), (8, 8, 8)])
def test_every_skill_plays_a_whole_game_legally(rules):
    position, rng = Position(Rules(*rules)), random.Random(0)
    while position.outcome is None:
        skill = position.marks % 6 / 5
        position = position.play(choose(position, skill, Budget(0.003), rng))
    assert position.marks >= 2 * position.rules.target - 1


@pytest.mark.parametrize("rules", [(11, 11, 5), (26, 26, 5)])
def test_with_no_time_at_all_it_still_wins_and_blocks(rules):
    position = after(rules, "a1 a3 b1 b3 c1 c3 d1")
    assert str(choose(position, MASTER, Budget(0), random.Random(0))) == "e1"
    position = position.play("d3")
    assert str(choose(position, MASTER, Budget(0), random.Random(0))) == "e1"


def test_master_is_perfect_on_3x3():
    rng = random.Random(4)
    for marks in [0, *range(1, 8)] + [2, 3, 4] * 8:
        position = random_position(Rules(3, 3, 3), marks, rng)
        chosen = position.play(choose(position, MASTER, ample(), rng))
        assert brute_force(chosen) == brute_force(position), chosen


def test_master_wins_6x6_against_every_defence():
    assert wins_against_every_defence(after((6, 6, 4), "c3 d4"), 600, random.Random(0)) == 11


def test_master_holds_out_when_lost():
    position = after((6, 6, 4), "c3")
    assert prove(position.play(move(position, MASTER)), ample()).solution.marks == 11


def test_master_sets_a_trap_in_a_drawn_game():
    # Against a corner only the centre holds, while other first moves leave four good replies.
    assert {move(after((3, 3, 3), ""), MASTER, seed) for seed in range(12)} <= {
        "a1",
        "a3",
        "c1",
        "c3",
    }


def test_little_skill_overlooks_diagonals_more_than_rows():
    def blocks(moves):
        position = after((6, 6, 4), moves)
        (square,) = finishing_squares(position, 0)
        return sum(move(position, 0.1, seed) == str(square) for seed in range(100))

    assert 10 < blocks("a1 f2 b2 a6 c3") < 45 < blocks("a1 f2 b1 a6 c1") < 90


@pytest.mark.parametrize("skill", [0, 0.2, 0.5, 0.7, 0.85])
def test_a_seed_repeats_a_game_and_another_changes_it(skill):
    def game(seed):
        position, rng = Position(Rules(8, 8, 5)), random.Random(seed)
        while position.outcome is None and position.marks < 10:
            position = position.play(choose(position, skill, ample(), rng))
        return position.moves

    assert game(1) == game(1) != game(2)


@pytest.mark.parametrize("skill", [0, 0.1, 0.3])
def test_a_glance_stays_near_the_play(skill):
    position, rng = after((15, 15, 5), "h8"), random.Random(1)
    while position.outcome is None:
        square = choose(position, skill, ample(), rng)
        assert min(distance(square, marked) for marked in position.moves) <= 2
        position = position.play(square)


def test_assess_speaks_for_the_player_to_move():
    position = after((11, 11, 5), "e6 a1 f6 a11 g6 k1")
    square, winning = assess(position, ample())[:2]
    assert str(square) in ("d6", "h6")
    assert (winning, assess(position.play(square), ample())[1]) == (1, -1)


def test_weights_survive_saving_and_damaged_ones_are_refused(tmp_path):
    load_weights().save(tmp_path / "copy")
    assert load_weights(tmp_path / "copy") == load_weights()
    (tmp_path / "cut").write_bytes(WEIGHTS_FILE.read_bytes()[:500])
    with pytest.raises(ValueError, match="does not hold the weights"):
        load_weights(tmp_path / "cut")
