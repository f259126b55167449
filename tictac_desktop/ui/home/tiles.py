"""The tiles of those who could play, and the shelf that they stand on."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, pi, sin

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tictac_desktop.ui.kit.buttons import Button, picked, raised
from tictac_desktop.ui.kit.colours import MARK_CONTRAST, readable
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.motion import SWEEP_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab

_WIDTH, _READABLE, _GAP = 0.88, 0.68, 0.085  # Of a tile and beside it, for its height.


class Tile(Button):
    """With an `icon` it is an empty place, which stands for more to come."""

    def __init__(self, styling: Styling, name: str = "", icon: str = "") -> None:
        super().__init__(styling, icon=icon)
        self.name = name  # Not the text, in which & would be lost.
        self.face = ""  # Of whoever has the place, or would take it.
        self.setAccessibleName(name)

    def slab(self) -> Slab:
        edge = readable(self.theme.edge, self.theme.window, MARK_CONTRAST / 2)
        return Slab("", edge, corner=self._corner, dashed=True)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        ink = self.theme.quiet if self.isEnabled() else ink
        box = self._paint_name(painter, face.adjusted(0, 0, 0, -4), ink)
        side = box.height() * 0.46
        if self.face:  # The one who would come, still pale, with the icon beside them.
            painter.setOpacity(0.55 if self.isEnabled() else 0.25)
            paint_face(painter, box, self.face, colour=self.theme.accent if self.theme.dark else "")
            painter.setOpacity(1)
            corner = QRectF(box.right() - side / 2 - 4, box.top(), side / 2, side / 2)
            paint_icon(painter, corner, self.icon_name, ink)
        else:
            icon = QRectF(0, 0, side, side)
            icon.moveCenter(box.center())
            paint_icon(painter, icon, self.icon_name, ink)

    @property
    def _corner(self) -> int:
        return CARD_CORNER if self.height() >= px(96) else CARD_CORNER * 3 // 4

    def _paint_name(self, painter: QPainter, face: QRectF, ink: str) -> QRectF:
        """Returns the room above it."""
        pad, metrics = face.height() * 0.06, self.fontMetrics()
        line = face.adjusted(2, 0, -2, -pad)
        fits = metrics.horizontalAdvance(self.name) <= line.width()
        crowded = self.face and face.height() < px(84)  # A second line would leave no face.
        for words in reversed([self.name] if fits or crowded else self.name.split(maxsplit=1)):
            line.setTop(line.bottom() - metrics.height())
            write(painter, line, words, ink, self.font(), Qt.AlignmentFlag.AlignHCenter)
            line.setBottom(line.top())
        return QRectF(line.left(), face.top() + pad, line.width(), line.top() - face.top() - pad)


@safe_overrides
class FaceTile(Tile):
    """Someone who is glad to be picked. Their description is written under the name."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.colour = ""
        self.setCheckable(True)

    def show_player(self, name: str, face: str, colour: str, seated: bool) -> None:
        if seated and not self.isChecked() and self.isVisible():
            self._hop.play()
        self.name, self.face, self.colour = name, face, colour
        self.setAccessibleName(name)
        # The tile may be too narrow for it. A tip is markup, and `html` is slow to import.
        self.setToolTip("<p>{}</p>".format(name.replace("&", "&amp;").replace("<", "&lt;")))
        self.setChecked(seated)
        self.update()

    def nextCheckState(self) -> None:
        """The tick follows who is seated, and a click may not change that."""

    def slab(self) -> Slab:
        slab = picked(self.theme, self.colour) if self.isChecked() else raised(self.theme)
        return slab._replace(corner=self._corner)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        theme, seated = self.theme, self.isChecked()
        if role := self.accessibleDescription():
            line = face.adjusted(2, face.height() - px(22), -2, -px(4))
            quiet = readable(theme.quiet, self.slab().fill)
            write(painter, line, role, quiet, font_of(Type.SMALL), Qt.AlignmentFlag.AlignHCenter)
            face = face.adjusted(0, 0, 0, -px(13))
        box = self._paint_name(painter, face, ink)
        if seated:
            box.translate(0, -px(6) * sin(pi * self._hop.progress))
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        disc = self.colour if theme.dark else ""
        paint_face(painter, box, self.face, Mood.GLAD if seated else Mood.CALM, disc)

    @cached_property
    def _hop(self) -> Motion:
        return Motion(self.styling, SWEEP_MS, self.update, self)


@safe_overrides
class Shelf(QWidget):
    """Tiles of one size, which grow narrower before they take another row.

    The places are shared out by `settle`. Tiles that come later squeeze in at the end.
    """

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._height = px(122)
        self._count = self._fixed = self._spare = 0
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def settle(self, count: int, fixed: int, spare: int) -> None:
        """Make `count` places, and `spare` more if a row has room. The first `fixed` stay put."""
        self._count, self._fixed, self._spare = count, fixed, spare

    def show_only(self, tiles: Sequence[Tile]) -> None:
        for tile in self.tiles:
            if tile not in tiles:
                if tile.hasFocus():
                    tiles[min(self.tiles.index(tile), len(tiles) - 1)].setFocus()
                tile.hide()
        self.tiles = list(tiles)
        self._arrange()
        for tile in tiles:
            tile.show()

    def set_tile_height(self, height: int) -> None:
        self._height = height
        self._arrange()

    def wanted_width(self) -> int:
        """For one row at the tiles' full size."""
        step = round(self._height * _WIDTH) + round(self._height * _GAP)
        return (self._count + self._spare) * step

    def least_width(self) -> int:
        """For one row in which a short name can still be read."""
        return (self._count + self._spare) * round(self._height * (_READABLE + _GAP))

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(self._height, self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for tile, place in zip(self.tiles, self._boxes(self.width()), strict=True):
            tile.setGeometry(place)
            tile.setFont(font_of(Type.NAME if place.width() >= px(100) else Type.CAPTION))
        self.updateGeometry()

    def _boxes(self, width: int) -> list[QRect]:
        count, fixed, height = self._count, self._fixed, self._height
        gap, narrowest = round(height * _GAP), max(px(56), round(height * 0.6))
        most = max(1, (width + gap) // (narrowest + gap))
        rows = ceil(count / most) or 1
        across = ceil(count / rows) if rows > 1 else min(most, count + self._spare) or 1
        widest = round(height * (_WIDTH if rows == 1 else 1.4))
        if rows > 1:
            height = max(px(68), round(height * 0.78))
        step = min(widest + gap, (width + gap) // across)
        boxes = [
            QRect(n % across * step, n // across * (height + gap), step - gap, height)
            for n in range(len(self.tiles))
        ]
        later = range(len(boxes) - fixed)
        squeezed = min(step, (width + gap - fixed * step) // max(1, len(later)))
        if rows == 1 and squeezed - gap >= px(44):
            boxes[fixed:] = (
                QRect(fixed * step + n * squeezed, 0, squeezed - gap, height) for n in later
            )
        return boxes
