import random
import re
from pathlib import Path

import pytest

from tests.ai.searches.classic.reference import after, ample, brain_at, random_position
from tictac_desktop.ai.searches.classic import features, sizes
from tictac_desktop.ai.searches.classic.cells import cell_of
from tictac_desktop.ai.searches.classic.patterns import PATTERNS
from tictac_desktop.ai.searches.classic.scores import WIN
from tictac_desktop.ai.searches.classic.weights import WEIGHTS_FILE, load_weights
from tictac_desktop.engine import Position, Rules, Square

RULES = Rules(15, 15, 5)


def score(marks, to_move=0):
    return brain_at(Position.from_setup(RULES, marks, to_move)).evaluation.score()


def test_the_sizes_are_the_same_for_c_and_fit_what_they_count():
    text = Path(sizes.__file__).with_name("c_sizes.pxd").read_text("utf-8")
    for_c = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)", text)}
    assert for_c == {name: value for name, value in vars(sizes).items() if name.isupper()}
    last = len(features.SIDES) - 1
    assert (features.view_number(last, last) + 1, len(PATTERNS)) == (sizes.VIEWS, sizes.PATTERNS)
    assert WEIGHTS_FILE.stat().st_size <= 2 << 20


def test_no_sum_of_the_shipped_weights_can_leave_32_bits():
    weights = load_weights()
    for table, width in (
        (weights.hidden, sizes.SUMMARY),
        (weights.outputs, sizes.HIDDEN),
        (weights.interests, sizes.HIDDEN),
    ):
        for first in range(0, len(table), width):
            assert sum(map(abs, table[first : first + width])) * sizes.LARGEST < 2**31


def test_the_score_ignores_reflections_and_colours():
    position = random_position(RULES, 30, random.Random(3))
    marks = {square: position.mark_at(square) for square in position.moves}
    assert score(marks) != 0
    assert score({Square(14 - at.column, at.row): mark for at, mark in marks.items()}) == score(
        marks
    )
    assert score({Square(at.row, at.column): mark for at, mark in marks.items()}) == score(marks)
    assert score({at: 1 - mark for at, mark in marks.items()}, 1) == score(marks)


def test_twos_count_for_more_when_they_are_near_each_other():
    others = dict.fromkeys(["a1", "o1", "a15", "o15"], 1)
    near, apart = (
        score(dict.fromkeys(["g5", "h5", *two], 0) | others, 1)
        for two in (["g6", "h6"], ["g11", "h11"])
    )
    assert near < apart


def test_a_fight_is_tenser_and_less_sure_than_a_blocked_board():
    fight = brain_at(after((11, 11, 5), "f6 g7 e7 g5 g6 e6 f7 f5")).evaluation
    # Pairs of marks that alternate leave no room for a run in any direction.
    marks = {at: (at.column // 2 + at.row) % 2 for at in Rules(11, 11, 5).squares() if at.row < 8}
    blocked = brain_at(Position.from_setup(Rules(11, 11, 5), marks, 0)).evaluation
    assert fight.tension() > 2 * blocked.tension()
    assert fight.risk() + fight.hope() > blocked.risk() + blocked.hope()


def test_ambition_adds_to_the_score_of_whoever_is_at_the_root():
    brain = brain_at(after((11, 11, 5), "f6 g7 e7 g5"))
    brain.meter.start(ample())

    def gain():
        keen, plain = (each.score(0, -WIN, WIN) for each in (brain.ambitious_search, brain.search))
        return keen - plain

    assert gain() > 0
    brain.board.place(cell_of(Square(6, 5)))
    assert gain() < 0


@pytest.mark.parametrize("rules", [(15, 15, 5), (26, 26, 5), (4, 26, 4), (3, 7, 3)])
def test_the_network_catches_up_with_several_marks_at_once(rules):
    for seed in range(4):
        position = earlier = random_position(Rules(*rules), 12, random.Random(seed))
        for _ in range(min(5, position.marks)):
            earlier = earlier.previous
        played = brain_at(earlier)
        played.evaluation.score()
        for square in position.moves[earlier.marks :]:
            played.board.place(cell_of(square))
        loaded = brain_at(position)
        assert played.evaluation.score() == loaded.evaluation.score()


def test_no_move_left_out_against_a_four_three_would_stop_it():
    # X threatens h8: a four along row 8, and an open three up column h.
    position = after((15, 15, 5), "e8 d8 f8 a1 g8 o1 h10 a15 h11")
    brain = brain_at(position)
    brain.moves.generate_likely()
    listed = set(iter(brain.moves.take, 0))
    assert cell_of(Square(7, 7)) in listed
    assert len(listed) < 30
    brain.meter.start(ample())
    for cell in set(brain.board.empty_cells()) - listed:
        brain.board.place(cell)
        assert brain.prover.attack(3) == 3
        brain.board.undo()
