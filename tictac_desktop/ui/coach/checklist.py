"""A lesson's tasks, which are ticked off as the learner does them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout

from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab, paint_slab

_ROWS, _DOT, _PADDING = 4, 24, 18


@safe_overrides
class Checklist(Card):
    """Shows the few that are nearest to the one in hand."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.rows = [ElidedLabel() for _ in range(_ROWS)]
        self.ticked = 0  # Of the rows.
        column = QVBoxLayout(self)
        column.setContentsMargins(px(_PADDING + _DOT + GAP), px(GAP), px(_PADDING), px(GAP))
        column.setSpacing(0)
        for row in self.rows:
            row.setFixedHeight(px(_DOT + 10))
            column.addWidget(row)

    def show_tasks(self, tasks: Sequence[str], done: int) -> None:
        first = max(0, min(done - _ROWS // 2, len(tasks) - _ROWS))
        self.ticked, shown = done - first, tasks[first : first + _ROWS]
        for number, row in enumerate(self.rows):
            row.setVisible(number < len(shown))
            row.setText(shown[number] if number < len(shown) else "")
            row.setAccessibleDescription(self.tr("Done") if number < self.ticked else "")
            row.colour_as("" if number == self.ticked else self.theme.quiet)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, dot, inset = self.theme, QRectF(0, 0, px(_DOT), px(_DOT)), px(4)
        with QPainter(self) as painter:
            for number, row in enumerate(each for each in self.rows if not each.isHidden()):
                dot.moveCenter(QPointF(px(_PADDING + _DOT / 2), row.y() + row.height() / 2))
                if number < self.ticked:
                    paint_slab(painter, dot, Slab(theme.good, corner=dot.height()))
                    paint_icon(
                        painter, dot.adjusted(inset, inset, -inset, -inset), "check", theme.card
                    )
                else:
                    ring, weight = (theme.accent, 4) if number == self.ticked else (theme.edge, 2)
                    paint_slab(painter, dot, Slab("", ring, corner=dot.height(), weight=weight))
