"""The choice of a robot, by its face."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent

from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Chip, ChipRow
from tictac_desktop.ui.kit.faces import ROBOTS, Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

EVEN = 0  # In place of a level: "My level".


@safe_overrides
class RobotChip(Chip):
    level: int | None = MAX_LEVEL  # Whose face it has. "My level" has none of its own.

    def sizeHint(self) -> QSize:
        lines = (self.text(), self.accessibleDescription())
        words = max(map(self.fontMetrics().horizontalAdvance, lines))
        return QSize(min(max(px(76), words + px(4)), px(160)), px(108))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen, centre = self.theme, self.isChecked(), Qt.AlignmentFlag.AlignHCenter
        with QPainter(self) as painter:
            box = self.paint_face(painter, picked(theme) if chosen else raised(theme))
            box.adjust(4, px(6), -4, -px(5))
            for text, ink, font in (
                (self.accessibleDescription(), theme.quiet, font_of(Type.SMALL)),
                (self.text(), theme.text, self.font()),
            ):
                line = QRectF(box)
                line.setTop(box.bottom() - QFontMetrics(font).height())
                write(painter, line, text, ink, font, centre)
                box.setBottom(line.top())
            mood, disc = Mood.GLAD if chosen else Mood.CALM, theme.accent if theme.dark else ""
            if self.level is None:
                paint_icon(
                    painter, box.adjusted(px(8), px(8), -px(8), -px(8)), "scale", theme.accent
                )
            else:
                paint_face(painter, box, ROBOTS[self.level - 1], mood, disc)


class RobotRow(ChipRow[int | str]):
    """Its values are levels, EVEN, and the names of outside engines."""

    chip_type = RobotChip

    def __init__(self, styling: Styling, name: str, choose: Callable[[int | str], object]) -> None:
        super().__init__(styling, name, [], choose)

    def offer_with(self, engines: list[str]) -> None:
        levels = range(1, MAX_LEVEL + 1)
        robots: list[tuple[int | str, str]] = [(n, wording.robot_name(n)) for n in levels]
        robots.append((EVEN, self.tr("My level")))
        self.offer(robots + [(name, name) for name in engines])
        for level, chip in zip((*levels, None), self.chips, strict=False):
            assert isinstance(chip, RobotChip)
            chip.level = level
            chip.setAccessibleDescription(wording.level_name(level) if level else self.tr("Adapts"))
