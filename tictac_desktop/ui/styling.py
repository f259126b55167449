"""Applies the chosen theme to the whole application."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from tictac_desktop.controller.preferences import Preferences
from tictac_desktop.storage.settings import Settings
from tictac_desktop.ui.theme import DARK, LIGHT, THEMES, Theme, mix


class Styling(QObject):
    """Standard widgets follow the palette. Those that paint themselves read `theme`.

    There is no style sheet: it would slow every repaint, and Fusion's controls keep their focus
    marks and scale with the font without one.
    """

    changed = Signal()

    def __init__(self, preferences: Preferences[Settings], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        # Read before our own palette replaces it, for desktops that report no colour scheme.
        self._started_dark = QApplication.palette().window().color().lightness() < 128
        QApplication.setStyle("Fusion")
        self.theme = self._wanted()
        QApplication.setPalette(_palette(self.theme))
        preferences.changed.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def _wanted(self) -> Theme:
        settings, scheme = self._preferences.values, QApplication.styleHints().colorScheme()
        unknown = scheme == Qt.ColorScheme.Unknown
        dark = self._started_dark if unknown else scheme == Qt.ColorScheme.Dark
        return THEMES.get(settings.theme, DARK if dark else LIGHT).with_players(settings.colours)

    def _follow(self) -> None:
        if (theme := self._wanted()) != self.theme:
            self.theme = theme
            QApplication.setPalette(_palette(theme))
            self.changed.emit()


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.edge, (role.Mid,)),
        (theme.text, texts),
        (theme.quiet, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.card, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        disabled = mix(theme.card, theme.quiet, 0.65)
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(disabled))
    return palette
