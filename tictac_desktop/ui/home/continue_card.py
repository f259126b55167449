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
from tictac_desktop.ui.kit.sizes import CARD_CORNER, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.tables.pictures import paint_position

_PICTURE, _ARROW = 48, 24  # The least room for each.
_STACKED, _TALL = 190, 88  # The least width and height for lines beneath the title.


class ContinueCard(Button):
    def __init__(self, match_activity: MatchActivity, styling: Styling) -> None:
        super().__init__(styling)
        self._match_activity = match_activity
        self._wordings: list[list[str]] = []  # For each line, the longest first.
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        Ground(self, styling, night=True)

    def refresh(self) -> None:
        self.setVisible(self._match_activity.has_game)
        if self._match_activity.has_game:
            over = self._match_activity.match_winner is not None
            self.setText(self.tr("Podium") if over else self.tr("Continue"))
            self._wordings = self._state()
            self.setAccessibleDescription(" · ".join(self._whole))
            self.update()

    def fit(self, room: int, at_a_pinch: int) -> None:
        """Take what its words need of `room`, or what their short forms need `at_a_pinch`."""
        least = max(self.height(), self.fontMetrics().horizontalAdvance(self.text()) + px(16))
        if self.height() >= px(_TALL) and at_a_pinch >= px(_STACKED):
            least = max(least, px(_STACKED))
        words = self._words_width(font_of(Type.HEADING), font_of(Type.TEXT), self._whole)
        wanted = max(round(self.height() * 2.7), round(self.height() * 1.15) + words + px(32))
        self.setFixedWidth(max(least, min(room, wanted, self.height() * 4)))

    def slab(self) -> Slab:
        theme = self.theme
        slab = raised(theme, "" if theme.high_contrast else theme.card)
        if self.styling.theme.dark and not theme.high_contrast:  # Where every card is as dark.
            slab = raised(theme, theme.button)._replace(edge=theme.accent)
        return slab._replace(corner=CARD_CORNER)

    @property
    def lines(self) -> list[str]:
        """What it shows beneath its title."""
        if self._stacked:
            return self._fitting(font_of(Type.SMALL), self.width() - 2 * self._pad)
        return self._beside_picture

    @property
    def _pad(self) -> int:
        return round((self.height() - LIP) * 0.12)

    @property
    def _fonts(self) -> tuple[QFont, QFont]:
        if self.height() - LIP - 2 * self._pad < px(72):
            return font_of(Type.NAME), font_of(Type.SMALL)
        return font_of(Type.HEADING), font_of(Type.TEXT)

    @property
    def _beside_picture(self) -> list[str]:
        """The picture and the arrow say more than a line does that would crowd them out."""
        return self._fitting(self._fonts[1], self.width() - 3 * self._pad - px(_PICTURE + _ARROW))

    @property
    def _stacked(self) -> bool:
        roomy = self.height() >= px(_TALL) and self.width() >= px(_STACKED)
        return roomy and self._beside_picture != self._whole

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        pad, lines, (title, small) = self._pad, self.lines, self._fonts
        words = face.adjusted(pad, pad, -pad, -pad)
        side = words.height()
        if self._stacked:
            self._paint_stacked(painter, words.adjusted(0, -pad / 3, 0, pad / 3), ink)
            return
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

    @property
    def _whole(self) -> list[str]:
        return [each[0] for each in self._wordings]

    def _fitting(self, font: QFont, room: float) -> list[str]:
        width = QFontMetrics(font).horizontalAdvance
        fitting = ([text for text in each if width(text) + 2 <= room] for each in self._wordings)
        return [each[0] for each in fitting if each]

    def _paint_stacked(self, painter: QPainter, box: QRectF, ink: str) -> None:
        """The lines have the card's whole width, beneath the picture and the title."""
        small, quiet = font_of(Type.SMALL), readable(self.theme.quiet, self.slab().fill)
        step = QFontMetrics(small).height()
        for text in reversed(self.lines):
            box.setBottom(box.bottom() - step)
            write(painter, QRectF(box.left(), box.bottom(), box.width(), step), text, quiet, small)
        side = min(box.height() - px(4), px(56))
        self._paint_game(painter, QRectF(box.left(), box.center().y() - side / 2, side, side))
        write(
            painter, box.adjusted(side + px(10), 0, 0, 0), self.text(), ink, font_of(Type.HEADING)
        )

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

    def _state(self) -> list[list[str]]:
        model = self._match_activity.model
        match, names = model.match, wording.names_of(model.match.players)
        if (winner := self._match_activity.match_winner) is not None:
            won = self.tr("{player} won the match").format(player=names[winner])
            return [[won, self.tr("The match is over")]]
        text = self.tr("Next game: {game}") if model.result else self.tr("{game}, game {number}")
        title = wording.game_title(model.game.rules)
        game = [text.format(game=title, number=match.played + 1), title]
        if not match.played:
            present = [names[place] for place in match.present]
            count = self.tr("{count} players").format(count=len(present))
            return [game, [wording.joined(present), count]]
        order = [place for place in match.ranking if place in match.present]
        scores = [match.scores[place] for place in order]
        if len(scores) == 2:
            figures = "\N{EN DASH}".join(map(str, scores))
            lead, short = self.tr("{player} leads {score}"), self.tr("Score: {score}")
        else:
            figures = str(scores[0])
            lead, short = self.tr("{player} leads with {score}"), self.tr("Top score: {score}")
        lead, short = (each.format(player=names[order[0]], score=figures) for each in (lead, short))
        return [game, [wording.standing(match), *[lead] * (scores[0] > scores[1]), short]]
