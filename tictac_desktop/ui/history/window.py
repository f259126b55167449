"""The History window: find, reopen and delete games, and see who wins them."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTabBar, QWidget

from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.language import translate
from tictac_desktop.storage.history.database import HistoryError
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.history.games import GamesTab
from tictac_desktop.ui.history.standings import StandingsTab
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_TABS = ("games", "standings")


@safe_overrides
class HistoryWindow(Dialog):
    chosen = Signal(object)  # The Game to put on the board.
    reviewed = Signal(object)  # The Game to go over with the coach.

    def __init__(
        self, parent: QWidget, archive: Archive, styling: Styling, on_board: str = ""
    ) -> None:
        """`on_board` is the id of the game that deleting would also take off the board."""
        super().__init__(parent, styling, translate("HistoryWindow", "History"), width=830)
        self._archive, self._on_board = archive, on_board
        self._archive.update()  # So that the game on the board is listed as it stands.
        self.games = GamesTab(self._archive.history, styling)
        self.standings = StandingsTab(self._archive.history, styling)
        self._stale: set[GamesTab | StandingsTab] = set()
        self._build()
        self._connect()
        self._reload()
        self.games.setFocus()

    def show_tab(self, name: Literal["games", "standings"]) -> None:
        self.tabs.setCurrentIndex(_TABS.index(name))
        self._tab.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.games.search.hasFocus():
            self.games.finish_search()  # The default button would open a game that is yet unseen.
        else:
            super().keyPressEvent(event)

    @property
    def _tab(self) -> GamesTab | StandingsTab:
        return self.standings if self.tabs.currentIndex() else self.games

    def _build(self) -> None:
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(self.tr("View"))
        self.tabs.addTab(self.tr("&Games"))
        self.tabs.addTab(self.tr("&Standings"))
        top, self._pages = QHBoxLayout(), QStackedWidget()
        top.addWidget(self.tabs, 2)
        self.body.setContentsMargins(px(16), px(8), px(16), 0)
        self.body.setSpacing(px(8))
        self.body.addLayout(top)
        for tab in (self.games, self.standings):
            top.addWidget(tab.corner, 3)
            self._pages.addWidget(tab)
        self.body.addWidget(self._pages, 1)
        self._delete_button = self.add_button(self.tr("&Delete…"), Role.ResetRole)
        self._review_button = self.add_button(self.tr("Re&view"), Role.ActionRole)
        self._open_button = self.add_button(self.tr("&Open"), Role.ActionRole, default=True)
        self.add_button(self.tr("Close"), Role.RejectRole)

    def _connect(self) -> None:
        keys = QKeySequence.StandardKey
        for key in (keys.NextChild, keys.PreviousChild):
            QShortcut(key, self).activated.connect(self._switch_tab)
        QShortcut(keys.Find, self).activated.connect(self._find)
        self._archive.changed.connect(self._reload)
        self.tabs.currentChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._name_window)
        self.games.selection_changed.connect(self._enable_buttons)
        self.games.table.opened.connect(lambda: self._hand_over(self.chosen))
        self.games.table.delete_pressed.connect(self._ask_to_delete)
        self._open_button.clicked.connect(lambda: self._hand_over(self.chosen))
        self._review_button.clicked.connect(lambda: self._hand_over(self.reviewed))
        self._delete_button.clicked.connect(self._ask_to_delete)

    def _name_window(self, tab: int) -> None:
        self.setWindowTitle(self.tr("Standings") if tab else self.tr("History"))

    def _switch_tab(self) -> None:
        self.show_tab("games" if self.tabs.currentIndex() else "standings")

    def _find(self) -> None:
        self.show_tab("games")
        self.games.search.setFocus()
        self.games.search.selectAll()

    def _reload(self) -> None:
        self._stale = {self.games, self.standings}
        self._show()

    def _show(self) -> None:
        shown = self._tab
        if shown in self._stale:
            self._stale.remove(shown)
            shown.reload()
        self._pages.setCurrentWidget(shown)
        for tab in (self.games, self.standings):
            tab.corner.setVisible(tab is shown)
        for button in (self._delete_button, self._review_button, self._open_button):
            button.setVisible(shown is self.games)
        self._enable_buttons()

    def _selected(self) -> list[int]:
        return self.games.table.selected_rows() if self._tab is self.games else []

    def _enable_buttons(self) -> None:
        rows = self._selected()
        entry = self.games.listing.entry(rows[0]) if len(rows) == 1 else None
        resumes = entry is not None and not entry.finished
        self._open_button.setText(self.tr("&Resume") if resumes else self.tr("&Open"))
        self._open_button.setEnabled(len(rows) == 1)
        self._review_button.setEnabled(len(rows) == 1)
        self._delete_button.setEnabled(bool(rows))

    def _hand_over(self, signal: SignalInstance) -> None:
        if len(rows := self._selected()) != 1:
            return
        try:
            game = self._archive.history.load(self.games.listing.ids(rows)[0])
        except HistoryError as error:
            tell(self, str(error))
            return
        self.accept()
        signal.emit(game)

    def _ask_to_delete(self) -> None:
        if ids := self.games.listing.ids(self._selected()):
            question = self.tr("Delete %n game(s) for good?", None, len(ids))
            if self._on_board in ids:
                question += "\n\n" + self.tr("The game on the board will be cleared too.")
            ask(self, question, self.tr("Delete"), partial(self._delete, ids))

    def _delete(self, ids: list[str]) -> None:
        row = min(self._selected(), default=0)
        try:
            self._archive.delete(ids)
        except HistoryError as error:
            tell(self, str(error))
        else:
            self.games.table.select_row(min(row, len(self.games.listing) - 1))
