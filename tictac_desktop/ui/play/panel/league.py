"""The table of a match with more people than seats, and who is next up."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.faces import Avatar, Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.side_card import SideCard

_FACE, _ROW = 28, 32


class Row(NamedTuple):
    place: Label
    face: Avatar
    name: Label
    games: Label
    score: Label


class League(SideCard):
    def __init__(self, match_activity: MatchActivity, styling: Styling) -> None:
        super().__init__(styling)
        self._match_activity = match_activity
        self.next_up = ElidedLabel(kind=Type.STRONG)
        self.next_faces = [Avatar(px(_FACE)) for _ in range(3)]
        self.rows: list[Row] = []
        self._narrow = False
        self._table = QWidget()
        self._grid = grid = QGridLayout(self._table)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setVerticalSpacing(px(_ROW) - px(_FACE))
        grid.setHorizontalSpacing(px(8))
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(MAX_PLAYERS, 1)
        self._scroller = scrolling(self._table)
        self._scroller.setMinimumHeight(1)
        top = QHBoxLayout()
        top.setSpacing(px(4))
        for part in (self.next_up, *self.next_faces):
            top.addWidget(part, part is self.next_up)
        column = QVBoxLayout(self)
        column.setContentsMargins(px(14), px(5), px(12), px(5))
        column.setSpacing(px(6))
        column.addLayout(top)
        column.addWidget(self._scroller, 1)

    def fit(self, width: int, room: int, least: int) -> None:
        """With little room it says only who is next."""
        table = room >= least + 2 * px(_ROW)
        wanted = least + px(_ROW) * len(self._match_activity.model.match.players) + px(4)
        self._scroller.setVisible(table)
        self.setFixedHeight(min(room, wanted) if table else least)
        self._narrow = width < px(300)
        self.refresh()

    def refresh(self) -> None:
        match, theme = self._match_activity.model.match, self.styling.theme
        names, faces = wording.names_of(match.players), faces_of(match.players)
        coming, winner = self._match_activity.next_up, self._match_activity.match_winner

        def show_face(avatar: Avatar, index: int) -> None:
            mood = Mood.GLAD if index == winner else Mood.CALM
            avatar.show_face(faces[index], mood, theme.colour_of(match.players[index], index))

        text = self.tr("Standings") if winner is None else self.tr("Final standings")
        if coming:
            text = self.tr("Next up: {players}")
            text = text.format(players=wording.joined([names[index] for index in coming]))
        self.next_up.setText(text)
        for number, avatar in enumerate(self.next_faces):
            avatar.setVisible(number < len(coming) and not (self._narrow and len(coming) > 1))
        for avatar, index in zip(self.next_faces, coming, strict=False):
            show_face(avatar, index)
        while len(self.rows) < len(names):
            self._add_row()
        for number, row in enumerate(self.rows):
            for part in row:  # The names come before the count of games.
                part.setVisible(number < len(names) and not (self._narrow and part is row.games))
        for index, row in zip(match.ranking, self.rows, strict=False):
            row.place.setText(f"{match.rank(index)}." if match.has_played(index) else "\N{EN DASH}")
            show_face(row.face, index)
            row.name.setText(names[index])
            played = self.tr("%n game(s)", None, match.games_of(index))
            row.games.setText(self.tr("away") if index in match.away else played)
            row.score.setText(self.tr("%n win(s)", None, match.scores[index]))

    def _add_row(self) -> None:
        row = Row(
            Label(quiet=True),
            Avatar(px(_FACE)),
            ElidedLabel(kind=Type.NAME),
            Label(kind=Type.SMALL, quiet=True),
            Label(kind=Type.STRONG),
        )
        for label in (row.games, row.score):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for across, part in enumerate(row):
            self._grid.addWidget(part, len(self.rows), across)
        self.rows.append(row)
