import pytest

from tictac_desktop.ai import LEVELS
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.process.tasks import TASKS
from tictac_desktop.ai.searches.classic import assess
from tictac_desktop.ai.swap2 import swap2_step
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.swap2 import Choice, Duty

RULES = PRESETS["15x15"]
FIRST_CHOICE = Duty(1, choices=tuple(Choice))
LAST_CHOICE = Duty(0, choices=(Choice.X, Choice.O))
GOOD_FOR_X = Position.after(RULES, ["h8", "a1", "i9"])
GOOD_FOR_O = Position.after(RULES, ["a1", "h8", "o15"])


def opening(rules, marks, level, seed, seconds=600):
    position = Position(rules)
    for left in (3, 2, 1, 2, 1)[:marks]:
        duty = Duty(position.marks >= 3, to_place=left)
        position = position.play(swap2_step(position, duty, level, seconds, seed=seed))
    return position


@pytest.mark.parametrize("rules", [RULES, Rules(5, 3, 5), Rules(15, 15, 5, variant="renju")])
@pytest.mark.parametrize("seconds", [0, 0.005])
def test_every_level_places_and_chooses_legally(rules, seconds):
    for level in LEVELS:
        position = opening(rules, 5, level, 1, seconds)
        assert swap2_step(position, LAST_CHOICE, level, seconds) in LAST_CHOICE.choices


def test_a_seed_repeats_an_opening_and_others_change_it():
    openings = [opening(RULES, 3, 3, seed) for seed in (0, 0, 1, 2, 3)]
    assert openings[0] == openings[1]
    assert len(set(openings)) == 4


@pytest.mark.long
def test_a_strong_level_opens_more_evenly_than_a_weak_one():
    def lead(level):
        openings = (opening(RULES, 3, level, seed) for seed in range(12))
        return sum(abs(assess(each, Budget(600), 3000).score) for each in openings) / 12

    assert lead(5) < min(0.15, lead(1))


def test_it_takes_the_better_side_and_a_beginner_sometimes_does_not():
    def right(level):
        cases = (GOOD_FOR_X, Choice.X), (GOOD_FOR_O, Choice.O)
        return sum(
            swap2_step(position, FIRST_CHOICE, level, 600, seed=seed) is better
            for position, better in cases
            for seed in range(10)
        )

    assert 10 < right(1) < right(4) == 20


def test_it_asks_for_more_only_where_that_is_allowed():
    even = [opening(RULES, 3, 4, seed) for seed in range(20)]
    assert Choice.MORE in {swap2_step(each, FIRST_CHOICE, 4, 600, seed=1) for each in even}
    assert Choice.MORE not in {swap2_step(each, LAST_CHOICE, 4, 600, seed=1) for each in even}


def test_the_thinking_process_can_ask_for_it_and_stop_it():
    assert TASKS["swap2"](GOOD_FOR_X, FIRST_CHOICE, 6, 600, stop=lambda: True) is Choice.X


@pytest.mark.parametrize(
    ("position", "duty", "level", "seconds", "reason"),
    [
        (GOOD_FOR_X, FIRST_CHOICE, 7, 1, "level"),
        (GOOD_FOR_X, FIRST_CHOICE, 1, -1, "seconds"),
        (GOOD_FOR_X, Duty(0), 1, 1, "neither"),
        (Position(PRESETS["3x3"]), Duty(0, to_place=3), 1, 1, "five in a row"),
    ],
)
def test_what_makes_no_sense_is_refused(position, duty, level, seconds, reason):
    with pytest.raises(ValueError, match=reason):
        swap2_step(position, duty, level, seconds)
