import wave

import pytest

from tictac_desktop.assets import resource
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import PRESETS, Game, Player, Position
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.shell.sound import cue_for
from tictac_desktop.ui.tables import TABLES
from tools import make_sounds


@pytest.mark.parametrize(
    ("preset", "moves", "cue"),
    [
        ("line-choice", "c3", "tock"),
        ("line-choice", "c3 b", "choose"),
        ("3x3", "a1 a2 b1 b2 c1", "win"),
        ("3x3", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "draw"),
    ],
)
def test_each_kind_of_move_has_its_cue(preset, moves, cue):
    game = Game.reaching(Position.after(PRESETS[preset], moves.split()), Match.of_guests(2))
    ended = game.result is not None
    assert cue_for(GameModel(game), ended, "tock") == cue
    game.match = Match(game.players, goal=1)
    assert cue_for(GameModel(game), ended, "tock") == cue.replace("win", "match")


@pytest.mark.parametrize(
    ("levels", "cue"), [((3, None), "loss"), ((None, 3), "win"), ((3, 3), "win")]
)
def test_only_a_loss_to_the_computer_is_gentle(levels, cue):
    players = tuple(Player(level=level) for level in levels)
    game = Game.reaching(
        Position.after(PRESETS["3x3"], ["a1", "a2", "b1", "b2", "c1"]), Match(players)
    )
    assert cue_for(GameModel(game), True, "tock") == cue


def test_each_table_has_a_sound_of_its_own(app):
    heard = []
    for name, preset in (*((name, "3x3") for name in TABLES), ("wood", "15x15")):
        app.session.stored_settings.change(board_look=name, sound=True)
        app.start(preset)
        app.desktop.sounds.wait.stop()  # The new table is about to be heard.
        app.desktop.sounds.cue = ""
        app.play("b2")
        heard.append(app.desktop.sounds.cue)
    assert heard == ["tock", "pencil", "chalk", "knock", "stone"]
    assert set(heard) <= make_sounds.CUES.keys()


def test_a_finished_lesson_sounds_like_a_star(app):
    app.session.stored_settings.change(sound=True)
    app.command("lessons")
    app.activities.activity.open(1)
    app.play("a2")
    assert app.desktop.sounds.cue == "star"


def test_a_clock_ticks_only_in_its_last_seconds(app):
    app.session.stored_settings.change(sound=True)
    app.activities.play(Game(PRESETS["3x3"], Match.of_guests(2), clock=TimeControl(30)))
    app.play("b2")
    app.wait(19.5)
    assert app.desktop.sounds.cue == "tock"
    app.wait(2)
    assert app.desktop.sounds.cue == "tick"


@pytest.mark.parametrize("cue", make_sounds.CUES)
@pytest.mark.one_case
def test_the_shipped_cues_are_what_the_tool_makes_and_end_in_silence(tmp_path, cue):
    def samples(path):
        with wave.open(str(path)) as file:
            return memoryview(file.readframes(file.getnframes())).cast("h").tolist()

    make_sounds.write(tmp_path / "made.wav", cue)
    shipped = samples(resource("sounds", f"{cue}.wav"))
    assert shipped == pytest.approx(samples(tmp_path / "made.wav"), abs=1)
    assert max(map(abs, shipped[:1] + shipped[-50:])) < 50
