"""The app's typeface, in the few sizes and weights that it is used in."""

from enum import Enum
from functools import cache

import fontpkg_nunito
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication

from tictac_desktop.ui.kit.sizes import TEXT_PIXELS, px


class Type(Enum):
    """Pixels and weight."""

    SCORE = (44, 900)
    HERO = (34, 900)
    TITLE = (25, 900)
    HEADING = (20, 900)
    SPEECH = (17, 600)  # What the coach says.
    NAME = (16, 800)  # Buttons too.
    STRONG = (TEXT_PIXELS, 800)
    TEXT = (TEXT_PIXELS, 600)
    CAPTION = (13, 800)
    SMALL = (13, 600)


def application_font(system: QFont, percent: int) -> QFont:
    """The font of plain text. A system that asks for larger letters gets them."""
    _load()
    text = QFont([fontpkg_nunito.FAMILY, system.family()])
    text.setPixelSize(max(TEXT_PIXELS, QFontInfo(system).pixelSize()) * percent // 100)
    return _weighted(text, Type.TEXT)


def font_of(kind: Type = Type.TEXT, pixels: float | None = None) -> QFont:
    """`pixels` is for text that has to fit something drawn, and does not grow by itself."""
    result = QApplication.font()
    result.setPixelSize(px(kind.value[0]) if pixels is None else max(1, round(pixels)))
    return _weighted(result, kind)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    typeface: QFont,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> int:
    """Draw one line that gives way with an ellipsis, and return its width."""
    metrics = QFontMetrics(typeface)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.setFont(typeface)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
    return metrics.horizontalAdvance(text)


@cache
def _load() -> None:
    QFontDatabase.addApplicationFont(str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"))


def _weighted(typeface: QFont, kind: Type) -> QFont:
    # Qt takes the variable font for ExtraLight alone, and `setWeight` would only smear that.
    typeface.setVariableAxis(QFont.Tag("wght"), kind.value[1])
    return typeface
