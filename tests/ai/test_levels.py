"""What the levels have in common in Line choice and in games of three."""

import random

import pytest

from tictac_desktop.ai import LEVELS, choose_move
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.threats import finishing_squares, losing_lines

GAMES = [PRESETS["line-choice"], PRESETS["line-choice-3"], Rules(6, 6, 4, 3)]
CHOICE_GAMES = [*GAMES[:2], Rules(9, 7, 3, 2, True), Rules(3, 4, 3, 3, True)]


def random_positions(rules, wanted, count):
    """The first `count` positions of seeded random games for which `wanted` is true."""
    rng, position = random.Random(1), Position(rules)
    while count:
        position = position.play(rng.choice(position.legal_moves()))
        if position.outcome is not None:
            position = Position(rules)
        elif wanted(position):
            count -= 1
            yield position


def wins(position):
    return set(finishing_squares(position, position.to_move)) & set(position.legal_moves())


@pytest.mark.parametrize("rules", GAMES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken(rules, level):
    for position in random_positions(rules, wins, 5):
        assert choose_move(position, level, 0.002) in wins(position)


@pytest.mark.parametrize("rules", CHOICE_GAMES, ids=str)
@pytest.mark.parametrize("level", LEVELS[1:])
def test_no_win_is_handed_over_while_a_line_is_safe(rules, level):
    def has_a_choice(position):
        return 0 < len(losing_lines(position)) < len(position.legal_moves())

    for position in random_positions(rules, has_a_choice, 4):
        for seconds in (0, 0.002):
            assert choose_move(position, level, seconds) not in losing_lines(position)


@pytest.mark.parametrize(
    ("moves", "overlooked"), [("a1 e e5 b b2 5 a5", True), ("a1 e e5 b b1 5 a5", False)]
)
def test_level_1_overlooks_a_diagonal_but_not_a_row(moves, overlooked):
    position = Position.after(PRESETS["line-choice"], moves.split())
    chosen = {choose_move(position, 1, 60, seed) for seed in range(60)}
    assert bool(chosen & set(losing_lines(position))) == overlooked


@pytest.mark.parametrize("rules", GAMES, ids=str)
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_seed_repeats_a_move_whatever_was_searched_before(rules, level):
    for position in random_positions(rules, lambda position: position.marks == 11, 2):
        move = choose_move(position, level, 60, seed=7)
        choose_move(position, 6, 0.002)
        assert choose_move(position, level, 60, seed=7) == move


@pytest.mark.parametrize("rules", GAMES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_play_varies(rules, level):
    position = Position(rules).play("c3")
    assert len({choose_move(position, level, 0.002, seed) for seed in range(12)}) > 1
