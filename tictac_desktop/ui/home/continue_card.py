"""The way back to the open game, with a picture of it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button, raised
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.tables.pictures import paint_board


class ContinueCard(Button):
    def __init__(self, match_activity: MatchActivity, styling: Styling) -> None:
        super().__init__(styling)
        self._match_activity = match_activity
        self._lines: list[str] = []
        self.setText(self.tr("Continue"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        Ground(self, styling, night=True)

    def refresh(self) -> None:
        self.setVisible(self._match_activity.has_game)
        if self._match_activity.has_game:
            self._lines = self._state()
            self.setAccessibleDescription(" · ".join(self._lines))
            self.update()

    def slab(self) -> Slab:
        theme = self.theme
        slab = raised(theme, "" if theme.high_contrast else theme.card)
        return slab._replace(corner=CARD_CORNER)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        pad = round(face.height() * 0.12)
        words = face.adjusted(pad, pad, -pad, -pad)
        title = font_of(Type.HEADING if face.width() >= px(270) else Type.NAME)
        spare = words.width() - pad - QFontMetrics(title).horizontalAdvance(self.text()) - 2
        if (side := min(words.height(), spare)) >= px(32):
            self._paint_game(
                painter, QRectF(words.left(), face.center().y() - side / 2, side, side)
            )
            words.setLeft(words.left() + side + pad)
        if spare - side >= px(48):
            arrow = QRectF(words.right() - px(20), words.top(), px(24), words.height())
            paint_icon(painter, arrow, "chevron-right", ink)
            words.setRight(arrow.left())
        small = font_of(Type.TEXT if face.width() >= px(330) else Type.SMALL)
        title_height = QFontMetrics(title).height()
        step = QFontMetrics(small).height() + 1
        lines = self._lines[: max(0, int((words.height() - title_height) // step))]
        line = QRectF(words.left(), 0, words.width(), title_height)
        line.moveTop(face.center().y() - (title_height + step * len(lines)) / 2)
        write(painter, line, self.text(), ink, title)
        for text in lines:
            line = QRectF(line.left(), line.bottom(), line.width(), step)
            write(painter, line, text, self.theme.quiet, small)

    def _paint_game(self, painter: QPainter, box: QRectF) -> None:
        """A game with a clock shows no marks, or this would be free time to think."""
        model = self._match_activity.model
        game, position = model.game, model.game.position_at(model.game.played)
        hidden = game.clock is not None and model.result is None
        cells, line = (
            (bytes(len(position.cells)), None) if hidden else (position.cells, position.line)
        )
        paint_board(painter, box, self.styling, game.rules, cells, line, game=game)

    def _state(self) -> list[str]:
        game, match = self._match_activity.model.game, self._match_activity.model.match
        names = wording.names_of(match.players)
        if (winner := self._match_activity.match_winner) is not None:
            return [self.tr("{player} won the match").format(player=names[winner])]
        people = wording.score_line(match) if match.played else wording.joined(names)
        if self._match_activity.model.result is not None:
            return [people]
        mover = wording.name_of(game, game.position_at(game.played).to_move)
        return [self.tr("{player} to play").format(player=mover), people]
