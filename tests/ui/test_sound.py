import wave

import pytest

from tictac_desktop.assets import resource
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import PRESETS, Game, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.shell.sound import CUES, cue_for
from tools import make_sounds


@pytest.mark.parametrize(
    ("preset", "moves", "cue"),
    [
        ("line-choice", "c3", "place"),
        ("line-choice", "c3 b", "choose"),
        ("3x3", "a1 a2 b1 b2 c1", "win"),
        ("3x3", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "draw"),
    ],
)
def test_each_kind_of_move_has_its_cue(preset, moves, cue):
    game = Game.reaching(Position.after(PRESETS[preset], moves.split()), Match.of_guests(2))
    assert cue_for(GameModel(game), ended=game.result is not None) == cue
    game.match = Match(game.players, goal=1)
    assert cue_for(GameModel(game), ended=game.result is not None) == cue.replace("win", "match")


@pytest.mark.parametrize("cue", CUES)
def test_the_shipped_cues_are_what_the_tool_makes_and_end_in_silence(tmp_path, cue):
    def samples(path):
        with wave.open(str(path)) as file:
            return memoryview(file.readframes(file.getnframes())).cast("h").tolist()

    make_sounds.write(tmp_path / "made.wav", make_sounds.CUES[cue])
    shipped = samples(resource("sounds", f"{cue}.wav"))
    assert shipped == pytest.approx(samples(tmp_path / "made.wav"), abs=1)
    assert max(map(abs, shipped[:1] + shipped[-50:])) < 50
