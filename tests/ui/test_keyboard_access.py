"""What a screen reader's or a keyboard's user meets, as far as it shows without a desktop."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollBar,
    QWidget,
)


def focused_name():
    return QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(
        QAccessible.Text.Name
    )


def test_squares_and_headers_are_named_and_can_be_pressed(launch):
    app = launch("line-choice-3")
    for name in ("c3, empty", "Place", "column b", "b2, empty", "b2, empty", "row 6"):
        app.button(name).click()
    assert app.moves == "c3 b b2 6"
    app.play("a6")
    assert all(map(app.button, ["c3, X", "b2, O", "a6, triangle"]))
    app.press("Ctrl+Z")
    assert app.button("a6, empty")


def test_the_focus_follows_the_selection(launch):
    app = launch("line-choice")
    names = []
    for key in ("Up", "Left", "Return", "Up", "Up", "Esc"):
        app.press(key)
        names.append(focused_name())
    assert names == ["c3, empty", "b3, empty", "Board", "row 1", "row 2", "Board"]


def test_the_board_is_one_tab_stop(app):
    app.play("a1")
    app.press("Up")
    names = []
    for _ in range(3):
        app.press("Tab")
        names.append(focused_name())
    assert names == ["Home", "Fox, X, 0 wins", "Hare, O, 0 wins"]
    app.play("c3")  # Typing a move works from anywhere.
    assert app.moves == "a1 c3"


@pytest.mark.parametrize("command", ["add_player", "settings", "help", "about"])
@pytest.mark.one_case
def test_tab_reaches_every_control_of_a_dialog_and_each_has_a_name(app, command):
    app.command(command)
    kinds = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox)
    controls = {
        widget
        for widget in app.dialog.findChildren(QWidget)
        if isinstance(widget, kinds)
        and not isinstance(widget, QScrollBar)
        and widget.isVisible()
        and widget.isEnabled()
    }
    reached = set()
    for _ in range(30):
        app.press("Tab")
        assert focused_name()
        widget = QApplication.focusWidget()
        # The arrow keys move within a group of radio buttons.
        group = widget.group() if isinstance(widget, QAbstractButton) else None
        reached.update(group.buttons() if group else [widget])
    assert controls <= reached
    app.press("Esc")
    assert app.dialog is None


def test_a_shortcut_takes_the_keyboard_back_from_the_menu_bar(app):
    app.window.menuBar().setFocus()
    app.press("Ctrl+N", "Return", "Right", "Return")
    assert app.moves == "b2"
