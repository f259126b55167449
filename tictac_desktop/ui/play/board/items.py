"""The scene's items. Most are pixmaps, so that repainting a board runs next to no Python."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QStyleOptionGraphicsItem, QWidget

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.tables.grid import grown
from tictac_desktop.ui.tables.sprites import sprite

_SPILL = 9  # How far a part may paint beyond its box.
_LEAP = 40  # And one that moves.


class StillItem(QGraphicsPixmapItem):
    """Parts that look alike share one pixmap, which is painted when it is first to be seen."""

    def __init__(self, part: Part, ratio: float) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.become(part, ratio)

    def become(self, part: Part, ratio: float) -> None:
        """It shows `part` from the next `arrive`."""
        self.part, self._ratio, self._painted = part, ratio, False

    def arrive(self, progress: float) -> None:
        if progress and not self._painted:
            self._paint_once()
        self.setOpacity(self.part.opacity * progress)

    def _paint_once(self) -> None:
        part, spill = self.part, ceil(_SPILL * self._ratio) / self._ratio
        outside = grown(part.box, spill)

        def paint(painter: QPainter) -> None:
            part.paint(painter, QRectF(QPointF(spill, spill), part.box.size()), *part.arguments)

        self.setPixmap(sprite((part.paint, part.arguments), outside.size(), self._ratio, paint))
        self.setPos(outside.topLeft())
        self._painted = True


@safe_overrides
class MovingItem(QGraphicsItem):
    def __init__(self, part: Part) -> None:
        super().__init__()
        self.part = part
        self._bounds = grown(part.way or part.box, min(_LEAP, _SPILL + part.box.width() * 0.3))
        self._progress = 1.0

    def arrive(self, progress: float) -> None:
        if progress != self._progress:
            self._progress = progress
            # Until its time comes it takes no repainting. A piece, though, shows from the click.
            self.setVisible(progress > 0 or self.part.layer is Layer.PIECE)
            self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.part.paint(painter, self.part.box, *self.part.arguments, progress=self._progress)
