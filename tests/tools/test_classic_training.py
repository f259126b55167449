import json
import math

import numpy as np
import pytest

from tests.ai.searches.classic.reference import ample
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.cells import square_of
from tictac_desktop.ai.searches.classic.scores import WIN, expected_result
from tictac_desktop.ai.searches.classic.weights import load_weights
from tictac_desktop.engine import Position, Rules
from tools.classic import fit, layers, selfplay, tune
from tools.classic.model import Model
from tools.classic.positions import FADING, HINDSIGHT, chances_of, read_positions, tensions_of
from tools.classic.selfplay import SelfPlayed

QUICK = ["--nodes=40", "--side=11", "--variant=renju"]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "games.jsonl"
    selfplay.main([str(path), "--games=6", *QUICK])
    return path


def loss_of(model, data):
    batch = np.arange(len(data.chance))
    return model.slopes(data, batch, np.zeros_like(batch))[0]


def test_self_play_goes_on_where_it_was_cut_off(games, tmp_path):
    first, second = games.read_bytes().splitlines(keepends=True)[:2]
    cut = tmp_path / "cut.jsonl"
    cut.write_bytes(first + second[:40])
    selfplay.main([str(cut), "--games=3", *QUICK])
    lines = cut.read_bytes().splitlines(keepends=True)
    assert lines[0] == first
    assert len({tuple(json.loads(line)["cells"]) for line in lines}) == len(lines) == 3


def test_a_value_learns_from_later_ones_only_along_the_best_moves():
    game = SelfPlayed(15, "freestyle", [40, 41, 42, 43], [40, 99, 42, 43], [0, 0, 0, 7 - WIN])
    assert chances_of(game) == pytest.approx([0.5, 0.5, (1 + HINDSIGHT) / 2, 0])


def test_tension_is_the_largest_lead_to_come_and_fades_with_distance():
    game = SelfPlayed(15, "freestyle", [40, 41, 42, 43], [40, 41, 42, 43], [0, 0, 7 - WIN, 0])
    assert tensions_of(game) == pytest.approx([FADING**2, FADING, 1, 0])


def check_scores(model, data, games, path, stride):
    """Assert that the search scores positions as `model` does, and give those scores."""
    model.weights().save(path)
    rules = Rules(11, 11, 5, variant="renju")
    brain, results = Brain(rules, load_weights(path)), []
    for line in games.read_text("ascii").splitlines():
        game = SelfPlayed(**json.loads(line))
        for ply in np.flatnonzero(game.best):
            brain.load(Position.after(rules, map(square_of, game.cells[:ply])), ample())
            results.append(expected_result(brain.evaluation.score()))
    for index in range(0, len(results), stride):
        error = model.slopes(data, np.array([index]), np.array([0]))[0].evaluation
        wanted = 2 * data.chance[index] - 1
        assert abs(results[index] - wanted) == pytest.approx(math.sqrt(error), abs=0.05)
    return results[::stride]


@pytest.mark.long
def test_the_search_computes_what_was_fitted(games, tmp_path):
    data = read_positions([games])
    model = fit.fit(data, epochs=60)
    fitted, untrained = loss_of(model, data), loss_of(Model(), data)
    assert fitted.evaluation < untrained.evaluation / 3
    assert fitted.move_order < untrained.move_order * 0.8
    check_scores(model, data, games, tmp_path / "weights", stride=7)


def test_the_search_computes_what_a_random_model_does(games, tmp_path, monkeypatch):
    for name, value in vars(layers).copy().items():  # Numba takes longer than a few positions do.
        if hasattr(value, "py_func"):
            monkeypatch.setattr(layers, name, value.py_func)
    data, model = read_positions([games]), Model()
    model.parameters.outputs[:] *= 5
    scores = check_scores(model, data, games, tmp_path / "weights", len(data.chance) // 3)
    assert max(scores) - min(scores) > 0.2  # Or any search would be near enough.


def test_tuning_resumes_and_prints_every_margin(tmp_path, capsys):
    journal = tmp_path / "journal"
    for pairs in 2, 5:
        tune.main([str(journal), f"--pairs={pairs}", "--nodes=20"])
    rows = journal.read_text("ascii").splitlines()
    assert len(rows) == 5
    assert "singular_margin = " in capsys.readouterr().out
