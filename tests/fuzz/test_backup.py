"""Damaged backups. One is refused with a RecordError, or restored with no harm to what is here."""

import json
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import pytest

from tests.fuzz.histories import damage, questions
from tests.fuzz.mutation import mutant, with_other_bytes
from tests.fuzz.samples import full_games
from tests.storage.games import DATA, everything, game_of
from tictac_desktop.engine import Player
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.storage import backup
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.errors import HistoryError, RecordError
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.user.settings import Settings


@pytest.fixture
def sample(tmp_path):
    shutil.copyfile(DATA / "versions" / "history-5-match.sqlite", tmp_path / "there.sqlite")
    path, settings = tmp_path / "sample", Settings(goal=3, clock=TimeControl(60, 2))
    backup.write(path, History(tmp_path / "there.sqlite"), settings, full_games()["evening"])
    return path


def damaged(sample, part, rng):
    """A copy with one file in it damaged, under a checksum that is right, or else the zip."""
    path = sample.with_name("mutant")
    if part == "zip":
        path.write_bytes(with_other_bytes(sample.read_bytes(), [sample.read_bytes()], rng))
        return path
    with zipfile.ZipFile(sample) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if part == "history.sqlite":
        path.write_bytes(parts[part])
        damage(path, rng)
        parts[part] = path.read_bytes()
    else:
        parts[part] = mutant(parts[part], [parts[part]], rng)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize("part", ["zip", "history.sqlite", "settings.json", "autosave.tictac"])
@pytest.mark.one_case
def test_a_damaged_backup_is_refused_or_restored_without_harm(tmp_path, sample, slow_rounds, part):
    ours = History(tmp_path / "ours.sqlite")
    players = [Player(ours.people.adopt(name)) for name in ("Otter", "Wren")]
    ours.keep(game := game_of("a1 a2 b1 b2 c1", players=players))
    outcomes = set()
    for path in chain([sample], (damaged(sample, part, rng) for rng in slow_rounds)):
        shutil.rmtree(tmp_path / "data", ignore_errors=True)
        (tmp_path / "data").mkdir()
        history = History(shutil.copyfile(ours.path, tmp_path / "data" / "history.sqlite"))
        try:
            found = backup.read(path)
        except RecordError as error:
            outcomes.add(str(error))
            continue
        assert json.dumps(to_json(replace(Settings(), **found.settings)))
        with suppress(HistoryError):
            backup.namesakes(found, history)
            backup.restore(found, history)
            outcomes.add("restored")
        assert everything(history.load(game.id)) == everything(game)
        for question in questions(history):
            try:
                question()
            except HistoryError as error:  # A damaged game is kept, and spoils nothing else.
                assert "That game is damaged" in str(error)  # noqa: PT017
    assert outcomes > {"restored"}
