"""Applies the chosen theme to the whole application."""

from string import Template
from typing import ClassVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from tictac_desktop.assets import resource
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.theme import CONTRAST, DARK, LIGHT, LIGHT_CONTRAST, THEMES, TRAY, Theme


class Styling(QObject):
    """Qt's widgets follow the palette and style sheet. Those that paint themselves read `theme`."""

    changed = Signal()
    applied: ClassVar["Styling"]  # The application's, for a message that any code may put up.

    def __init__(
        self, stored_settings: StoredValues[Settings], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        Styling.applied = self
        self._stored_settings = stored_settings
        self._hints = hints = QApplication.styleHints()
        self._told: Qt.ColorScheme | None = None
        self._system_dark = _palette_is_dark()
        self._tell_scheme()
        self.theme = self._wanted()
        self.board_look = stored_settings.values.board_look
        QApplication.setPalette(_palette(self.theme))
        stored_settings.changed.connect(self._follow)
        # Queued, so that Qt has taken up the system's new palette by then.
        for signal in (hints.colorSchemeChanged, hints.accessibility().contrastPreferenceChanged):
            signal.connect(self._follow_system, Qt.ConnectionType.QueuedConnection)

    @property
    def animated(self) -> bool:
        return self._stored_settings.values.animations

    def theme_at(self, widget: QWidget) -> Theme:
        """The theme for the `Ground` that `widget` stands on."""
        return ground.theme if (ground := ground_under(widget)) else self.theme

    def restyle(self) -> None:
        """Apply the style sheet: once the first page is built, and again after a change of font.

        Under a sheet Qt styles a widget and all within it afresh each time that it gets a parent,
        which would double the time to build a page. And a sheet keeps the font that it first met.
        """
        _apply(self.theme)

    def _tell_scheme(self) -> None:
        """For what the system draws: title bars, and its own dialogs and menus."""
        chosen, schemes = THEMES.get(self._stored_settings.values.theme), Qt.ColorScheme
        # Unknown hands the choice back to the system.
        scheme = (
            schemes.Unknown if chosen is None else schemes.Dark if chosen.dark else schemes.Light
        )
        if scheme != self._told:
            self._told = scheme
            self._hints.setColorScheme(scheme)

    def _wanted(self) -> Theme:
        settings = self._stored_settings.values
        return (THEMES.get(settings.theme) or self._system_theme()).with_players(settings.colours)

    def _system_theme(self) -> Theme:
        scheme = self._hints.colorScheme()
        # Windows reports no scheme while its contrast is high, and some desktops never do.
        unknown = scheme == Qt.ColorScheme.Unknown
        dark = self._system_dark if unknown else scheme == Qt.ColorScheme.Dark
        if self._hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return CONTRAST if dark else LIGHT_CONTRAST
        return DARK if dark else LIGHT

    def _follow_system(self) -> None:
        QApplication.setPalette(QPalette())  # Which uncovers the system's.
        self._system_dark = _palette_is_dark()
        QApplication.setPalette(_palette(self.theme))
        self._follow()

    def _follow(self) -> None:
        self._tell_scheme()
        before = self.theme, self.board_look
        self.board_look = self._stored_settings.values.board_look
        if (theme := self._wanted()) != self.theme:
            self.theme = theme
            _apply(theme)
        if (self.theme, self.board_look) != before:
            self.changed.emit()


class Ground(QObject):
    """Gives a widget and our own widgets within it the night's colours, or the page's again."""

    def __init__(self, widget: QWidget, styling: Styling, night: bool) -> None:
        super().__init__(widget)
        self._widget, self._styling, self._night = widget, styling, night
        widget.setProperty("ground", self)
        styling.changed.connect(widget.update)

    @property
    def theme(self) -> Theme:
        return self._styling.theme.at_night if self._night else self._styling.theme

    def set_night(self, night: bool) -> None:
        if night != self._night:
            self._night = night
            self._widget.update()


def ground_under(widget: QWidget) -> Ground | None:
    under: QWidget | None = widget
    while under is not None:
        if isinstance(ground := under.property("ground"), Ground):
            return ground
        under = None if under.isWindow() else under.parentWidget()
    return None


def _palette_is_dark() -> bool:
    return QApplication.palette().window().color().lightness() < 128


def _apply(theme: Theme) -> None:
    sheet = Template(resource("controls.qss").read_text(encoding="utf-8")).substitute(
        theme._asdict(),
        outline=theme.outline,
        handle=theme.outline if theme.high_contrast else mix(theme.edge, theme.outline, 0.3),
        disabled=theme.disabled,
        bar=theme.window if theme.high_contrast else TRAY,
        on_bar=theme.at_night.quiet,
        track=theme.faded(theme.edge) if theme.high_contrast else theme.edge,
        wash=theme.tint(theme.accent),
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
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette
