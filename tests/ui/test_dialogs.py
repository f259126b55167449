import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel

from tictac_desktop import __version__
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.user.settings import Placing, Settings
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit.theme import DARK, LIGHT


def ground(window):
    return window.grab().toImage().pixelColor(8, 8).name()


def test_settings_apply_at_once_and_defaults_come_back(app):
    app.start("3x3", "b2", names=("Ann", ""))
    app.session.stored_settings.change(goal=3)
    app.command("settings")
    app.press("Right", "Right")
    assert ground(app.dialog) == DARK.window
    app.push("Move numbers on the marks")
    assert app.page.board.board.picture.move_numbers
    app.push("Table: Wood")
    assert app.session.settings.board_look == "wood"
    app.push("Select, then Place")
    assert app.session.settings.placing is Placing.CONFIRM
    app.push("Change the colour of Fox")
    app.dialog.setCurrentColor(QColor("#ff80ff"))
    app.push("OK")
    assert app.desktop.styling.theme.players[0] == "#ff80ff"
    app.push("Restore defaults")
    assert (ground(app.dialog), app.button("Theme: As the system").isChecked()) == (
        LIGHT.window,
        True,
    )
    settings = app.session.settings
    assert settings == Settings(goal=3, geometry=settings.geometry)


def test_a_text_size_keeps_the_keyboard_though_the_window_is_built_again(app):
    app.session.stored_settings.change(text_size=110)
    app.command("settings")
    app.press("Alt+X")
    assert QApplication.focusWidget().text() == "Normal"
    app.press("Right", "Right")
    assert app.session.settings.text_size == 150


def test_a_new_person_is_offered_a_free_face_and_picks_another_by_keyboard(app):
    roster = app.session.roster
    roster.add(Person("Ann", face="fox"))
    app.command("add_player")
    assert app.button("Owl").isChecked()  # The guests are Hare and Bear.
    app.type("Bo")
    app.press("Tab", "Left", "Down")
    assert (QApplication.focusWidget().text(), app.dialog.portrait.face) == ("Lion", "lion")
    app.press("Return")
    assert [(each.name, each.face) for each in roster.by_name] == [("Ann", "fox"), ("Bo", "lion")]
    app.command("players")
    app.push("Edit…")
    assert app.button("Fox").isChecked()
    app.push("Penguin")
    app.push("Save")
    assert roster.by_name[0].face == "penguin"


def test_a_guest_who_gets_a_name_keeps_their_face(app):
    app.open_card("Hare")
    app.choose("Name, colour and helps…")
    assert app.button("Hare").isChecked()


def test_the_list_of_players_adds_one(app):
    app.command("players")
    app.press("Space")
    app.type("Ann")
    app.press("Return")
    assert app.dialog.list.currentItem().text() == "Ann"


@pytest.mark.parametrize(
    ("keys", "answers"),
    [("Return", []), ("Esc", []), ("Tab Return", ["yes"]), ("Tab Tab Space", ["other"])],
)
@pytest.mark.one_case
def test_a_question_loses_nothing_to_a_stray_key(app, keys, answers):
    given, text = [], "Delete <b>it</b>? It is gone then."
    ask(app.window, text, "Yes", lambda: given.append("yes"), ("Or", lambda: given.append("other")))
    shown = [label.text() for label in app.dialog.findChildren(QLabel) if label.isVisible()]
    assert (" ".join(shown), app.dialog.accessibleDescription()) == (text, text)
    app.press(*keys.split())
    assert (given, app.dialog) == (answers, None)


def test_about_and_licences(app):
    app.command("about")
    assert f"TicTac {__version__}" in [label.text() for label in app.dialog.findChildren(QLabel)]
    app.push("Licences")
    assert "Qt" in app.dialog.page.toPlainText()


def test_light_high_contrast_can_be_picked_and_is_kept(launch):
    app = launch()
    app.command("settings")
    app.push("High contrast, light")
    app.push("Close")
    app.close()
    styling = launch().home.start.styling
    assert (styling.theme.high_contrast, styling.theme.dark) == (True, False)
