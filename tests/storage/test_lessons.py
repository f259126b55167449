"""Replays every lesson through the engine, and holds each task to what it claims."""

import re

import pytest

from tictac_desktop.engine.threats import finishing_squares, losing_lines
from tictac_desktop.storage.lessons import load_lessons

LESSONS = load_lessons()


def wins(position, move):
    outcome = position.play(move).outcome
    return outcome is not None and outcome.winner == position.to_move


def blocks(position, move):
    assert not any(wins(position, each) for each in position.legal_moves())
    others = set(range(position.rules.players)) - {position.to_move}
    return any(move in finishing_squares(position, other) for other in others)


def forks(position, move):
    after = position.play(move)
    threats = finishing_squares(after, position.to_move)
    return len(threats) > 1 and not finishing_squares(after, after.to_move)


def is_safe(position, move):
    return move not in losing_lines(position)


def squeezes(position, move):
    bound = position.play(move)
    placed = [bound.play(square) for square in bound.legal_moves()]
    return all(each.choosing and losing_lines(each) == each.legal_moves() for each in placed)


GOALS = {"win": wins, "block": blocks, "fork": forks, "safe": is_safe, "squeeze": squeezes}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_accepted_answer_is_right_and_plays_on_to_the_end(lesson):
    for step in lesson.steps:
        positions = [step.position]
        for task in step.tasks:
            following = []
            for position in positions:
                legal = position.legal_moves()
                accepted = [move for move in legal if not task.objection(move)]
                assert position.to_move == step.position.to_move
                assert accepted
                assert {*task.answers, *task.traps} <= set(legal)
                assert set(accepted) == set(task.answers or set(legal) - set(task.traps))
                if task.goal:
                    assert accepted == [move for move in legal if GOALS[task.goal](position, move)]
                moves = [(*position.moves, move, *task.reply) for move in accepted]
                following += [
                    position.after(position.rules, each, position.setup) for each in moves
                ]
            positions = following


def test_the_gap_wins_on_6x6_and_only_threatens_on_11x11():
    small, large, _ = LESSONS[2].steps
    assert small.position.moves == large.position.moves
    assert small.position.play("c3").outcome.winner == 0
    assert large.position.play("c3").outcome is None


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_what_is_outlined_is_on_the_board_and_named_in_the_words(lesson):
    for step in lesson.steps:
        said = [
            each for task in step.tasks for each in (task.say, task.wrong, *task.traps.values())
        ]
        for saying in (*said, step.done):
            words = re.findall(r"\w+", saying.text.lower())
            assert all(step.position.rules.on_board(m) and str(m) in words for m in saying.outline)
