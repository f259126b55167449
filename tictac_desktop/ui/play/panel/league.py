"""The table of a match with more people than seats, and who is next up."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card


class League(Card):
    def __init__(self, match_activity: MatchActivity, styling: Styling) -> None:
        super().__init__(styling)
        Ground(self, styling, night=False)
        self._match_activity = match_activity
        self.next_up = ElidedLabel(kind=Type.STRONG)
        self.rows: list[tuple[Label, Label, Label, Label]] = []
        table = QWidget()
        grid = QGridLayout(table)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(px(8))
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(MAX_PLAYERS, 1)
        for number in range(MAX_PLAYERS):
            place, games = Label(quiet=True), Label(kind=Type.SMALL, quiet=True)
            self.rows.append((place, ElidedLabel(kind=Type.NAME), games, Label("", Type.NAME)))
            for across, label in enumerate(self.rows[-1]):
                grid.addWidget(label, number, across)
            games.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._scroller = scrolling(table)
        self._scroller.setMinimumHeight(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(px(12), px(7), px(10), px(7))
        column.setSpacing(4)
        column.addWidget(self.next_up)
        column.addWidget(self._scroller, 1)

    def wanted_height(self) -> int:
        row = max(label.sizeHint().height() for label in self.rows[0]) + 2
        rows = 0 if self._scroller.isHidden() else len(self._match_activity.model.match.players)
        return px(37) + row * rows

    def refresh(self, width: int, tall: bool) -> None:
        """With little room it says only who is next."""
        self._scroller.setVisible(tall)
        match, theme = self._match_activity.model.match, self.styling.theme
        names, scores, ranking = wording.names_of(match.players), match.scores, match.ranking
        coming = wording.joined([names[index] for index in self._match_activity.next_up])
        text = self.tr("Next up: {players}").format(players=coming)
        over = self._match_activity.match_winner is not None
        self.next_up.setText(
            text if coming else self.tr("Final standings") if over else self.tr("Standings")
        )
        for number, row in enumerate(self.rows):
            for label in row:
                label.setVisible(number < len(ranking))
        for index, (place, name, games, score) in zip(ranking, self.rows, strict=False):
            place.setText(f"{match.rank(index)}." if match.has_played(index) else "\N{EN DASH}")
            name.setText(names[index])
            played = self.tr("%n game(s)", None, match.games_of(index))
            games.setText(self.tr("away") if index in match.away else played)
            score.setText(self.tr("%n win(s)", None, scores[index]))
            for label in (name, score):
                label.colour_as(theme.colour_of(match.players[index], index))
        used = self.rows[: len(ranking)]
        widths = [max(map(_text_width, column)) for column in zip(*used, strict=True)]
        for _, _, games, _ in used:  # The names come before the count of games.
            games.setVisible(sum(widths) + px(64) <= width)


def _text_width(label: Label) -> int:
    return label.fontMetrics().horizontalAdvance(label.text())
