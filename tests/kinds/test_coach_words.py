"""Every reason of every kind has words, whose fields can all be filled in."""

import importlib
import pickle

import pytest

from tictac_desktop.ai.coach.results import Fault, Finding
from tictac_desktop.ai.core import reasons
from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyReason, Hint, Idea, Step
from tictac_desktop.controller.activities.base import Sketch
from tictac_desktop.controller.activities.replay import Frame, Part
from tictac_desktop.controller.adviser import HintStep
from tictac_desktop.engine import Game, Position, Square
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.ui.coach.replay_words import frame_words, goal_words
from tictac_desktop.ui.play.hints import hint_text
from tictac_desktop.ui.play.remarks import words_for

pytestmark = pytest.mark.parametrize("rules", usual_rules(), ids=lambda rules: rules.kind)
A1, B1, C1 = (Square(column, 0) for column in range(3))


def members(base, rules):
    """The general ones, and those in the modules of `ai/kinds/` that are named after the kind."""
    own = f"tictac_desktop.ai.kinds.{rules.kind.replace('-', '_')}"
    importlib.import_module(own)
    enums = [e for e in base.__subclasses__() if e.__module__.startswith((reasons.__name__, own))]
    return [pickle.loads(pickle.dumps(member)) for enum in enums for member in enum]


def game_of(rules):
    return Game.reaching(Position(rules), Match.of_guests(rules.players))


def is_filled(*texts):
    return all(text and "{" not in text for text in texts)


def test_every_hint_has_words(rules):
    for reason in members(AnyReason, rules):
        hint = Hint(A1, reason, 1, (B1, C1), 2)
        idea, move = (hint_text(hint, s, game_of(rules)) for s in (HintStep.IDEA, HintStep.LINE))
        assert is_filled(idea, move), reason
        assert "a1" not in idea.lower(), reason


def test_every_fault_has_words(rules):
    for reason in members(AnyLapse, rules):
        for owner in 0, 1:
            idea = Idea(reason, owner, (B1, C1), counts=(1, 2), key=B1)
            finding, game = Finding(0, Fault.DOUBTFUL, 0, A1, B1, overlooked=idea), game_of(rules)
            assert is_filled(*words_for(finding, game), *goal_words(finding, game)), reason


def test_every_step_has_words(rules):
    for deed in members(AnyDeed, rules):
        frame = Frame(Part.ALLOWED, Sketch(Position(rules)), (Step(C1, 1, deed, (A1, B1)),))
        finding = Finding(0, Fault.DOUBTFUL, 0, A1, B1)
        assert is_filled(*frame_words(frame, finding, game_of(rules))), deed
