"""History: find a game, and open, review or delete it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QStackedLayout, QVBoxLayout

from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.history.empty import Empty
from tictac_desktop.ui.history.filters import Filters
from tictac_desktop.ui.history.game_list import GameList
from tictac_desktop.ui.history.listing import Listing
from tictac_desktop.ui.history.room import ArchiveRoom
from tictac_desktop.ui.kit.access import announce, order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sections import Foot
from tictac_desktop.ui.kit.sizes import GAP, MARGIN, px
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class HistoryRoom(ArchiveRoom):
    def __init__(
        self, archive: Archive, roster: Roster, styling: Styling, actions: Actions
    ) -> None:
        super().__init__(archive, roster)
        self._listing = Listing(archive.history, [])
        self._title = Label(self.tr("History"), Type.TITLE)
        self.filters, self.empty = Filters(styling), Empty(styling, actions, "dot")
        self.list = GameList(styling, lambda row: self._listing.listed(row), dates=True)
        self.list.setSelectionMode(GameList.SelectionMode.ExtendedSelection)
        self.count = ElidedLabel(kind=Type.HEADING)
        self._delete = Button(styling, self.tr("Delete…"), icon="trash-2")
        self._review = Button(styling, self.tr("Review"), icon="search")
        self._open = Button(styling, "", Look.MAIN, "play")
        self._lay_out(styling)
        self.filters.changed.connect(self._filter)
        self.filters.source_changed.connect(self.reload)
        self.filters.search_entered.connect(self._go_to_list)
        self.list.selectionModel().selectionChanged.connect(self._offer_buttons)
        self.list.opened.connect(self._open.click)
        self.list.delete_pressed.connect(self._delete.click)
        self._delete.clicked.connect(self._ask_to_delete)
        self._review.clicked.connect(actions["review_listed"].trigger)
        self._open.clicked.connect(actions["open_listed"].trigger)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.filters.begin_search)

    @property
    def chosen(self) -> list[str]:
        """The ids of the selected games. Those of a match have its newest first."""
        return self._listing.ids(self.list.selected_rows())

    def reload(self) -> None:
        """Back from a game, the selection is where it was, unless there is a newer game to see."""
        chosen, newest = self.chosen, self._newest
        try:
            self.filters.offer(self.archive.history)
        except HistoryError as error:
            self._fail(error)
            return
        self._list()
        if self._newest == newest and (row := self._listing.row_of(chosen)):
            self.list.select_row(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy, wide = self.height() > px(440), self.width() > px(720)
        ways = QBoxLayout.Direction
        self._head.setDirection(ways.TopToBottom if roomy else ways.LeftToRight)
        self._title.setFont(font_of(Type.TITLE if roomy else Type.HEADING))
        self._title.setVisible(roomy or self.width() > px(640))
        side, top = (px(36), px(MARGIN)) if roomy and wide else (GAP, GAP)
        self._body.setContentsMargins(side, top, side, 0)
        self._foot.row.setContentsMargins(side, top * 3 // 4, side, top * 2 // 3)
        self._open.setMinimumWidth(px(200) if wide else 0)
        self.count.setVisible(self.width() > px(600))

    @property
    def _newest(self) -> list[str]:
        return self._listing.ids([0])[:1] if self._listing.games else []

    def _lay_out(self, styling: Styling) -> None:
        self._body, self._pages, self._foot = QVBoxLayout(), QStackedLayout(), Foot(styling)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._body, 1)
        column.addWidget(self._foot)
        self._body.setSpacing(px(GAP))
        self._head = QVBoxLayout()
        self._head.addWidget(self._title)
        self._head.addWidget(self.filters, 1)
        self._body.addLayout(self._head)
        self._body.addLayout(self._pages, 1)
        self._pages.addWidget(self.list)
        self._pages.addWidget(self.empty)
        self._foot.row.addWidget(self.count, 1)
        self._foot.row.addStretch()
        buttons = (self._delete, self._review, self._open)
        for button in buttons:
            self._foot.row.addWidget(button)
        order_tabs([self.filters.search, self.list, self.empty.play, *buttons])

    def _filter(self) -> None:
        self._list()
        announce(self, self.count.text() if self._listing.games else self.empty.accessibleName())

    def _list(self) -> None:
        try:
            matches = self.archive.history.matches(self.filters.wanted)
        except HistoryError as error:
            self._fail(error)
            return
        if self.filters.has_games:
            self.empty.find_nothing(self.tr("No games match"), self.tr("Try fewer filters."))
        else:
            text = self.tr("Each game is kept here when it ends, or when you start another.")
            self.empty.invite(self.tr("No games yet"), text)
        self._show(matches)

    def _fail(self, error: HistoryError) -> None:
        self.empty.report(error)
        self.filters.setVisible(self.filters.has_games)
        self._show([])

    def _show(self, matches: list[list[str]]) -> None:
        self.list.clearSelection()
        self._listing = listing = Listing(self.archive.history, matches)
        self.list.show_games(len(listing), listing.headings)
        self.list.select_row(0)
        self.count.setText(self.tr("%n game(s)", None, listing.games))
        shown = self.list if matches else self.empty
        self._pages.setCurrentWidget(shown)
        self._foot.setVisible(bool(matches))
        self.setFocusProxy(shown)
        self._offer_buttons()

    def _go_to_list(self) -> None:
        if self._listing.games:
            self.list.setFocus(Qt.FocusReason.TabFocusReason)

    def _offer_buttons(self) -> None:
        rows = self.list.selected_rows()
        entry = self._listing.entry(rows[0]) if len(rows) == 1 else None
        resumes = entry is not None and not entry.finished
        self._open.setText(self.tr("Resume") if resumes else self.tr("Open"))
        self._open.setEnabled(len(rows) == 1)
        self._review.setEnabled(len(rows) == 1)
        self._delete.setEnabled(bool(rows))

    def _ask_to_delete(self) -> None:
        ids = self.chosen
        question = self.tr("Delete %n game(s) for good?", None, len(ids))
        if self.archive.game.id in ids:
            question += "\n\n" + self.tr("The game on the board will be cleared too.")
        ask(self, question, self.tr("Delete"), partial(self._delete_games, ids))

    def _delete_games(self, ids: list[str]) -> None:
        row = min(self.list.selected_rows(), default=0)
        try:
            self.archive.delete(ids)
        except HistoryError as error:
            tell(self, str(error))
        else:
            self.list.select_row(min(row, len(self._listing) - 1))
