"""How rules name their kind, in scripts and in files."""

import json
from dataclasses import replace

import pytest

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.storage import RecordError
from tictac_desktop.storage.codecs import read_rules, to_json

BOARD = {"columns": 3, "rows": 3, "target": 3}


def test_the_kind_and_the_flag_are_one_thing(toys):
    classic, choice = Rules(5, 5, 3), Rules(5, 5, 3, line_choice=True)
    assert (classic.kind, choice.kind) == ("classic", "line-choice")
    assert replace(classic, line_choice=True) == replace(classic, kind="line-choice") == choice
    assert replace(choice, line_choice=False) == replace(choice, kind="classic") == classic
    assert replace(choice, columns=6).line_choice
    assert replace(Rules(**BOARD, kind="avoid"), line_choice=False).kind == "avoid"


@pytest.mark.parametrize("kind", ["chess", "", None, ["classic"]])
def test_an_unknown_kind_is_refused(kind):
    with pytest.raises(ValueError, match="kind must be one of"):
        Rules(**BOARD, kind=kind)


def test_rules_are_written_as_the_history_has_them(toys):
    usual = '{"columns": %d, "rows": %d, "target": 3, "players": 2, "line_choice": %s, '
    usual += '"variant": "freestyle"'
    assert json.dumps(to_json(PRESETS["3x3"])) == usual % (3, 3, "false") + "}"
    assert json.dumps(to_json(PRESETS["line-choice"])) == usual % (5, 5, "true") + "}"
    toy = json.dumps(to_json(Rules(**BOARD, kind="avoid")))
    assert toy == usual % (3, 3, "false") + ', "kind": "avoid"}'


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"kind": "chess"}, "does not know the game “chess”"),
        ({"kind": "chess", "columns": 99}, "does not know the game “chess”"),
        ({"kind": "avoid", "line_choice": True}, "two different games"),
        ({"kind": "avoid", "players": 3}, "“Avoid three” is not played on this board"),
        ({"kind": "avoid", "columns": 4}, "“Avoid three” is not played on this board"),
        ({"kind": "avoid", "variant": "renju"}, "needs two-player Classic"),
        ({"line_choice": "maybe"}, "true or false"),
    ],
)
def test_stored_rules_that_cannot_be_played_say_why(toys, given, cause):
    with pytest.raises(RecordError, match=cause):
        read_rules(BOARD | given)
