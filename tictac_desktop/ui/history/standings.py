"""The Standings tab: who leads, and for one player their ratings and their rivals."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QWidget

from tictac_desktop.ai.ratings import level_ratings
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.ratings import Ratings
from tictac_desktop.storage.history.statistics import Statistics, streaks
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.history.filter_box import FilterBox
from tictac_desktop.ui.history.graph import RatingGraph
from tictac_desktop.ui.history.standings_tables import Leaderboard, RatingTable, RivalTable
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


class StandingsTab(QWidget):
    """`corner` is the control that belongs beside the tabs."""

    def __init__(self, history: History, styling: Styling) -> None:
        super().__init__()
        self._history = history
        self._statistics, self._ratings = Statistics(), Ratings(level_ratings)
        self.rules: FilterBox[Rules] = FilterBox(self.tr("Game"), self.tr("All games"))
        self.corner = self.rules
        self.players, self.graph = Leaderboard(styling), RatingGraph(styling)
        self.ratings, self.rivals = RatingTable(styling), RivalTable(styling)
        self.message = Label(wrap=True, quiet=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        self.setFocusProxy(self.players)
        self.rules.currentIndexChanged.connect(self.reload)
        self.players.selectionModel().selectionChanged.connect(self._show_player)
        self.ratings.selectionModel().selectionChanged.connect(self._show_graph)

    def _lay_out(self) -> None:
        self._tables = QWidget()
        grid = QGridLayout(self._tables)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(8))
        grid.addWidget(self.players, 0, 0, 2, 1)
        grid.addWidget(self.graph, 0, 1, 1, 2)
        grid.addWidget(self.ratings, 1, 1)
        grid.addWidget(self.rivals, 1, 2)
        for column, share in enumerate((16, 11, 10)):
            grid.setColumnStretch(column, share)
        for row, share in enumerate((5, 4)):
            grid.setRowStretch(row, share)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._tables)
        self._pages.addWidget(self.message)

    def reload(self) -> None:
        history, games, message = self._history, [], ""
        try:
            kinds = history.rule_sets(Filter(imported=False))
            self.rules.offer([(rules, texts.kind_name(rules)) for rules in kinds])
            wanted = Filter(rules=self.rules.value, imported=False)
            self._statistics, games = history.statistics(wanted), history.results(wanted)
        except HistoryError as error:
            self._statistics, message = Statistics(), str(error)
        if not message and not self._statistics.ranking():
            message = self.tr("Finish a game to see who leads.")
        self.message.setText(message)
        self._pages.setCurrentWidget(self.message if message else self._tables)
        self._ratings = Ratings(level_ratings)
        for game in games:
            self._ratings.add(game)
        self.players.show_players(self._statistics, streaks(games))
        self._show_player()

    def _show_player(self) -> None:
        who = self.players.chosen
        self.rivals.show_rivals(self._statistics.versus[who] if who else {})
        self.ratings.show_ratings(self._ratings.of(who) if who else {})
        self._show_graph()

    def _show_graph(self) -> None:
        who, rules = self.players.chosen, self.ratings.chosen
        if who and rules:
            title = self.tr("Ratings in {game}").format(game=texts.kind_name(rules))
            curves, dates = self._ratings.curves[rules], self._ratings.dates[rules]
            self.graph.show_curves(title, curves, dates, who, level_ratings(rules))
        elif who is None:
            self.graph.show_message("")
        elif who.player.level:
            text = self.tr("{name} always has a rating of {rating}.")
            rating = level_ratings(self.rules.value or PRESETS["3x3"])[who.player.level - 1]
            self.graph.show_message(text.format(name=texts.who_name(who), rating=rating))
        elif who.nameless:
            self.graph.show_message(self.tr("Add yourself as a player to get a rating."))
        else:
            text = self.tr("None of the games of {name} was rated.")
            self.graph.show_message(
                f"{text.format(name=texts.who_name(who))} {wording.why_unrated()}"
            )
