"""Lets a part of a page scroll."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QWidget


def give_viewport(area: QAbstractScrollArea) -> None:
    """Handed a viewport that Qt made, PySide would build every widget class to find its type."""
    area.setViewport(QWidget())


def scrolling(inside: QWidget) -> QScrollArea:
    """A frameless window on `inside`, which scrolls up and down only when it must."""
    scroller = QScrollArea(widgetResizable=True)
    give_viewport(scroller)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setWidget(inside)
    scroller.viewport().setAutoFillBackground(False)
    inside.setAutoFillBackground(False)
    return scroller
