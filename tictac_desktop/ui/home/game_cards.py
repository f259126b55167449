"""A card with a picture for each usual game."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.tables.pictures import paint_position

CUSTOM = "custom"
_ACROSS = 4
_RIM = 7  # Of the card, around its picture.


def card_of(rules: Rules) -> str:
    return ui_of(rules).card_of(rules) or CUSTOM


def _cards() -> dict[str, Card]:
    cards = [each for usual in usual_rules() for each in ui_of(usual).cards(usual).items()]
    title = translate("GameCards", "Custom")
    custom = Card(Rules(8, 7, 4), title, translate("GameCards", "Your own board and rules"))
    return dict(sorted(cards, key=lambda each: each[1].place)) | {CUSTOM: custom}


@safe_overrides
class GameCard(Option):
    def __init__(self, styling: Styling, card: Card, pastel: int | None) -> None:
        """With no `pastel` it stands for any game, and has no board to show."""
        super().__init__(styling, card.title)
        self.rules, self._pastel = card.rules, pastel
        self.passing_on = False  # Whether an arrow key is taking the tick to another card.
        self._sample = Position.after(card.rules, card.sample.split())
        self.setAccessibleDescription(card.line)
        self.setToolTip(card.line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(72))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(64), px(52))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.passing_on = True
        super().keyPressEvent(event)
        self.passing_on = False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        slab = picked(theme)._replace(fill=theme.card) if self.isChecked() else raised(theme)
        with QPainter(self) as painter:
            face = self.paint_face(painter, slab._replace(corner=CARD_CORNER))
            inside = face.adjusted(_RIM, _RIM, -_RIM, -_RIM)
            if inside.height() < px(96):
                inside.setRight(self._paint_title_beside(painter, inside))
            else:
                inside.setBottom(self._paint_words(painter, inside))
            self._paint_picture(painter, inside)

    def _paint_title_beside(self, painter: QPainter, box: QRectF) -> float:
        """For a low card. The picture gives way to the longest word. Returns where that ends."""
        for kind in (Type.NAME, Type.CAPTION):
            metrics = QFontMetrics(font_of(kind))
            needed = max(map(metrics.horizontalAdvance, self.text().split())) + px(7)
            if needed <= box.width() - box.height() and 2 * metrics.height() <= box.height():
                break
        side = max(0, min(box.height(), box.width() - needed))
        painter.setFont(font_of(kind))
        painter.setPen(QColor(self.theme.text))
        words = box.adjusted(side + px(6), -_RIM, 0, _RIM)
        painter.drawText(
            words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.text()
        )
        return box.left() + side

    def _paint_words(self, painter: QPainter, box: QRectF) -> float:
        """As much as there is room for, along the bottom of `box`. Returns where it begins."""
        theme, roomy = self.theme, box.height() >= px(132) and box.width() >= px(180)
        words = box.adjusted(px(10), 0, -px(4), -px(3)) if roomy else QRectF(box)
        align = Qt.AlignmentFlag.AlignLeft if roomy else Qt.AlignmentFlag.AlignHCenter
        if roomy:
            words.setBottom(self._paint_line(painter, words))
        title = font_of(Type.HEADING if roomy else Type.NAME)
        words.setTop(words.bottom() - QFontMetrics(title).height())
        if QFontMetrics(title).horizontalAdvance(self.text()) > words.width():
            title = font_of(Type.CAPTION)
        write(painter, words, self.text(), theme.text, title, align)
        return words.top() - px(4 if roomy else 2)

    def _paint_line(self, painter: QPainter, box: QRectF) -> float:
        """An upright card has two lines for it. Returns where they begin."""
        text, font, line = self.accessibleDescription(), font_of(Type.TEXT), QRectF(box)
        upright = box.width() < min(box.height(), px(240))
        line.setTop(box.bottom() - QFontMetrics(font).height() * (1 + upright))
        if upright:
            painter.setFont(font)
            painter.setPen(QColor(self.theme.quiet))
            painter.drawText(line, Qt.TextFlag.TextWordWrap, text)
        else:
            fits = QFontMetrics(font).horizontalAdvance(text) <= line.width()
            write(painter, line, text, self.theme.quiet, font if fits else font_of(Type.SMALL))
        return line.top()

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        theme, sample = self.theme, self._sample
        paint_slab(painter, box, Slab(theme.pastel(self._pastel)))
        side = min(box.width(), box.height()) * 0.9
        side = round(min(side / 2, px(72)) if self._pastel is None else side)
        square = QRectF(0, 0, side, side)
        square.moveCenter(box.center())
        if self._pastel is None:
            paint_icon(painter, square, "sliders-horizontal", theme.quiet)
        else:
            paint_position(painter, square, self.styling, sample)


class GameCards(QWidget):
    chosen = Signal(str)  # A key of `cards`.
    custom_wanted = Signal()  # Not by an arrow key, which may be on its way past.

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.cards: dict[str, GameCard] = {}
        self._group, self._grid = QButtonGroup(self), QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for number, (key, game) in enumerate(_cards().items()):
            self.cards[key] = GameCard(styling, game, None if key == CUSTOM else number)
            self._group.addButton(self.cards[key], number)
            self._grid.addWidget(self.cards[key], *divmod(number, _ACROSS))
        self.set_gap(px(GAP) // 2)
        self._group.idClicked.connect(self._report)

    def set_gap(self, gap: int) -> None:
        self._grid.setSpacing(gap)

    def _report(self, number: int) -> None:
        key = list(self.cards)[number]
        self.chosen.emit(key)
        if key == CUSTOM and not any(card.passing_on for card in self.cards.values()):
            self.custom_wanted.emit()
