"""What macOS and Windows would tell Qt, simulated."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QKeySequence, QStyleHints
from PySide6.QtWidgets import QApplication, QToolButton

from tests.driver import settle
from tictac_desktop.ui.kit.colours import contrast
from tictac_desktop.ui.kit.theme import CONTRAST, DARK, LIGHT, LIGHT_CONTRAST

Key, Scheme, Contrast = QKeySequence.StandardKey, Qt.ColorScheme, Qt.ContrastPreference


@pytest.mark.parametrize("preset", [None, "3x3"])
def test_tab_reaches_the_buttons_of_a_default_mac(qapp, launch, preset):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app, reached = launch(preset), set()
    for _ in range(25):
        app.press("Tab")
        reached.add(QApplication.focusWidget())
    names = ("Home", "Hint", "More", "Moves") if preset else ("Play", "New player", "Learn")
    assert set(map(app.button, names)) <= reached


def test_menus_show_the_standard_keys_of_a_mac(monkeypatch, launch):
    mac = {Key.Redo: "Ctrl+Shift+Z", Key.FullScreen: "Meta+Ctrl+F", Key.HelpContents: "Ctrl+?"}
    here = QKeySequence.keyBindings
    monkeypatch.setattr(
        QKeySequence,
        "keyBindings",
        lambda key: [QKeySequence(mac[key])] if key in mac else here(key),
    )
    commands = launch().window.commands
    shown = [commands[name].shortcut() for name in ("redo", "full_screen", "help")]
    assert shown == list(map(QKeySequence, mac.values()))
    assert QKeySequence("Ctrl+Y") in commands["redo"].shortcuts()


def test_the_arrow_keys_are_enough_to_step_through_a_game(app):
    app.play("a1 b2 c3")
    seen = []
    for key in ("Ctrl+Left", "Ctrl+Shift+Left", "Ctrl+Right", "Ctrl+Shift+Right"):
        app.press(key)
        seen.append(app.moves)
    assert seen == ["a1 b2", "", "a1", "a1 b2 c3"]


class System:
    """Stands in for a platform with colour schemes, which the offscreen one is not."""

    def __init__(self, monkeypatch):
        self.scheme, self.contrast, self.asked = Scheme.Light, Contrast.NoPreference, Scheme.Unknown
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: self.in_force)
        monkeypatch.setattr(
            QStyleHints, "setColorScheme", lambda _, it: vars(self).update(asked=it)
        )
        monkeypatch.setattr(QAccessibilityHints, "contrastPreference", lambda _: self.contrast)

    @property
    def in_force(self):
        return self.scheme if self.asked == Scheme.Unknown else self.asked

    def set_scheme(self, scheme):
        self.scheme = scheme
        QApplication.styleHints().colorSchemeChanged.emit(self.in_force)
        settle()

    def set_contrast(self, wish):
        self.contrast = wish
        QApplication.styleHints().accessibility().contrastPreferenceChanged.emit(wish)
        settle()


@pytest.fixture
def system(monkeypatch):
    return System(monkeypatch)


def test_the_systems_contrast_is_followed_at_the_start_and_after(system, launch):
    system.contrast = Contrast.HighContrast
    app = launch("3x3")
    assert app.desktop.styling.theme == LIGHT_CONTRAST
    system.set_scheme(Scheme.Dark)
    assert (app.desktop.styling.theme, app.colour_at("a1")) == (CONTRAST, "#000000")
    system.set_contrast(Contrast.NoPreference)
    assert (app.desktop.styling.theme, app.colour_at("a1")) == (DARK, "#fff9ec")
    assert QApplication.palette().window().color().name() == DARK.window


def test_qt_is_told_of_a_chosen_theme_and_otherwise_left_to_the_system(system, launch):
    app, seen = launch("3x3"), []
    for theme in ("dark", "light", "contrast", "system"):
        app.session.stored_settings.change(theme=theme)
        seen.append(system.asked)
    assert seen == [Scheme.Dark, Scheme.Light, Scheme.Dark, Scheme.Unknown]
    assert app.desktop.styling.theme == LIGHT


def test_a_system_without_a_scheme_is_not_judged_by_our_own_palette(system, launch):
    app = launch("3x3")
    system.set_scheme(Scheme.Dark)
    system.contrast = Contrast.HighContrast
    system.set_scheme(Scheme.Unknown)  # As Windows reports then. Its palette here is light.
    assert app.desktop.styling.theme == LIGHT_CONTRAST


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_file_dialogs_arrows_stand_out(app, theme):
    app.session.stored_settings.change(theme=theme)
    app.command("open")
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = app.dialog.findChild(QToolButton, name).icon().pixmap(24).toImage()
        pixels = [
            image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())
        ]
        inks = {each.name() for each in pixels if each.alpha() == 255}
        assert min(contrast(ink, app.desktop.styling.theme.window) for ink in inks) >= 3
