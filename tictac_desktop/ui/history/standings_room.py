"""Standings: who leads, and for one player their rivals and their ratings."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.ai.ratings import rung_of
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.database import Filter, HistoryError
from tictac_desktop.storage.history.filing import Table, tables
from tictac_desktop.storage.history.ratings import Ratings
from tictac_desktop.storage.history.statistics import Statistics
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.history.empty import Empty
from tictac_desktop.ui.history.filter_box import FilterBox
from tictac_desktop.ui.history.leaders import Leaderboard, RivalList, standings
from tictac_desktop.ui.history.rating_card import RatingCard
from tictac_desktop.ui.history.room import ArchiveRoom
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.podium import Podium, on_blocks
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.sizes import GAP, MARGIN, px
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class StandingsRoom(ArchiveRoom):
    def __init__(
        self, archive: Archive, roster: Roster, styling: Styling, actions: Actions
    ) -> None:
        super().__init__(archive, roster)
        self._statistics, self._ratings = Statistics(), Ratings(rung_of)
        self.rules: FilterBox[Rules] = FilterBox(styling, self.tr("Game"), self.tr("All games"))
        self._robots = False  # Which of the two tables was asked for.
        self._tables = [(False, self.tr("Between people")), (True, self.tr("Against robots"))]
        self.tables = ChipRow[bool](styling, self.tr("Which games"), [], self._choose_table)
        self.only_table = Label(kind=Type.STRONG, quiet=True)  # Where there is no choice.
        self.podium, self.players = Podium(styling), Leaderboard(styling)
        self.rivals, self.rating = RivalList(styling), RatingCard(styling)
        self._versus = Section(styling, self.rivals.accessibleName(), "swords")
        self.empty = Empty(styling, actions, "pip")
        self._lay_out()
        self.rules.currentIndexChanged.connect(self.reload)
        self.players.selectionModel().selectionChanged.connect(self._show_player)

    def reload(self) -> None:
        history, games = self.archive.history, []
        try:
            kinds = history.rule_sets(Filter(imported=False))
            self.rules.offer([(rules, texts.kind_name(rules)) for rules in kinds])
            games = history.results(Filter(rules=self.rules.value, imported=False))
        except HistoryError as error:
            self.empty.report(error)
        else:
            self.empty.invite(
                self.tr("Who will be first?"), self.tr("Finish a game to see who leads.")
            )
        self._ratings = Ratings(rung_of, games)
        held = tables(games)
        robots = self._robots if self._robots in held else True in held
        self._statistics, streaks = held.get(robots, Table(Statistics(), {}))
        listed = standings(self._statistics, streaks)
        self.rivals.dressed = {each.who: each.dressed for each in listed}
        self.tables.offer([each for each in self._tables if each[0] in held])
        if held:
            self.tables.show_value(robots)
        self.only_table.setText(dict(self._tables)[robots])
        order_tabs([self.rules, *self.tables.chips, self.players, self.rivals])
        placed = (each for each in listed if each.tally.wins or each.who.player.is_person)
        self.podium.show_places(on_blocks([each.place for each in placed]))
        self.players.show_standings(listed)
        self.rules.setVisible(self.rules.count() > 1)
        self._pages.setCurrentWidget(self._scroller if listed else self.empty)
        self.setFocusProxy(self.players if listed else self.empty)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _lay_out(self) -> None:
        head, left, right, inside = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(), QWidget()
        self._column, self._pages = QVBoxLayout(self), QStackedLayout()
        self._column.setSpacing(px(GAP))
        self._column.addLayout(head)
        self._column.addLayout(self._pages, 1)
        head.addWidget(Label(self.tr("Standings"), Type.TITLE))
        head.addSpacing(px(GAP))
        head.addWidget(self.only_table)
        head.addStretch(1)
        self._head = head
        head.addWidget(self.rules)
        self._halves = QHBoxLayout(inside)
        self._halves.setSpacing(px(20))
        for half, parts in (
            (left, (self.podium, self.players)),
            (right, (self._versus, self.rating)),
        ):
            self._halves.addLayout(half, 1)
            half.setSpacing(px(GAP))
            half.addWidget(parts[0])
            half.addWidget(parts[1], half is left)
        right.addStretch(1)
        self._versus.body.addWidget(self.rivals)
        self.players.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._scroller = scrolling(inside)
        self._pages.addWidget(self._scroller)
        self._pages.addWidget(self.empty)

    def _fit(self) -> None:
        """Two columns where there is room, or else one that scrolls."""
        wide, ways = self.width() > px(840), QBoxLayout.Direction
        side, top = (px(36), px(MARGIN)) if wide else (GAP, GAP)
        self._column.setContentsMargins(side, top, side, 0)
        home = self._head if wide else self._column
        if home.indexOf(self.tables) < 0:
            self._head.removeWidget(self.tables)
            self._column.removeWidget(self.tables)
            home.insertWidget(2 if wide else 1, self.tables, 100 * wide)
        self.tables.setVisible(len(self.tables.chips) > 1)
        self.only_table.setVisible(wide and len(self.tables.chips) == 1)
        self._halves.setContentsMargins(0, 0, 0, top)
        self._halves.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self.podium.setVisible(bool(self.podium.places) and self.height() > px(480))
        self.podium.setFixedHeight(max(px(250), min(px(340), round(self.height() * 0.35))))
        self.players.setMinimumHeight(0 if wide else self.players.sizeHint().height())
        self.rating.graph.setFixedHeight(max(px(150), min(px(300), self.height() - px(520))))
        rows = max(3, (self.height() - px(500)) // self.rivals.row_height)
        self.rivals.setFixedHeight(min(rows, self.rivals.rows.rowCount()) * self.rivals.row_height)

    def _choose_table(self, robots: bool) -> None:
        self._robots = robots
        self.reload()

    def _show_player(self) -> None:
        if chosen := self.players.chosen:
            title = self.tr("{name}, head to head").format(name=texts.who_name(chosen.who))
            self._versus.heading.setText(title)
            self.rivals.show_rivals(chosen.who, self._statistics.versus[chosen.who])
            self.rating.show_player(chosen.who, self._ratings, self.rules.value)
            self._fit()
            if self.players.hasFocus():  # In one column it is the page that scrolls, not the list.
                row = self.players.visualRect(self.players.currentIndex())
                middle = self.players.pos() + row.center()
                self._scroller.ensureVisible(0, middle.y(), 0, row.height() // 2)
