"""The scene's items. Most are pixmaps, so that repainting a board runs next to no Python."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QStyleOptionGraphicsItem, QWidget

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.play.board.parts import Part
from tictac_desktop.ui.tables.grid import grown
from tictac_desktop.ui.tables.sprites import sprite

_SPILL = 9  # How far a part may paint beyond its box.
_LEAP = 40  # And one that moves.


class StillItem(QGraphicsPixmapItem):
    """Parts that look alike share one pixmap."""

    def __init__(self, part: Part, ratio: float) -> None:
        spill = ceil(_SPILL * ratio) / ratio
        inside, outside = QRectF(QPointF(spill, spill), part.box.size()), grown(part.box, spill)

        def paint(painter: QPainter) -> None:
            part.paint(painter, inside, *part.arguments)

        super().__init__(sprite((part.paint, part.arguments), outside.size(), ratio, paint))
        self.part = part
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setPos(outside.topLeft())

    def arrive(self, progress: float) -> None:
        self.setOpacity(self.part.opacity * progress)


@safe_overrides
class MovingItem(QGraphicsItem):
    def __init__(self, part: Part) -> None:
        super().__init__()
        self.part = part
        self._bounds = grown(part.box, min(_LEAP, _SPILL + part.box.width() * 0.3))
        self._progress = 1.0

    def arrive(self, progress: float) -> None:
        if progress != self._progress:
            self._progress = progress
            self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.part.paint(painter, self.part.box, *self.part.arguments, progress=self._progress)
