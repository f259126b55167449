"""Keyboards without Latin letters. The events are those that X11 sends under each layout."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.driver import settle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="numbers the keys as Linux does")
Held = Qt.KeyboardModifier
CTRL, SHIFT, ALT = Held.ControlModifier, Held.ShiftModifier, Held.AltModifier
PLACES = {"3": 12, "a": 38, "f": 41, "z": 52, "c": 54, ",": 59}
ES, YA, A, BE, EF = "\u0441", "\u044f", "\u0430", "\u0431", "\u0444"  # On c, z, f, comma and a.


def press(app, character, place, held=Held.NoModifier):
    key = ord(character.upper())
    event = QKeyEvent(QEvent.Type.KeyPress, key, held, PLACES[place], 0, 0, character)
    QApplication.sendEvent(app.focus().windowHandle(), event)
    settle()


@pytest.mark.parametrize(
    ("letter", "digit"),
    [(ES, "3"), ("\u03c8", "3"), ("\u05d1", "3"), ("\u0632", "\u06f3")],
    ids=["Russian", "Greek", "Hebrew", "Persian"],
)
@pytest.mark.long
def test_a_move_is_typed_by_the_places_of_its_keys(app, letter, digit):
    app.button("Home").setFocus()
    press(app, letter, "c")
    press(app, digit, "3")
    app.press("Return")
    assert app.moves == "c3"


def test_a_latin_layout_keeps_its_own_order(launch):
    app = launch("15x15")
    press(app, "j", "c")  # Dvorak.
    assert app.turn.typed == "j"


def test_shortcuts_and_menus_work(app):
    app.play("a1 b2")
    press(app, YA, "z", CTRL)
    assert app.moves == "a1"
    press(app, YA, "z", CTRL | SHIFT)
    assert app.moves == "a1 b2"
    press(app, BE, ",", CTRL)
    assert app.dialog.windowTitle() == "Settings"
    app.press("Esc")
    press(app, A, "f", ALT)
    assert QApplication.activePopupWidget().title() == "&File"
    QApplication.activePopupWidget().close()


def test_a_text_field_gets_the_letters_and_its_own_shortcuts(app):
    app.command("add_player")
    field = app.dialog.focusWidget()
    press(app, YA, "z")
    press(app, EF, "a", CTRL)
    assert field.selectedText() == YA
