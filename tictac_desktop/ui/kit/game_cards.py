"""A card with a picture for each usual game."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import paint_miniature
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

CUSTOM = "custom"


def card_of(rules: Rules) -> str:
    return ui_of(rules).card_of(rules) or CUSTOM


def _cards() -> dict[str, Card]:
    cards = [each for usual in usual_rules() for each in ui_of(usual).cards(usual).items()]
    title = translate("GameCards", "Custom")
    line = translate("GameCards", "Your own board and target.")
    custom = Card(Rules(8, 7, 4), title, line, "d4 e5 e4 c4 e3 f2")
    return dict(sorted(cards, key=lambda each: each[1].last)) | {CUSTOM: custom}


@safe_overrides
class GameCard(Option):
    def __init__(self, styling: Styling, card: Card) -> None:
        super().__init__(styling, card.title)
        self.rules = card.rules
        self._sample = Position.after(card.rules, card.sample.split())
        self.setAccessibleDescription(card.line)
        self.setToolTip(card.line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(px(96))

    def sizeHint(self) -> QSize:
        return QSize(px(192), px(70))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(64), px(70))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, sample = self.styling.theme, QRectF(self.rect()), self._sample
        pad = px(8)
        small_title = font_of(Type.CAPTION)
        spare = box.width() - QFontMetrics(small_title).horizontalAdvance(self.text()) - 3 * pad
        side = max(0, min(box.height() - 2 * pad, box.width() * 0.34, spare))
        picture = QRectF(pad, (box.height() - side) / 2, side, side)
        words = box.adjusted(side + 2 * pad, 2, -pad * 0.75, -2)
        title_font, line_font = font_of(Type.NAME), font_of(Type.SMALL)
        wrapped, line = Qt.TextFlag.TextWordWrap, self.accessibleDescription()
        title_height = QFontMetrics(title_font).height()
        needed = QFontMetrics(line_font).boundingRect(words.toRect(), wrapped, line)
        fits = (
            needed.width() <= words.width() + 1 and needed.height() + title_height <= words.height()
        )
        words.setTop((box.height() - title_height - needed.height() * fits) / 2)
        if QFontMetrics(title_font).horizontalAdvance(self.text()) > words.width():
            title_font = small_title
        with QPainter(self) as painter:
            slab = picked(theme) if self.isChecked() else raised(theme)
            self.paint_face(painter, slab)
            fill = slab.fill
            paint_miniature(painter, picture, sample.rules, sample.cells, theme, sample.line)
            title = QRectF(words.left(), words.top(), words.width(), title_height)
            write(painter, title, self.text(), theme.text, title_font)
            if fits:
                painter.setFont(line_font)
                painter.setPen(QColor(readable(theme.quiet, fill)))
                painter.drawText(words.adjusted(0, title_height, 0, 0), wrapped, line)


class GameCards(QWidget):
    chosen = Signal(str)  # A key of `cards`.

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.cards: dict[str, GameCard] = {}
        self._group = QButtonGroup(self)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(9))
        for number, (key, game) in enumerate(_cards().items()):
            self.cards[key] = card = GameCard(styling, game)
            self._group.addButton(card, number)
            grid.addWidget(card, *divmod(number, 3))
        self.setMaximumHeight(
            grid.rowCount() * (card.maximumHeight() + grid.spacing()) - grid.spacing()
        )
        self._group.idClicked.connect(self._report)

    def _report(self, number: int) -> None:
        self.chosen.emit(list(self.cards)[number])
