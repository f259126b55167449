"""What the rungs have in common, whichever search plays them."""

import random

import pytest

from tictac_desktop.ai import LEVELS, choose_move, ladder
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.threats import losing_lines, winning_squares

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


def moves_of(rung, position, seconds, seeds):
    return [choose_move(position, rung.level, seconds, s, stars=rung.stars) for s in range(seeds)]


@pytest.mark.parametrize("rules", [*PRESETS.values(), GAMES[-1]], ids=str)
def test_every_rung_takes_a_win(rules):
    for position in random_positions(rules, winning_squares, 3):
        for rung in ladder(rules):
            assert set(moves_of(rung, position, 0.002, 3)) <= set(winning_squares(position))


@pytest.mark.parametrize("rules", [PRESETS["15x15"], Rules(15, 15, 5, 3)], ids=str)
def test_a_large_board_is_opened_in_the_centre(rules):
    for rung in ladder(rules)[:-1]:
        for square in moves_of(rung, Position(rules), 0.01, 4):
            assert {square.column, square.row} <= {6, 7, 8}


@pytest.mark.parametrize("rules", CHOICE_GAMES, ids=str)
@pytest.mark.parametrize("level", LEVELS[3:])
def test_no_win_is_handed_over_while_a_line_is_safe(rules, level):
    def has_a_choice(position):
        return 0 < len(losing_lines(position)) < len(position.legal_moves())

    for position in random_positions(rules, has_a_choice, 4):
        for seconds in (0, 0.002):
            assert choose_move(position, level, seconds) not in losing_lines(position)


def test_a_low_rung_overlooks_a_diagonal_more_often_than_a_column():
    def slips(moves):
        position = Position.after(PRESETS["line-choice"], moves.split())
        chosen = moves_of(ladder(position.rules)[2], position, 60, 300)
        return sum(line in losing_lines(position) for line in chosen)

    assert slips("a1 e e5 b b2 5 a5") > slips("a1 e e5 b b1 5 a5") > 0


def test_stars_change_the_play_and_three_are_the_level():
    position = Position.after(PRESETS["11x11"], ["f6", "g7"])
    one, three = (
        [choose_move(position, 4, 60, seed, stars=stars) for seed in range(20)] for stars in (1, 3)
    )
    assert one != three == [choose_move(position, 4, 60, seed) for seed in range(20)]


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
