"""The Games tab: search, filters and the list."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QStackedWidget, QVBoxLayout, QWidget

from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.database import Filter, Finish, History, HistoryError
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.history.filter_box import FilterBox
from tictac_desktop.ui.history.listing import Listing
from tictac_desktop.ui.history.tables import GameTable
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_TYPING_PAUSE_MS = 150


class GamesTab(QWidget):
    """`corner` holds the controls that belong beside the tabs."""

    selection_changed = Signal()

    def __init__(self, history: History, styling: Styling) -> None:
        super().__init__()
        self._history = history
        self.listing = Listing(history, [])
        self.table = GameTable(styling, lambda row: self.listing.listed(row), dates=True, shown=8)
        self.table.setSelectionMode(GameTable.SelectionMode.ExtendedSelection)
        self.message = Label(wrap=True, quiet=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._build_filters()
        self._lay_out()
        self.setFocusProxy(self.table)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._filter)
        self.search.textChanged.connect(lambda: self._pause.start())
        for box in (self.player, self.rules, self.outcome):
            box.currentIndexChanged.connect(self._filter)
        self.source.currentIndexChanged.connect(self.reload)
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)

    def _build_filters(self) -> None:
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Find a name or a comment"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.player: FilterBox[Who] = FilterBox(self.tr("Player"), self.tr("All players"))
        self.rules: FilterBox[Rules] = FilterBox(self.tr("Game"), self.tr("All games"))
        self.outcome: FilterBox[Finish] = FilterBox(self.tr("Result"), self.tr("Any result"))
        self.source: FilterBox[bool] = FilterBox(self.tr("Whose games"), self.tr("Our games"))
        self.count = Label(quiet=True)

    def _lay_out(self) -> None:
        self.corner = QWidget()
        corner = QHBoxLayout(self.corner)
        corner.setContentsMargins(0, 0, 0, 0)
        corner.addWidget(self.count, 1, Qt.AlignmentFlag.AlignRight)
        corner.addWidget(self.search, 2)
        filters = QHBoxLayout()
        for box, share in ((self.source, 3), (self.player, 3), (self.rules, 5), (self.outcome, 3)):
            filters.addWidget(box, share)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.table)
        self._pages.addWidget(self.message)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(px(8))
        layout.addLayout(filters)
        layout.addWidget(self._pages, 1)

    def reload(self) -> None:
        """Read the history again, keeping the filters where they still apply."""
        history = self._history
        try:
            has_imports = history.has(Filter(imported=True))
            self.source.offer([(True, self.tr("Imported games"))] if has_imports else [])
            self.source.setVisible(has_imports)
            wanted = Filter(imported=bool(self.source.value))
            self.player.offer([(who, texts.who_name(who)) for who in history.players(wanted)])
            self.rules.offer([(each, texts.kind_name(each)) for each in history.rule_sets(wanted)])
        except HistoryError as error:
            self._show([], str(error))
        else:
            self._list()

    def finish_search(self) -> None:
        """Show what was found at once, and go there."""
        if self._pause.isActive():
            self._filter()
        if self.listing.games:
            self.table.setFocus()

    def _filter(self) -> None:
        self._list()
        announce(self, self.message.text() or self.count.text())

    def _list(self) -> None:
        self._pause.stop()
        player = self.player.value
        decided = [(Finish.WON, self.tr("Won")), (Finish.LOST, self.tr("Lost"))]
        others = [(Finish.DRAWN, self.tr("Drawn")), (Finish.UNFINISHED, self.tr("Unfinished"))]
        self.outcome.offer((decided if player else decided[:1]) + others)
        wanted = Filter(
            player,
            self.rules.value,
            self.outcome.value,
            imported=bool(self.source.value),
            search=self.search.text(),
        )
        try:
            matches = self._history.matches(wanted)
        except HistoryError as error:
            self._show([], str(error))
        else:
            self._show(matches, "" if matches else self._why_empty())

    def _show(self, matches: list[list[str]], message: str) -> None:
        self.table.clearSelection()
        self.listing = listing = Listing(self._history, matches)
        self.table.show_rows(len(listing), listing.headings)
        self.table.select_row(0)
        self.count.setText(self.tr("%n game(s)", None, listing.games) if matches else "")
        self.message.setText(message)
        self._pages.setCurrentWidget(self.message if message else self.table)
        self.selection_changed.emit()

    def _why_empty(self) -> str:
        if self.player.count() > 1:
            return self.tr("No games match.")
        return self.tr("No games yet. Each is kept here when it ends, or when you start another.")
