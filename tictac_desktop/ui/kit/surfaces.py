"""What things stand on: slabs with a lip, cards, and the night ground of the rail and the board."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import BUTTON_CORNER, CARD_CORNER, EDGE, LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import DUSK, NIGHT, Theme


class Slab(NamedTuple):
    """The look of a rounded box. An empty colour is not painted."""

    fill: str
    edge: str = ""
    lip: str = ""
    corner: float = BUTTON_CORNER  # At most half the height, which makes a pill.
    weight: float = EDGE
    dashed: bool = False


def face_of(box: QRectF, slab: Slab, sunk: bool = False) -> QRectF:
    """The top of a slab that fills `box`: above its lip, or sunk into it."""
    lip = LIP if slab.lip else 0
    return box.adjusted(0, lip, 0, 0) if sunk else box.adjusted(0, 0, 0, -lip)


def paint_slab(painter: QPainter, box: QRectF, slab: Slab, sunk: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    face = face_of(box, slab, sunk)
    corner = min(px(slab.corner), face.height() / 2, face.width() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    if slab.lip and not sunk:
        painter.setBrush(QColor(slab.lip))
        painter.drawRoundedRect(face.translated(0, LIP), corner, corner)
    inset = slab.weight / 2 if slab.edge else 0
    if slab.edge:
        style = Qt.PenStyle.DashLine if slab.dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(slab.edge), slab.weight, style))
    painter.setBrush(QColor(slab.fill) if slab.fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(
        face.adjusted(inset, inset, -inset, -inset), corner - inset, corner - inset
    )


def paint_night(painter: QPainter, box: QRectF, theme: Theme, light: QPointF) -> None:
    """The ground of the rail and the board, lit from the point `light`."""
    if theme.high_contrast:
        painter.fillRect(box, QColor(theme.window))
        return
    glow = QRadialGradient(light, max(box.width(), box.height()) * 0.75)
    glow.setColorAt(0, QColor(DUSK))
    glow.setColorAt(1, QColor(NIGHT))
    painter.fillRect(box, glow)


@safe_overrides
class Card(QWidget):
    """A rounded panel."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.styling = styling

    @property
    def theme(self) -> Theme:
        return self.styling.theme_at(self)

    def slab(self) -> Slab:
        return Slab(self.theme.card, self.theme.edge, corner=CARD_CORNER)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_slab(painter, QRectF(self.rect()), self.slab())
