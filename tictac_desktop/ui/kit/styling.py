"""Applies the chosen theme to the whole application."""

from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from tictac_desktop.assets import resource
from tictac_desktop.controller.preferences import Preferences
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.theme import DARK, LIGHT, THEMES, Theme


class Styling(QObject):
    """Qt's widgets follow the palette and style sheet. Those that paint themselves read `theme`."""

    changed = Signal()

    def __init__(self, preferences: Preferences[Settings], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        # Read before our own palette replaces it, for desktops that report no colour scheme.
        self._started_dark = QApplication.palette().window().color().lightness() < 128
        self.theme = self._wanted()
        QApplication.setPalette(_palette(self.theme))
        preferences.changed.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def restyle(self) -> None:
        """Apply the style sheet: once the first page is built, and again after a change of font.

        Under a sheet Qt styles a widget and all within it afresh each time that it gets a parent,
        which would double the time to build a page. And a sheet keeps the font that it first met.
        """
        _apply(self.theme)

    def _wanted(self) -> Theme:
        settings, scheme = self._preferences.values, QApplication.styleHints().colorScheme()
        unknown = scheme == Qt.ColorScheme.Unknown
        dark = self._started_dark if unknown else scheme == Qt.ColorScheme.Dark
        return THEMES.get(settings.theme, DARK if dark else LIGHT).with_players(settings.colours)

    def _follow(self) -> None:
        if (theme := self._wanted()) != self.theme:
            self.theme = theme
            _apply(theme)
            self.changed.emit()


def _apply(theme: Theme) -> None:
    sheet = Template(resource("controls.qss").read_text(encoding="utf-8")).substitute(
        theme._asdict(),
        outline=theme.outline,
        disabled=theme.disabled,
        icons=resource("icons").as_posix(),
        shade="dark" if theme.dark else "light",
    )
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet)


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
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette
