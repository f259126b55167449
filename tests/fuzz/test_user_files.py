"""Damaged settings and progress. Nothing is raised, nothing is lost, and a save reads back."""

import json
import shutil
from contextlib import suppress

import pytest

from tests.fuzz.mutation import mutant
from tests.fuzz.samples import full_games
from tests.storage.games import DATA
from tictac_desktop.engine import Square
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.training import Mistake, Training
from tictac_desktop.storage.user import progress
from tictac_desktop.storage.user.settings import OpenFile, Settings
from tictac_desktop.storage.user.values import ValuesFile

STUDY = full_games()["study"].position
MISTAKE = Mistake("m", STUDY.rules, STUDY.setup, STUDY.moves, (Square(4, 4),))
CURRENT = [
    Settings(engines={"Fake": "/bin/fake"}, table=("0a1b", 3), goal=3, clock=TimeControl(60, 2)),
]
SAMPLES = {
    "settings 1": (Settings, (DATA / "versions" / "settings-1.json").read_bytes()),
    "open file": (OpenFile, json.dumps(to_json(OpenFile("game.tictac", "0a1b", True))).encode()),
    **{
        type(each).__name__: (type(each), json.dumps({"version": 2, **to_json(each)}).encode())
        for each in CURRENT
    },
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_as_far_as_it_goes(tmp_path, rounds, name):
    (kind, sample), path, problems = SAMPLES[name], tmp_path / "user" / "file.json", set()
    for rng in rounds:
        shutil.rmtree(path.parent, ignore_errors=True)
        path.parent.mkdir()
        path.write_bytes(data := mutant(sample, [each for _, each in SAMPLES.values()], rng))
        file = ValuesFile(path, kind())
        assert data in [each.read_bytes() for each in path.parent.iterdir()]
        problems.add(file.problem and file.problem())
        file.change()
        assert ValuesFile(path, kind()).values == file.values
    assert len(problems) > 1


PROGRESS = [
    (DATA / "versions" / "progress-1.json").read_bytes(),
    progress.dumps({"0a1b": Training(("turns",), {"b": 2}, (MISTAKE,))}).encode(),
]


@pytest.mark.parametrize("sample", PROGRESS, ids=["1", "2"])
def test_damaged_progress_is_read_as_far_as_it_goes(rounds, sample):
    wholes = set()
    for rng in rounds:
        with suppress(NewerVersion):
            players, whole = progress.read(mutant(sample, PROGRESS, rng))
            wholes.add(whole)
            assert progress.read(progress.dumps(players).encode()) == (players, True)
    assert wholes == {True, False}
