"""What stands in the board's place while a timed game between people is paused."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.ui.kit.buttons import Button, raised
from tictac_desktop.ui.kit.faces import COACH, Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab


class Cover(Button):
    """A button, so that a click, Enter or a screen reader can lift it."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.setText(self.tr("The board is covered until you resume."))
        self.setFont(font_of(Type.HEADING))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def slab(self) -> Slab:
        return Slab(self.theme.card, self.theme.edge, self.theme.lip, CARD_CORNER)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        """The coach keeps watch above the button, which is in the very middle."""
        theme, side, gap = self.theme, min(px(112), face.height() * 0.24), px(GAP)
        disc = QRectF(0, 0, side, side + LIP)
        disc.moveCenter(face.center())
        coach = QRectF(0, 0, side * 1.25, side * 1.25)
        coach.moveCenter(QPointF(disc.center().x(), disc.top() - gap - coach.height() / 2))
        paint_face(painter, coach, COACH, Mood.CALM, self.styling.theme.accent)
        paint_slab(painter, disc, raised(theme, theme.accent)._replace(corner=side))
        icon = disc.adjusted(side * 0.28, 0, -side * 0.26, -LIP)
        paint_icon(painter, icon, "play", theme.on_accent, theme.on_accent)
        painter.setPen(QColor(ink))
        words = face.adjusted(gap, disc.bottom() - face.top() + gap, -gap, 0)
        painter.drawText(
            words, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self.text()
        )
