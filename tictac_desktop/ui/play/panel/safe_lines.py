"""The strip on a player's card that counts the lines they could give without losing."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.play.panel.card_parts import Pips

STRIP = 36  # Its height.


def safe_lines_text(count: int) -> str:
    text = {
        0: translate("Scoreboard", "No safe line"),
        1: translate("Scoreboard", "1 safe line"),
    }.get(count) or translate("Scoreboard", "{count} safe lines")
    return text.format(count=count)


class SafeLines(QWidget):
    def __init__(self, card: QWidget) -> None:
        super().__init__(card)
        self.label, self.pips = Label(kind=Type.STRONG), Pips()
        row = QHBoxLayout(self)
        row.setContentsMargins(px(18), 0, px(16), px(10))
        row.setSpacing(px(10))
        row.addWidget(self.label)
        row.addWidget(self.pips, 1)
        self.hide()

    def show_count(self, safe: int, lines: int, colour: str, empty: Slab) -> None:
        """The words keep the room of the longest count, so that the pips stay where they are."""
        texts = map(safe_lines_text, (0, lines))
        widest = max(map(self.label.fontMetrics().horizontalAdvance, texts))
        self.label.setFixedWidth(widest + px(2))
        self.label.setText(safe_lines_text(safe))
        self.pips.show_score(safe, lines, colour, empty)
