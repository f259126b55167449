"""The app on the desktop: its look, and its window in the current language and text size."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialog

from tictac_desktop.assets import resource
from tictac_desktop.controller.instance import Request
from tictac_desktop.controller.session import Session
from tictac_desktop.engine import PRESETS
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import application_font
from tictac_desktop.ui.kit.keys import LatinShortcuts
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.sound import Sounds
from tictac_desktop.ui.shell.window import MainWindow


class Desktop(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        QApplication.setWindowIcon(QIcon(str(resource("icons", "tictac.svg"))))
        QApplication.styleHints().tabFocusBehaviorChanged.connect(self._let_tab_reach_all)
        self._let_tab_reach_all()
        self._shortcuts = LatinShortcuts(self)
        self._system_font = QApplication.font()
        self._built_for = self._size_text()
        self.styling = Styling(session.stored_settings, self)
        self.sounds = Sounds(session.activities, session.stored_settings, self)
        self.window = MainWindow(session, self.styling)
        # Queued, because the change comes from a dialog that goes with the old window.
        session.stored_settings.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)

    def begin(self, request: Request) -> None:
        """Show the window with what was asked for, or a match that is under way, or Home."""
        session, match_activity = self.session, self.session.match_activity
        if request.preset or not match_activity.has_game:
            session.activities.shelf.bring_back()
        if request.preset:
            if match_activity.score_at_stake:  # The flag promises a game at once, so it cannot ask.
                text = self.tr("The last match ({score}) is in History, and can go on from there.")
                session.notices.post(
                    text.format(score=wording.score_line(match_activity.model.match))
                )
            self.window.switcher.go_on(session.choices.plain_game(PRESETS[request.preset]))
        if match_activity.has_game and match_activity.match_winner is None:
            session.activities.enter(match_activity)
        self.window.pages.build()
        self.styling.restyle()
        self.window.present()
        if request.file is not None:
            self.open_file(request.file)

    def answer(self, request: Request) -> None:
        """Do what a second launch was asked to."""
        self.window.present()
        if request.file is not None:
            self.open_file(request.file)
        elif request.preset in PRESETS:
            self._close_dialogs()
            switcher, rules = self.window.switcher, PRESETS[request.preset]
            switcher.leave(lambda: switcher.start(self.session.choices.plain_game(rules)))

    def open_file(self, file: Path) -> None:
        """Open a file that the system hands over, in place of whatever a dialog was asking."""
        self._close_dialogs()
        self.window.opener.open_file(file)

    def _let_tab_reach_all(self) -> None:
        """By default macOS has Tab skip what a click gives no focus to, as with our buttons."""
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def _close_dialogs(self) -> None:
        for dialog in reversed(self.window.findChildren(QDialog)):
            dialog.close()

    def _size_text(self) -> tuple[str, int]:
        """Set the font, and return what a window built now would depend on."""
        size = self.session.settings.text_size
        font = application_font(self._system_font, size)
        if font != QApplication.font():
            QApplication.setFont(font)
        return self.session.translations.language, size

    def _rebuild(self) -> None:
        wanted = self._size_text()
        if wanted == self._built_for:
            return
        changed = "text_size" if wanted[0] == self._built_for[0] else "language"
        old, self._built_for = self.window, wanted
        in_settings = QApplication.activeModalWidget() is not None
        old.save_geometry()
        self.styling.restyle()
        self.window = MainWindow(self.session, self.styling)
        self.window.present()
        old.retire()
        if in_settings:
            self.window.general.open_settings(at=changed)
