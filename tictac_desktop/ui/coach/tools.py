"""A row of pieces to pick one from, for the editor."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import in_stones, paint_players_piece

MARKS = (0, 1, 2)


@safe_overrides
class _Piece(Option):
    """A `mark` of None is the rubber."""

    def __init__(self, styling: Styling, mark: int | None, rules: Rules, height: int) -> None:
        super().__init__(styling, "")
        self.mark, self.rules, self._height = mark, rules, px(height)

    def name_for(self, rules: Rules, row: str) -> None:
        self.rules, rubber = rules, translate("EditorPanel", "Rub out")
        name = rubber if self.mark is None else wording.sentence(wording.mark_name(self.mark))
        self.setText(in_stones(self.styling, rules, name))
        self.setToolTip(self.text())
        self.setAccessibleName(f"{row}: {self.text()}")

    def sizeHint(self) -> QSize:
        return QSize(px(36), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            face = self.paint_face(painter, picked(theme) if self.isChecked() else raised(theme))
            box = QRectF(0, 0, *[min(face.width(), face.height()) * 0.62] * 2)
            box.moveCenter(face.center())
            if self.mark is None:
                paint_icon(painter, box, "eraser", theme.text)
            else:
                colour = theme.players[self.mark]
                paint_players_piece(painter, box, self.styling, self.rules, self.mark, colour)


class PieceRow(QWidget):
    def __init__(self, styling: Styling, name: str, rules: Rules, height: int) -> None:
        super().__init__()
        self._styling, self._rules, self._height = styling, rules, height
        self._pieces: list[_Piece] = []
        self.setAccessibleName(name)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(px(8))

    def add(self, mark: int | None, choose: Callable[[], object]) -> None:
        piece = _Piece(self._styling, mark, self._rules, self._height)
        piece.clicked.connect(lambda: choose())
        self._row.addWidget(piece, 1)
        self._pieces.append(piece)

    def show_value(self, rules: Rules, mark: int | None) -> None:
        for piece in self._pieces:
            piece.name_for(rules, self.accessibleName())
            piece.setVisible(piece.mark is None or piece.mark < rules.players)
            piece.setChecked(piece.mark == mark)
            piece.update()
