"""Settings, the view, About, and leaving."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.actions import Command, setting_command
from tictac_desktop.ui.kit.styling import Styling

Key, Role = QKeySequence.StandardKey, QAction.MenuRole


class GeneralCommands(QObject):
    """Each dialog is imported when it is asked for, which keeps the start quick."""

    def __init__(
        self, window: QWidget, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(window)
        self._window, self._stored_settings, self._styling = window, stored_settings, styling

    def commands(self) -> list[Command]:
        window, stored_settings = self._window, self._stored_settings
        return [
            Command(
                "settings",
                self.tr("Se&ttings…"),
                self.open_settings,
                ("Ctrl+,",),
                role=Role.PreferencesRole,
            ),
            Command("quit", self.tr("&Quit"), window.close, ("Ctrl+Q",), role=Role.QuitRole),
            setting_command(stored_settings, "move_numbers", self.tr("Move &Numbers")),
            setting_command(stored_settings, "sound", self.tr("&Sound"), ("Ctrl+Shift+M",)),
            Command(
                "full_screen",
                self.tr("&Full Screen"),
                lambda: window.setWindowState(
                    window.windowState() ^ Qt.WindowState.WindowFullScreen
                ),
                ("F11", Key.FullScreen),
                checked=window.isFullScreen,
            ),
            Command("about", self.tr("&About TicTac"), self._about, role=Role.AboutRole),
        ]

    def open_settings(self, at: str = "theme") -> None:
        """`at` is the setting that gets the focus."""
        from tictac_desktop.ui.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._window, self._stored_settings, self._styling)
        dialog.open()
        dialog.show_setting(at)

    def _about(self) -> None:
        from tictac_desktop.ui.dialogs.about import AboutDialog

        AboutDialog(self._window, self._styling).open()
