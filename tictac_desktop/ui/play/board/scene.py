"""Shows a picture of the game, and repaints only the parts that change. It takes no input."""

from math import inf

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tictac_desktop.ui.play.board.items import MovingItem, StillItem
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.play.board.parts import parts_of
from tictac_desktop.ui.tables.sprites import painted


class BoardScene(QGraphicsScene):
    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.picture = picture
        self._items: dict[object, StillItem | MovingItem] = {}
        self._arriving: list[StillItem | MovingItem] = []
        self._elapsed = inf
        self._surface = QGraphicsPixmapItem()
        self._surface.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.addItem(self._surface)
        self.fit(QSizeF(0, 0), 1.0)

    @property
    def parts(self) -> list[Part]:
        return [item.part for item in self._items.values()]

    @property
    def duration(self) -> int:
        """Of the last move's motion, in milliseconds."""
        return round(max((part.arrival[1] for part in self.parts if part.arrival), default=0))

    def fit(self, size: QSizeF, ratio: float) -> None:
        """Lay the board out afresh. Scaling the view instead would blur its edges."""
        self._size, self._ratio = size, ratio
        self.setSceneRect(QRectF(QPointF(), size))
        self.layout = Layout.fit(self.picture.position.rules, size, self.picture.table, ratio)
        self._show([])
        if not size.isEmpty():
            self._lay_surface()
            self._show(parts_of(self.picture, self.layout))

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        if (picture.position.rules, picture.table) != (self.layout.rules, before.table):
            self.fit(self._size, self._ratio)
        elif not self._size.isEmpty():
            self._show(parts_of(picture, self.layout))

    def animate(self, elapsed: float) -> None:
        """Show the board as it is `elapsed` milliseconds after the last move."""
        self._elapsed = elapsed
        for item in self._arriving:
            item.arrive(self._progress(item.part))

    def _progress(self, part: Part) -> float:
        if part.arrival is None:
            return 1.0
        start, end = part.arrival
        return min(1.0, max(0.0, (self._elapsed - start) / (end - start)))

    def _lay_surface(self) -> None:
        grid = self.layout.grid

        def paint(painter: QPainter) -> None:
            painter.translate(-grid.slab.topLeft())
            self.picture.table.paint_surface(painter, grid)

        self._surface.setPixmap(painted(grid.slab.size(), self._ratio, paint))
        self._surface.setPos(grid.slab.topLeft())

    def _show(self, parts: list[Part]) -> None:
        wanted: dict[object, Part] = {_place_of(part): part for part in parts}
        for key in self._items.keys() - wanted.keys():
            self.removeItem(self._items.pop(key))
        for key, part in wanted.items():
            item = self._items.get(key)
            if item is None or (item.part is not part and item.part != part):
                self._items[key] = self._item_for(part, item)
                self._items[key].arrive(self._progress(part))
        self._arriving = [item for item in self._items.values() if item.part.arrival]

    def _item_for(self, part: Part, old: StillItem | MovingItem | None) -> StillItem | MovingItem:
        """A click can change all the headers, and to use an item again halves the cost of each."""
        if isinstance(old, StillItem) and not part.moves:
            old.become(part, self._ratio)
            return old
        if old is not None:
            self.removeItem(old)
        item = MovingItem(part) if part.moves else StillItem(part, self._ratio)
        item.setZValue(part.layer)
        self.addItem(item)
        return item


def _place_of(part: Part) -> object:
    # Two runs that cross can have the same box, and then only their squares tell them apart.
    crossing = repr(part.arguments) if part.moves and part.layer is Layer.RUN else ""
    return part.layer, part.box.getRect(), crossing
