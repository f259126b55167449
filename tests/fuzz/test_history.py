"""Damaged histories of each version. Only HistoryError may come out."""

import shutil
from contextlib import suppress

import pytest

from tests.fuzz.histories import damage, questions
from tests.storage.games import DATA
from tictac_desktop.storage.history.database import History, HistoryError

SAMPLES = (
    "history-1.sqlite",
    "history-2.sqlite",
    "history-5-match.sqlite",
    "released-1/history.sqlite",
)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.one_case
def test_a_damaged_history_raises_history_error_and_nothing_else(tmp_path, slow_rounds, name):
    history, answers, refusals = History(tmp_path / "data" / "history.sqlite"), 0, 0
    for rng in slow_rounds:
        shutil.rmtree(history.path.parent, ignore_errors=True)
        history.path.parent.mkdir()
        shutil.copyfile(DATA / "versions" / name, history.path)
        damage(history.path, rng)
        with suppress(HistoryError):
            for question in questions(history):
                try:
                    question()
                    answers += 1
                except HistoryError:
                    refusals += 1
    assert answers > refusals > 0
