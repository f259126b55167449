"""What the released scripting page shows. Lines may be added here, and never changed."""

import importlib
import inspect
from pathlib import Path

import pytest

from tictac_desktop import storage
from tictac_desktop.engine import PRESETS, Rules

RELEASED = Path(__file__).parent / "data" / "versions" / "released-1"

# Each name with its arguments in order, `=` after those that may be left out.
CALLS = {
    "engine.Line": "axis index",
    "engine.Square": "column row",
    "engine.Position": "rules",
    "engine.Position.after": "rules moves setup=",
    "engine.Position.from_setup": "rules marks to_move=",
    "engine.Position.play": "self move",
    "engine.Position.refusal": "self move",
    "engine.Position.mark_at": "self square",
    "engine.Position.empty_squares": "self line=",
    "engine.Position.runs_through": "self square player",
    "engine.Rules": "columns rows target players= line_choice= variant=",
    "engine.Rules.squares": "self line=",
    "engine.Rules.on_board": "self move",
    "engine.Rules.index": "self square",
    "engine.Game.player": "self mark",
    "engine.Game.position_at": "self node",
    "engine.parse_move": "text",
    "ai.Solution": "winner marks",
    "ai.assess": "position seconds stop=",
    "ai.best_line": "position seconds= stop=",
    "ai.choose_move": "position level= seconds= seed= stop=",
    "ai.even_start": "rules seed=",
    "ai.is_compiled": "",
    "ai.review_game": "position seconds= stop=",
    "ai.solve": "position seconds= stop=",
    "ai.starter_wins": "rules",
    "storage.load_game": "path",
    "storage.load_games": "path",
}
ATTRIBUTES = {
    "engine": "MAX_SIDE MIN_SIDE MIN_TARGET PRESETS Move Run IllegalMove UnreadableMove Setup "
    "ImpossibleSetup Outcome Player Result",
    "ai": "LEVELS",
    "storage": "RecordError",
    "engine.Axis": "COLUMN ROW",
    "engine.Refusal": "TAKEN OUTSIDE_LINE",
    "engine.Ending": "RUN FULL_BOARD RESIGNATION TIME AGREEMENT FOUL UNKNOWN",
    "engine.Node": "walk children comment move parent",
    "engine.Position": "rules setup start cells marks outcome previous last_move moves choosing "
    "line to_place to_move legal_moves forbidden",
    "engine.Result": "winner reason loser winners",
    "engine.Rules": "lines",
}


def find(path):
    package, *names = path.split(".")
    thing = importlib.import_module(f"tictac_desktop.{package}")
    assert not names or names[0] in thing.__all__
    for name in names:
        thing = getattr(thing, name)
    return thing


@pytest.mark.parametrize(("name", "released"), CALLS.items())
def test_a_released_call_still_works(name, released):
    parameters = inspect.signature(find(name)).parameters.values()
    now = [each.name + "=" * (each.default is not each.empty) for each in parameters]
    count = len(released.split())
    assert now[:count] == released.split()
    assert all(added.endswith("=") for added in now[count:])


@pytest.mark.parametrize(("owner", "names"), ATTRIBUTES.items())
def test_released_attributes_are_still_there(owner, names):
    for name in names.split():
        assert find(f"{owner}.{name}") is not None


def test_a_loaded_game_has_what_it_had():
    game = storage.load_game(RELEASED / "autosave.tictac")
    assert (game.started.year, game.rules, game.result) == (2026, PRESETS["line-choice-3"], None)
    assert game.position == game.position_at(game.played) == game.position_at(game.root.end())
    assert [(each.name, each.level) for each in game.players] == [
        ("Fox", None),
        ("fox ", None),
        ("Hare", None),
    ]
    assert [game.player(mark).name for mark in range(3)] == ["fox ", "Hare", "Fox"]


def test_the_released_presets_are_unchanged():
    assert (
        PRESETS.items()
        >= {
            "3x3": Rules(3, 3, 3),
            "6x6": Rules(6, 6, 4),
            "11x11": Rules(11, 11, 5),
            "15x15": Rules(15, 15, 5),
            "line-choice": Rules(5, 5, 3, 2, True),
            "line-choice-3": Rules(6, 6, 3, 3, True),
        }.items()
    )
