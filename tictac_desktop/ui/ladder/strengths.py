"""The choice of a robot's strength, as rows of stars."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Chip, ChipRow
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.stars import paint_star
from tictac_desktop.ui.kit.styling import Styling

_STAR, _PADDING = 17, 12


@safe_overrides
class _StarChip(Chip):
    stars = 1

    def sizeHint(self) -> QSize:
        return QSize(self.stars * px(_STAR) + 2 * px(_PADDING), px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = self.theme, px(_STAR)
        slab = picked(theme) if self.isChecked() else raised(theme)
        with QPainter(self) as painter:
            face = self.paint_face(painter, slab._replace(corner=self.height()))
            for number in range(self.stars):
                box = QRectF(px(_PADDING) + number * side, face.top(), side, face.height())
                paint_star(painter, box, theme)


class Strengths(ChipRow[int]):
    """Hidden for a robot that has only one."""

    chip_type = _StarChip

    def __init__(self, styling: Styling, choose: Callable[[int], object]) -> None:
        super().__init__(styling, translate("Strengths", "Strength"), [], choose)

    def show_strengths(self, strengths: list[int], chosen: int) -> None:
        self.offer([(stars, wording.stars_name(stars)) for stars in strengths])
        for chip, stars in zip(self.chips, strengths, strict=True):
            assert isinstance(chip, _StarChip)
            chip.stars = stars
            chip.setToolTip(chip.accessibleName())
        hints = [chip.sizeHint() for chip in self.chips]
        self.setFixedSize(sum(hint.width() + px(6) for hint in hints), hints[0].height())
        self.show_value(chosen)
        self.setVisible(len(strengths) > 1)
