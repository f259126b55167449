"""What version 1.0 promised to scripts. Lines may be added here, and never changed."""

import importlib
import inspect
from importlib.util import find_spec
from pathlib import Path

import pytest

from tictac_desktop import storage
from tictac_desktop.engine import PRESETS, Rules

ROOT = Path(__file__).parents[1]

# Each name with its arguments in order, `=` after those that may be left out.
CALLS = {
    "engine.IllegalMove": "move reason",
    "engine.UnreadableMove": "move reason",
    "engine.Line": "axis index",
    "engine.Square": "column row",
    "engine.Node": "move= parent=",
    "engine.Node.add": "self move",
    "engine.Node.end": "self stop=",
    "engine.Outcome": "winner runs=",
    "engine.Position": "rules",
    "engine.Position.after": "rules moves",
    "engine.Position.play": "self move",
    "engine.Position.refusal": "self move",
    "engine.Position.mark_at": "self square",
    "engine.Position.empty_squares": "self line=",
    "engine.Position.runs_through": "self square player",
    "engine.Rules": "columns rows target players= line_choice=",
    "engine.Rules.squares": "self line=",
    "engine.Rules.on_board": "self move",
    "engine.Rules.index": "self square",
    "engine.parse_move": "text",
    "ai.Solution": "winner marks",
    "ai.assess": "position seconds stop=",
    "ai.choose_move": "position level= seconds= seed= stop=",
    "ai.is_compiled": "",
    "ai.solve": "position seconds= stop=",
    "storage.RecordError": "cause place= partial=",
    "storage.load_game": "path",
}
ATTRIBUTES = {
    "engine": "MAX_SIDE MIN_SIDE MIN_TARGET PRESETS Axis Move Refusal Run",
    "ai": "LEVELS",
    "engine.Axis": "COLUMN ROW",
    "engine.Refusal": "UNREADABLE GAME_OVER OFF_BOARD TAKEN OUTSIDE_LINE LINE_FULL MUST_CHOOSE "
    "MUST_PLACE",
    "engine.Node": "path moves walk promote children comment move parent",
    "engine.Position": "rules cells marks outcome previous last_move moves choosing line to_place "
    "to_move legal_moves",
    "engine.Rules": "lines columns rows target players line_choice",
}
TOOLS = (
    "benchmark_coach benchmark_storage benchmark_window classic.fit classic.selfplay "
    "classic.verify line_choice_audit make_puzzles make_sounds match "
    "move_times screenshots search_speed translations uncompiled dev"
)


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
    game = storage.load_game(ROOT / "tests/data/versions/released-1/autosave.tictac")
    assert (game.starter, game.draws, game.seat(0), game.started.year) == (1, 0, 1, 2026)
    assert (game.id[:4], game.rules, game.outcome) == ("e39b", PRESETS["line-choice-3"], None)
    assert (game.begun, game.only_computers) == (True, False)
    assert game.position == game.position_at(game.played) == game.position_at(game.cursor)
    assert game.reaching(game.position, game.players, 1).root.end().moves() == game.played.moves()
    fox = game.player(2)
    assert (fox.name, fox.exported_name, fox.level, fox.wins) == ("Fox", "Fox", None, 1)


def test_the_released_presets_are_unchanged():
    assert (
        PRESETS.items()
        >= {
            "3x3": Rules(3, 3, 3),
            "6x6": Rules(6, 6, 4),
            "11x11": Rules(11, 11, 5),
            "line-choice": Rules(5, 5, 3, 2, True),
            "line-choice-3": Rules(6, 6, 3, 3, True),
        }.items()
    )


@pytest.mark.parametrize("tool", TOOLS.split())
def test_a_documented_tool_is_still_a_command(tool):
    assert '__name__ == "__main__"' in Path(find_spec(f"tools.{tool}").origin).read_text("utf-8")
