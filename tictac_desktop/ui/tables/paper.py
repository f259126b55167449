"""Felt pens on a pad of squared paper."""

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import WHITE, mix
from tictac_desktop.ui.kit.theme import INK, LIGHT
from tictac_desktop.ui.tables.drawn import Drawn
from tictac_desktop.ui.tables.grid import Grid, grown
from tictac_desktop.ui.tables.shapes import fill_round, outline
from tictac_desktop.ui.tables.strokes import hand_pen

PAPER, FEINT, SHEETS = "#fffdf6", "#cfe0f3", "#d8cfba"
_FEINT_PITCH, _FINE_PITCH = 44, 24  # About.
_DIVIDED_UP_TO = 6  # Squares a side.


class Paper(Drawn):
    theme = LIGHT._replace(card=PAPER, window=PAPER)
    sound = "pencil"
    rim = 0.05
    gold = "#ffe98f"
    dimming = 0.13
    nib, ruling, circling = 0.055, "#4c465e", INK

    def title(self) -> str:
        return translate("Tables", "Paper")

    def paint_sheet(self, painter: QPainter, grid: Grid) -> None:
        thickness, corner = min(6, grid.rim / 3), grid.corner * 0.7
        for under, colour in ((0, SHEETS), (0.5, mix(SHEETS, PAPER, 0.6)), (1, PAPER)):
            fill_round(painter, grid.slab.adjusted(0, 0, 0, -thickness * under), corner, colour)
        sheet = grid.slab.adjusted(0, 0, 0, -thickness)
        ruled = grid.blocks if grid.block else grid
        step = ruled.pitch
        if grid.block:  # Too fine to be taken for the lines of the small boards.
            step /= max(1, round(step / _FINE_PITCH))
        elif max(grid.columns, grid.rows) <= _DIVIDED_UP_TO or grid.headroom:
            step /= max(1, round(step / min(_FEINT_PITCH, sheet.width() / 9)))
        # On a large board the paper's squares are the game's, or they would make a second grid.
        origin = grown(ruled.area, ruled.gap / 2).topLeft()
        before = int((grid.rim + grid.headroom) / step)
        painter.setPen(QPen(QColor(mix(FEINT, PAPER, 0.45) if grid.block else FEINT), 1))
        for number in range(-before, int(max(sheet.width(), sheet.height()) / step) + 1):
            x, y = round(origin.x() + number * step) + 0.5, round(origin.y() + number * step) + 0.5
            # A line that would run into a round corner is left out.
            if sheet.left() + corner / 2 < x < sheet.right() - corner / 2:
                painter.drawLine(QLineF(x, sheet.top() + 2, x, sheet.bottom() - 2))
            if sheet.top() + corner / 2 < y < sheet.bottom() - corner / 2:
                painter.drawLine(QLineF(sheet.left() + 2, y, sheet.right() - 2, y))
        outline(painter, sheet, corner, SHEETS, 1)

    def paint_veil(self, painter: QPainter, grid: Grid, progress: float = 1.0) -> None:
        fill_round(painter, grid.slab, grid.corner * 0.7, self.veil_at(progress))

    def draw(self, painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
        painter.strokePath(path, hand_pen(colour, width))
        if width > 4:  # A felt tip leaves its ink thinner along the middle.
            painter.strokePath(path, hand_pen(mix(colour, WHITE, 0.12), width * 0.4))
