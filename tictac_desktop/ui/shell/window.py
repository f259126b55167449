"""The main window: its menus, its contents, and where it stands."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMoveEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow

from tictac_desktop.controller.change import Change
from tictac_desktop.controller.session import Session
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.keys import latin_text
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.commands.backups import BackupCommands
from tictac_desktop.ui.shell.commands.files import FileCommands
from tictac_desktop.ui.shell.commands.games import GameCommands
from tictac_desktop.ui.shell.commands.general import GeneralCommands
from tictac_desktop.ui.shell.commands.guide import GuideCommands
from tictac_desktop.ui.shell.commands.history import HistoryCommands
from tictac_desktop.ui.shell.commands.ladder import LadderCommands
from tictac_desktop.ui.shell.commands.learn import LearnCommands
from tictac_desktop.ui.shell.commands.moves import MoveCommands
from tictac_desktop.ui.shell.commands.players import PlayerCommands
from tictac_desktop.ui.shell.commands.study import StudyCommands
from tictac_desktop.ui.shell.file_saver import FileSaver
from tictac_desktop.ui.shell.game_switcher import GameSwitcher
from tictac_desktop.ui.shell.pages import Pages
from tictac_desktop.ui.tables.picker import TableMenu

if TYPE_CHECKING:
    from tictac_desktop.ui.shell.opener import Opener

AT_REST_MS = 1000


@safe_overrides
class MainWindow(QMainWindow):
    """Holds no state of the game, so it can be thrown away and built again in another language."""

    def __init__(self, session: Session, styling: Styling) -> None:
        super().__init__()
        self.session, self.styling = session, styling
        self._quit_anyway = False
        self.setAcceptDrops(True)
        least = QSize(px(480), px(304)).expandedTo(QSize(640, 400))  # Larger text needs more room.
        self.setMinimumSize(least.boundedTo(screen_room(self)))
        # Saved once the window comes to rest, so that its place survives a crash too.
        self.at_rest = QTimer(self, singleShot=True, interval=AT_REST_MS)
        self.at_rest.timeout.connect(self.save_geometry)
        self.commands = Actions(self)
        self.pages = Pages(session, styling, self.commands)
        self.setCentralWidget(self.pages)
        self._add_commands()
        self._build_menus()
        self._restore_geometry()

    @cached_property
    def opener(self) -> "Opener":
        """Comes with the readers and their dialogs, which most launches do without."""
        from tictac_desktop.ui.shell.opener import Opener

        session, match_activity = self.session, self.session.activities.match_activity
        return Opener(
            self, match_activity, session.document, session.notices, self.switcher, self.styling
        )

    def present(self) -> None:
        """Show the window, or bring it to the front."""
        if self.pages.current is None:
            self.session.activities.changed.connect(self._follow)
            self.session.activities.clock.ticked.connect(self._pause_unless_seen)
            self.session.stored_settings.changed.connect(self.commands.refresh)
            self._follow(Change.ACTIVITY | Change.GAME | Change.POSITION)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def retire(self) -> None:
        """Give way to a new window."""
        self.session.activities.changed.disconnect(self._follow)
        self.session.activities.clock.ticked.disconnect(self._pause_unless_seen)
        self.hide()
        self.deleteLater()

    def save_geometry(self) -> None:
        self.at_rest.stop()
        self.session.stored_settings.change(geometry=self.saveGeometry().toBase64().toStdString())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Typing a move works wherever the focus has wandered.
        for_board = latin_text(event).isalnum() or event.key() == Qt.Key.Key_Escape
        if for_board and not (self.pages.at_home or self.session.activities.board_hidden):
            self.pages.play.board.setFocus()
            self.pages.play.board.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.opener.take_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if self.opener.take_drag(event):
            self.opener.open_data(event.mimeData())

    def moveEvent(self, event: QMoveEvent) -> None:
        self.at_rest.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.at_rest.start()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowStateChange:
            self.commands.refresh()
            if self.isMinimized():
                self.session.activities.interrupt()
        elif kind == QEvent.Type.WindowActivate:
            self.session.document.check_disk()
        elif kind == QEvent.Type.WindowBlocked:
            self.session.activities.set_covered(True)
        elif kind == QEvent.Type.WindowUnblocked:
            self.session.activities.set_covered(False)
            if self.isVisible():
                self.activateWindow()  # With no window manager, a closed dialog keeps the keyboard.
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._quit_anyway and self.session.game_saver.would_lose():
            event.ignore()
            question = self.tr("A game could not be saved anywhere, and will be lost. Quit anyway?")
            ask(self, question, self.tr("Quit"), self._quit)
        elif not self._quit_anyway and self.session.activities.activity.unsaved:
            event.ignore()
            self.switcher.leave(self._quit)
        else:
            self.save_geometry()

    def _pause_unless_seen(self) -> None:
        """Wayland never says that a window is minimised, but only stops showing it."""
        if self.isMinimized() or not self.windowHandle().isExposed():
            self.session.activities.interrupt()

    def _quit(self) -> None:
        self._quit_anyway = True
        QTimer.singleShot(0, self, self.close)  # Once the question has gone.

    def _follow(self, change: Change) -> None:
        self.commands.refresh()
        self.pages.follow(change)

    def _add_commands(self) -> None:
        session, styling, activities = self.session, self.styling, self.session.activities
        archive, document, choices = session.archive, session.document, session.choices
        file_saver = FileSaver(self, activities, document)
        self.switcher = switcher = GameSwitcher(
            self, activities, archive, session.roster, file_saver
        )
        self.general = GeneralCommands(self, session.stored_settings, styling)
        self.files = FileCommands(
            self, activities, document, lambda: self.opener, file_saver, self.pages.picture
        )
        games = GameCommands(self, activities, choices, session.home_visit, archive, switcher)
        players = PlayerCommands(
            self,
            activities.match_activity,
            session.roster,
            session.learner,
            choices,
            games,
            styling,
        )
        learn = LearnCommands(
            self, activities, session.learner, archive, session.notices, choices, switcher
        )
        history = HistoryCommands(
            self.pages, activities.match_activity, archive, switcher.open, learn.review
        )
        moves = MoveCommands(self, activities)
        study = StudyCommands(self, activities, choices, switcher, lambda: self.pages.play)
        self.pages.label_wanted.connect(study.show_labels)
        self.pages.card_clicked.connect(players.show_menu)
        backups = BackupCommands(self, session, styling, file_saver, switcher)
        subjects = (self.general, self.files, backups, games, players, learn, history, moves, study)
        ladder = LadderCommands(self.pages, activities, switcher)
        for subject in subjects:
            self.commands.add(map(ladder.guarded, subject.commands()))
        self.commands.add(ladder.commands())
        self.commands.add(GuideCommands(self, activities, styling).commands())

    def _build_menus(self) -> None:
        self.files.fill(self.menuBar().addMenu(self.tr("&File")), self.commands)
        for title, names in (
            (
                self.tr("&Game"),
                "new continue rematch finish | resign draw restart | ladder players standings | "
                "settings | quit",
            ),
            (
                self.tr("&Move"),
                "undo redo | move_now pause | first back forward last | "
                "previous_variation next_variation main_line delete_variation | comment label",
            ),
            (self.tr("&View"), "move_numbers sound | full_screen"),
            (
                self.tr("&Learn"),
                "hint show_threats | analysis all_values review editor | "
                "learn lessons puzzles | leave",
            ),
            (self.tr("&Help"), "help | about"),
        ):
            menu = self.menuBar().addMenu(title)
            if title == self.tr("&View"):
                menu.addMenu(TableMenu(menu, self.session.stored_settings, self.styling))
            self.commands.fill(menu, names)

    def _restore_geometry(self) -> None:
        # restoreGeometry itself brings a window back from a screen that is gone.
        stored = QByteArray.fromBase64(self.session.settings.geometry.encode(errors="replace"))
        if not self.restoreGeometry(stored):
            room = self.screen().availableGeometry()
            self.resize(QSize(px(1280), px(800)).boundedTo(screen_room(self)))
            spare = screen_room(self) - self.size()
            # The first dialog centres on this place, before a window manager could choose one.
            self.move(room.topLeft() + QPoint(spare.width(), spare.height()) / 2)
