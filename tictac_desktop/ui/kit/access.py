"""For screen readers and the keyboard."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def reader_listening() -> bool:
    """Whether a screen reader is running."""
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak `text`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def order_tabs(widgets: Iterable[QWidget]) -> None:
    """Have Tab go on from the first of `widgets` through the others."""
    stops = (widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus)
    for one, other in pairwise(stops):
        QWidget.setTabOrder(one, other)


def tab_after(previous: QWidget, part: QWidget) -> None:
    """Give `part`, which was added late and so is last in the order of Tab, its proper place."""
    within = filter(part.isAncestorOf, part.findChildren(QWidget))
    wanted = {widget for widget in within if widget.focusPolicy() & Qt.FocusPolicy.TabFocus}
    stops: list[QWidget] = []
    widget = part.nextInFocusChain()
    # Not all the way round, which passes every square of the board.
    while widget is not None and widget is not part and len(stops) < len(wanted):
        if widget in wanted:
            stops.append(widget)
        widget = widget.nextInFocusChain()
    order_tabs([previous, *stops])
