"""A kind that brings only its rules, in the real window and with the real thinking process."""

import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.kinds import oracle, toy
from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.user.settings import ENGINE
from tictac_desktop.ui.history import texts

pytestmark = pytest.mark.usefixtures("steady_thinking")


@pytest.fixture
def haste():
    """The general search asks the time ten times as often as the others."""
    return 0.1


O_LOSES = "b2 a1 c3 a2 c2 a3"


@pytest.fixture
def app(toys, launch, monkeypatch, tmp_path):
    """At Home. Python imports `sitecustomize` as it starts, which gives the child the toy too."""
    (tmp_path / "site").mkdir()
    script = """if True:
        from tests.kinds import toy
        from tictac_desktop.ai.coach.hints import hint
        toy.add(toy.Avoid())
        hint.__defaults__ = (25, None)  # Seconds enough to solve the toy on any machine.
    """
    (tmp_path / "site" / "sitecustomize.py").write_text(script)
    root = Path(__file__).parents[2]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join((str(tmp_path / "site"), str(root))))
    return launch()


def start(app, *table, **options):
    rules = Rules(3, 3, 3, kind="avoid")
    app.session.stored_settings.change(table=table, rules=rules, **options)
    app.command("start")
    assert app.game.rules == rules


def through_dialog(app, command, path):
    app.command(command)
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    app.press("Return")


def test_the_toy_is_short():
    assert len(Path(toy.__file__).read_text(encoding="utf-8").splitlines()) < 60


def test_the_computer_plays_it_and_punishes_a_corner(app):
    start(app, 6)
    while app.game.result is None:
        app.burst(str(app.model.position.legal_moves()[0]))
        app.wait_until(lambda: app.game.result or app.model.position.to_move == 0)
    assert app.prompt.startswith("Sage wins! / Fox made three in a row, from ")


def test_a_hint_is_true_of_it(app):
    start(app)
    app.command("hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    app.command("hint")
    assert app.prompt.endswith(" / Hint: b2 holds the draw, and nothing does better.")


def test_it_is_saved_reopened_kept_and_reviewed(app, launch, folders, tmp_path):
    start(app)
    app.play(O_LOSES)
    ending = "Fox wins! / Hare made three in a row, from a1 to a3."
    assert (app.prompt, app.page.prompt.title.text()) == (ending, "a3 decided it")
    through_dialog(app, "save", tmp_path / "toy.tictac")
    app.close()

    history = History(folders.history)
    (entry,) = history.entries(history.ids())
    app = launch(file=tmp_path / "toy.tictac")
    words = texts.kind_name(entry.rules), texts.result(entry), texts.reason(entry)
    assert words == ("Avoid three · 3×3", "Fox won", "6 marks")
    ending = ending.replace("/", "/ a3 decided it.")  # A record has no result card.
    assert (app.game.rules.kind, app.moves, app.prompt) == ("avoid", O_LOSES, ending)
    app.command("review")
    app.wait_until(lambda: app.activities.activity.review)
    finding, before = app.activities.activity.finding, app.model.position.previous
    assert (finding.decisive, finding.proved, finding.player) == (True, True, 1)
    scores = [oracle.score(before.play(move), 1) for move in (finding.played, finding.better)]
    assert scores == [-1, 0]
    assert f": Hare chose {finding.played} / " in app.prompt


def test_it_is_copied_and_pasted_as_text(app):
    start(app)
    app.play("b2 a1")
    app.command("copy")
    assert QApplication.clipboard().text().startswith("TicTac: Avoid three, 3x3")
    app.start("6x6")
    app.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert (app.game.rules.kind, app.moves) == ("avoid", "b2 a1")


def test_the_window_offers_only_what_it_can_do(app):
    engine = ENGINE + "Rex"
    start(app, 1, 2, engine, engines={"Rex": "rex"}, even_start=True, swap2=True)
    game = app.game
    assert (game.dealt, game.match.even_start, game.swap2) == (0, False, None)
    assert [each.level for each in game.match.players] == [1, 2, 6]
    assert not app.window.commands["editor"].isEnabled()


def test_a_club_file_refuses_it_by_name(app):
    start(app)
    app.command("export_sgf")
    assert "SGF has no way to record a game of Avoid three" in app.dialog.text()
