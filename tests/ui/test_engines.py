"""Outside engines in the real window, played by small real programs."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ai.gomocup.fake_engine import FakeEngine, needs_scripts
from tictac_desktop.controller.thinking.thinker import STARTING_SECONDS
from tictac_desktop.engine import PRESETS, Game, Player, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.formats import native

pytestmark = needs_scripts


def add(app, program):
    app.command("settings")
    app.push("Outside engines…")
    dialog = app.dialog
    app.push("Add…")
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(program))
    app.press("Return")
    app.wait_until(lambda: not dialog.news.text().startswith("Trying"))
    news = dialog.news.text()
    app.press("Esc", "Esc")
    return news


def seat(app, engine):
    app.session.stored_settings.change(engines={"Fake": engine.program})
    app.activities.play(Game(PRESETS["15x15"], Match((Player(), Player(engine="Fake")))))


def pick_at_home(app, name, *options):
    for button in ("Home", "Five in a row", "Computer: Pip"):
        app.push(button)
    app.set_options("15×15", f"Robot: {name}", *options)


def test_an_engine_is_added_takes_a_seat_and_ends_with_the_app(app, tmp_path):
    engine = FakeEngine(tmp_path / "pbrain-fake")
    assert add(app, engine.program).startswith("Fake One can now be picked")
    pick_at_home(app, "Fake One")
    app.push("Play")
    app.play("h8")
    app.wait_until(lambda: app.turn.open)
    assert (app.moves, app.seated[1], engine.is_running()) == ("h8 a15", "Fake One", True)
    assert engine.program not in app.session.autosave.path.read_text()
    app.close()
    assert engine.ends_soon()


def test_an_engine_ends_once_no_game_needs_it(app, tmp_path):
    seat(app, engine := FakeEngine(tmp_path / "pbrain-fake"))
    app.play("h8")
    app.wait_until(lambda: app.turn.open)
    app.start("3x3")
    app.wait_until(lambda: not engine.is_running())
    assert app.notice == ""


def test_what_is_no_engine_is_not_added(app, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    assert add(app, tmp_path / "notes.txt").startswith("notes.txt cannot be started.")
    assert app.session.settings.engines == {}


@pytest.mark.parametrize(
    ("quirk", "words"),
    [
        ("def think(): os._exit(3)", "Fake has crashed."),
        ("def think(): say('7,7')", "Fake made an illegal move"),
        ("def think():\n while True: say('x' * 9999)", "Fake sent far too much text"),
    ],
)
@pytest.mark.one_case
def test_a_failing_engine_pauses_the_game_and_loses_nothing(app, tmp_path, quirk, words):
    seat(app, FakeEngine(tmp_path / "pbrain-fake", quirk))
    app.play("h8")
    app.wait_until(lambda: app.notice)
    assert (app.notice.startswith(words), app.prompt.startswith("Paused")) == (True, True)
    app.open_card("Fake")
    app.choose("Take the seat")
    app.play("h9")
    assert len(app.saved.position.moves) == 2


def test_a_file_starts_no_program(app, tmp_path):
    engine = FakeEngine(tmp_path / "pbrain-fake")
    app.session.stored_settings.change(engines={"Fake": engine.program})
    for name in ("Fake", engine.program):
        game = Game(PRESETS["15x15"], Match((Player(engine=name), Player())))
        (tmp_path / "theirs.tictac").write_text(native.dumps(game))
        app.open_file(tmp_path / "theirs.tictac")
        assert (app.prompt.startswith("Paused"), app.thinking) == (True, False)
    app.push("Resume")
    assert ("There is no engine called" in app.notice, app.thinking) == (
        True,
        False,
    )


def test_masters_thinking_time_can_be_set(app, tmp_path):
    app.command("settings")
    app.dialog.controls["master_seconds"].setFocus()
    app.press("Up", "Up", "Esc")
    app.start("15x15", "h8", levels=(None, 6))
    assert (
        app.activities.computer.thinker.watchdog.interval() == 3900 + 5000 + STARTING_SECONDS * 1000
    )


@pytest.mark.parametrize("buttons", [["3×3"], ["Line choice"], ["Fox", "Hare"]])
@pytest.mark.long
def test_home_seats_an_engine_only_in_a_game_that_it_can_play(app, buttons):
    for name in ("Fox", "Hare"):
        app.session.roster.add(Person(name))
    app.session.stored_settings.change(engines={"Fake": "pbrain-fake"})
    pick_at_home(app, "Fake")
    for button in (*buttons, "Options"):
        app.push(button)
    assert "Master stands in for Fake" in app.home.note.text()
    assert "Fake" not in [chip.text() for chip in app.dialog.options.rows["level 0"].chips]
    app.push("Play")
    assert "Sage" in app.seated
    app.open_card("Sage")
    with pytest.raises(ValueError, match="not enough values"):
        app.choose("Level", "Fake")
    QApplication.activePopupWidget().close()


def test_an_engine_has_its_seat_back_with_its_game_but_not_in_another_set_up(app):
    app.session.stored_settings.change(engines={"Fake": "pbrain-fake"})
    pick_at_home(app, "Fake")
    for button in ("3×3", "Five in a row"):
        app.push(button)
    assert app.button("Computer: Fake").isChecked()
    game = app.session.choices.game_from(Position(PRESETS["6x6"]), alone=False)
    assert [(each.engine, each.level) for each in game.players] == [("", None), ("", 6)]


@pytest.mark.long
def test_an_engine_without_swap2_plays_a_game_that_opens_with_it(app, tmp_path):
    engine = FakeEngine(tmp_path / "pbrain-fake")
    app.session.stored_settings.change(engines={"Fake": engine.program})
    pick_at_home(app, "Fake", "Swap2", "Who starts: Fake")
    app.push("Play")
    app.wait_until(lambda: app.model.duty.choices)
    app.push("Take X")
    app.wait_until(lambda: app.turn.open)
    assert (app.moves.split()[3:], app.notice) == (["a15"], "")
