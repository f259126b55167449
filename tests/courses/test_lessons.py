"""Replays every lesson through the engine, and holds each step to what it claims."""

import json
import random
import re
from functools import reduce

import pytest

from tests.courses import claims
from tests.forms import long
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.rules import Feature, usual_rules
from tictac_desktop.storage.courses import COURSES, all_lessons, lessons_file
from tictac_desktop.storage.lessons import Saying
from tools import line_choice_thumb as thumb

STEPS = {step.id: step for lesson in all_lessons() for step in lesson.steps}
WRITTEN = [
    step
    for course in COURSES
    for lesson in json.loads(lessons_file(course).read_bytes())["lessons"]
    for step in lesson["steps"]
]
SEARCHED = ("best play", "ahead", "winning")
# The goal of the steps that teach each rule of thumb.
TEACHES = {
    thumb.keep_a_safe_line: "keep a safe line",
    thumb.make_threats: "most threats",
    thumb.block: "block",
    thumb.keep_to_the_middle: "middle",
    thumb.guard_your_threats: "guard",
    thumb.give_no_threat: "quiet",
}
each_step = pytest.mark.parametrize("written", WRITTEN, ids=lambda step: step["id"])


def played(position, moves):
    return reduce(Position.play, moves, position)


def accepted(task, position):
    return [move for move in position.legal_moves() if not task.objection(move)]


def walk(written):
    """Each position that a learner can meet, its task or None at the end, and what is written."""
    step = STEPS[written["id"]]
    positions = [step.position]
    for task, said in zip(step.tasks, written["tasks"], strict=True):
        yield from ((position, task, said) for position in positions)
        positions = [played(p, (m, *task.reply)) for p in positions for m in accepted(task, p)]
    yield from ((position, None, written) for position in positions)


def check(position, claim, value):
    moves, _, words = claim.rpartition(": ")
    found = claims.fact(played(position, moves.split()[1:]), words)
    assert found == set(value.split()), claim


@each_step
def test_every_answer_is_legal_and_every_other_move_is_explained(written):
    for position, task, _ in walk(written):
        if task:
            legal = set(position.legal_moves())
            assert position.to_move == STEPS[written["id"]].position.to_move
            assert {*task.answers, *task.traps} <= legal
            assert set(accepted(task, position)) == set(task.answers or legal - set(task.traps))
            assert accepted(task, position)


@each_step
@pytest.mark.parametrize("searched", [False, long(True)])
def test_every_goal_and_every_claim_holds(written, searched):
    for position, task, said in walk(written):
        if "goal" in said and (said["goal"] in SEARCHED) == searched:
            assert accepted(task, position) == claims.achieving(position, said["goal"])
        for claim, value in said.get("claims", {}).items():
            if claim.endswith(SEARCHED) == searched:
                check(position, claim, value)


@pytest.mark.parametrize(
    ("step", "claim", "value"),
    [
        ("bar/one", "after b3: barred O", "c"),
        ("count/even", "after e: best play", "X"),
        ("fours/run", "after h6: wins by fours", "X"),
        long("swap2/1", "after l12: ahead", "nobody"),
    ],
)
def test_a_false_claim_is_caught(step, claim, value):
    with pytest.raises(AssertionError, match=claim):
        check(STEPS[step].position, claim, value)


@each_step
def test_whatever_the_words_name_is_outlined_and_has_a_part_in_the_step(written):
    step, parts = STEPS[written["id"]], (written, *written["tasks"])
    assert any("goal" in part or "claims" in part for part in parts)
    data = [part.get(key) for part in parts for key in ("answers", "reply", "claims")]
    known = re.findall(r"\w+", json.dumps([data, [list(part.get("traps", ())) for part in parts]]))
    for task in step.tasks:
        for saying in (Saying(task.ask), task.say, task.wrong, *task.traps.values(), step.done):
            assert all(map(step.position.rules.on_board, saying.outline))
            for at in (move for move in saying.outline if isinstance(move, Square)):
                assert str(at) in known or step.position.mark_at(at) is not None, saying


def test_squares_and_lines_are_read_from_the_words():
    saying = Saying("Swap2 on 11×11: take C3 or k11, in a row of column b, row 10 or the letter A.")
    assert list(map(str, saying.outline)) == ["c3", "k11", "b", "10", "a"]


def test_no_two_steps_have_one_id():
    assert len(STEPS) == len(WRITTEN)


def test_a_kind_has_a_first_step_for_newcomers_just_if_it_says_so():
    for rules in usual_rules():
        assert rules.has(Feature.LESSON) == (f"{rules.kind}/1" in STEPS), rules.kind


def test_the_course_teaches_the_measured_rules_of_thumb_and_agrees_with_their_player():
    taught = set()
    for position, task, said in (each for written in WRITTEN for each in walk(written)):
        rules = position.rules
        if rules.line_choice and rules.players == 2 and said.get("goal") in TEACHES.values():
            taught.add(said["goal"])
            for seed in range(10):
                assert not task.objection(thumb.choose(position, thumb.COURSE, random.Random(seed)))
    assert taught == {TEACHES[rule] for rule in thumb.COURSE}
