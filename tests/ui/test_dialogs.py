from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from tictac_desktop import __version__
from tictac_desktop.storage.user.settings import Settings


def test_settings_apply_at_once_and_defaults_come_back(app):
    app.start("3x3", "b2", names=("Ann", ""))
    app.session.stored_settings.change(goal=3)
    app.command("settings")
    app.press("Down", "Down")
    assert app.desktop.styling.theme.dark
    app.push("Move numbers on the marks")
    assert app.page.board.board.picture.move_numbers
    app.push("Change the colour of Player 1")
    app.dialog.setCurrentColor(QColor("#ff80ff"))
    app.push("OK")
    assert app.desktop.styling.theme.players[0] == "#ff80ff"
    app.push("Restore defaults")
    assert not app.desktop.styling.theme.dark
    settings = app.session.settings
    assert settings == Settings(goal=3, geometry=settings.geometry)


def test_help_about_and_licences(app):
    app.press("F1")
    assert "choose the row or column" in app.dialog.page.toPlainText()
    app.press("Esc")
    app.command("about")
    assert f"TicTac {__version__}" in [label.text() for label in app.dialog.findChildren(QLabel)]
    app.push("Licences")
    assert "Qt" in app.dialog.page.toPlainText()
