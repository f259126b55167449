"""The way back to the open game, with a picture of it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button, raised
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.tables.pictures import paint_position

_PICTURE, _ARROW = 48, 24  # The least room for each.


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

    def fit(self, room: int) -> None:
        """Take what its words need of `room`, and at least the width of its title."""
        least = max(self.height(), self.fontMetrics().horizontalAdvance(self.text()) + px(16))
        words = self._words_width(font_of(Type.HEADING), font_of(Type.TEXT), self._lines)
        wanted = max(round(self.height() * 2.7), round(self.height() * 1.15) + words + px(32))
        self.setFixedWidth(max(least, min(room, wanted, self.height() * 4)))

    def slab(self) -> Slab:
        theme = self.theme
        slab = raised(theme, "" if theme.high_contrast else theme.card)
        if self.styling.theme.dark and not theme.high_contrast:  # Where every card is as dark.
            slab = raised(theme, theme.button)._replace(edge=theme.accent)
        return slab._replace(corner=CARD_CORNER)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        pad = round(face.height() * 0.12)
        words = face.adjusted(pad, pad, -pad, -pad)
        side = words.height()
        title, small = font_of(Type.HEADING), font_of(Type.TEXT)
        if side < px(72):
            title, small = font_of(Type.NAME), font_of(Type.SMALL)
        # The picture and the arrow say more than a line does that would crowd them out.
        room, metrics = words.width() - pad - px(_PICTURE + _ARROW), QFontMetrics(small)
        lines = [line for line in self._lines if metrics.horizontalAdvance(line) + 2 <= room]
        spare = words.width() - pad - self._words_width(title, small, lines)
        if spare < px(40):
            self._paint_as_tile(painter, face.adjusted(2, pad, -2, -pad / 2), ink)
            return
        side = min(side, spare - px(_ARROW) if spare >= px(_PICTURE + _ARROW) else spare)
        self._paint_game(painter, QRectF(words.left(), face.center().y() - side / 2, side, side))
        words.setLeft(words.left() + side + pad)
        if spare - side >= px(_ARROW):
            arrow = QRectF(words.right() - px(20), words.top(), px(24), words.height())
            paint_icon(painter, arrow, "chevron-right", ink)
        title_height, step = QFontMetrics(title).height(), QFontMetrics(small).height()
        lines = lines[: max(0, int((face.height() - 6 - title_height) // step))]
        line = QRectF(words.left(), 0, words.width(), title_height)
        line.moveTop(face.center().y() - (title_height + step * len(lines)) / 2)
        write(painter, line, self.text(), ink, title)
        for text in lines:
            line = QRectF(line.left(), line.bottom(), line.width(), step)
            write(painter, line, text, readable(self.theme.quiet, self.slab().fill), small)

    def _words_width(self, title: QFont, small: QFont, lines: list[str]) -> int:
        widths = map(QFontMetrics(small).horizontalAdvance, lines)
        return max([QFontMetrics(title).horizontalAdvance(self.text()), *widths]) + 2

    def _paint_as_tile(self, painter: QPainter, box: QRectF, ink: str) -> None:
        side = box.height() - self.fontMetrics().height()
        self._paint_game(painter, QRectF(box.center().x() - side / 2, box.top(), side, side))
        line = box.adjusted(0, side, 0, 0)
        write(painter, line, self.text(), ink, self.font(), Qt.AlignmentFlag.AlignHCenter)

    def _paint_game(self, painter: QPainter, box: QRectF) -> None:
        """A game with a clock shows no marks, or this would be free time to think."""
        model, theme = self._match_activity.model, self.theme
        game, position = model.game, model.game.position_at(model.game.played)
        if game.clock is not None and model.result is None:
            paint_slab(painter, box, Slab(theme.window))
            inset = box.width() / 4
            paint_icon(painter, box.adjusted(inset, inset, -inset, -inset), "pause", theme.accent)
        else:
            paint_position(painter, box, self.styling, position, game=game, close=True)

    def _state(self) -> list[str]:
        model = self._match_activity.model
        match, names = model.match, wording.names_of(model.match.players)
        if (winner := self._match_activity.match_winner) is not None:
            return [self.tr("{player} won the match").format(player=names[winner])]
        text = self.tr("Next game: {game}") if model.result else self.tr("{game}, game {number}")
        game = text.format(game=wording.game_title(model.game.rules), number=match.played + 1)
        present = [names[place] for place in match.present]
        return [game, wording.standing(match) if match.played else wording.joined(present)]
