"""A card with a picture for each usual game."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.rules import FREESTYLE
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.marks import paint_miniature
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import readable
from tictac_desktop.ui.kit.widgets import em, scaled_font, write

CUSTOM = "custom"
_SAMPLES = {
    "3x3": "b2 a3 c3 c1",
    "6x6": "c3 d4 d3 b3 c4 c2 b5 e2 e3",
    "11x11": "f6 g7 g5 e7 f7 f5 h4 e8 h6 d8 i3",
    "line-choice": "c3 1 b1 e e2 5 d5 a a4 b",
    "15x15": "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8",
    CUSTOM: "d4 e5 e4 c4 e3 f2",
}
GAMES = {key: PRESETS.get(key, Rules(8, 7, 4)) for key in _SAMPLES}


def card_of(rules: Rules) -> str:
    """The number of players is no part of a card, and nor is the size of a Line choice board."""
    if rules.line_choice and rules.target == 3:
        return "line-choice"
    shape = Rules(rules.columns, rules.rows, rules.target, line_choice=rules.line_choice)
    if rules.variant != FREESTYLE and shape != GAMES["15x15"]:
        return CUSTOM
    return next((key for key, game in GAMES.items() if game == shape), CUSTOM)


@safe_overrides
class GameCard(Option):
    def __init__(self, styling: Styling, sample: Position, title: str, line: str) -> None:
        super().__init__(styling, title)
        self._sample = sample
        self.setAccessibleDescription(line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(em(6))

    def sizeHint(self) -> QSize:
        return QSize(em(12), em(4.4))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(4.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, sample = self.styling.theme, QRectF(self.rect()), self._sample
        pad = em(0.5)
        small_title = scaled_font(0.92, bold=True)
        spare = box.width() - QFontMetrics(small_title).horizontalAdvance(self.text()) - 3 * pad
        side = max(0, min(box.height() - 2 * pad, box.width() * 0.34, spare))
        picture = QRectF(pad, (box.height() - side) / 2, side, side)
        words = box.adjusted(side + 2 * pad, 2, -pad * 0.75, -2)
        title_font, line_font = scaled_font(1.15, bold=True), scaled_font(0.92)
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
            fill = self.paint_face(painter)
            paint_miniature(painter, picture, sample.rules, sample.cells, theme, sample.line)
            title = QRectF(words.left(), words.top(), words.width(), title_height)
            write(painter, title, self.text(), theme.text, title_font)
            if fits:
                painter.setFont(line_font)
                painter.setPen(QColor(readable(theme.quiet, fill)))
                painter.drawText(words.adjusted(0, title_height, 0, 0), wrapped, line)


class GameCards(QWidget):
    chosen = Signal(str)  # A key of GAMES.

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.cards: dict[str, GameCard] = {}
        self._group = QButtonGroup(self)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(em(0.55))
        for number, (key, (title, line)) in enumerate(self._descriptions().items()):
            sample = Position.after(GAMES[key], _SAMPLES[key].split())
            self.cards[key] = card = GameCard(styling, sample, title, line)
            card.setToolTip(line)
            self._group.addButton(card, number)
            grid.addWidget(card, *divmod(number, 3))
        self.setMaximumHeight(2 * card.maximumHeight() + grid.spacing())
        self._group.idClicked.connect(self._report)

    def _report(self, number: int) -> None:
        self.chosen.emit(list(self.cards)[number])

    def _descriptions(self) -> dict[str, tuple[str, str]]:
        return {
            "3x3": ("3×3", self.tr("Three in a row, the game everyone knows.")),
            "6x6": ("6×6", self.tr("Four in a row, with room for traps.")),
            "11x11": ("11×11", self.tr("Five in a row, for a real contest.")),
            "line-choice": (
                wording.game_name(GAMES["line-choice"]),
                self.tr("You pick the row or column they must play in."),
            ),
            "15x15": ("15×15", self.tr("Five in a row, on the clubs’ board.")),
            CUSTOM: (self.tr("Custom"), self.tr("Your own board and target.")),
        }
